import { describe, expect, onTestFinished, test, vi } from "vitest";
import { word } from "../../../../core/contract/message.ts";
import { Operator } from "../../../../device/virtual/companion/operator.ts";
import { button, column, item, list, row, slider, spacer, text } from "../../../../device/virtual/ui/widgets.ts";
import { APP, MESSAGES, NOTES, showApp } from "./apps.ts";
import { ROUTES, refOf, start } from "./bench.ts";

async function checkout(route: (typeof ROUTES)[number]) {
  const tools = await start(route);
  const state = { total: "Rp 50.000", gap: 0, paid: [] as string[] };
  showApp(tools.virtual, () => [
    text(`Total ${state.total}`),
    spacer({ height: 40 + state.gap }),
    button("Pay", () => state.paid.push(state.total), { id: "pay" }),
  ]);
  const change = (values: Partial<typeof state>) => {
    Object.assign(state, values);
    tools.virtual.changed();
  };
  const centre = () => {
    const { left, top, right, bottom } = tools.virtual.ui.find("Pay")?.bounds ?? expect.unreachable();
    return { x: (left + right) >> 1, y: (top + bottom) >> 1 };
  };
  return { ...tools, state, change, centre };
}

describe.each(ROUTES)("through the %s", (route) => {
  test("a row opens unasked, and the new screen comes back", async () => {
    const { virtual, ask, taps } = await start(route);
    virtual.tasks.launch(NOTES);
    const result = await ask("screen_tap", { text: "Shopping list" });
    expect(result).toMatchObject({ status: "completed", outcome: "confirmed", output: { app: NOTES, driver: route } });
    expect(result.output).toHaveProperty("view", expect.stringContaining("Edit note"));
    expect(taps()).toHaveLength(1);
  });

  test("Pay asks with a picture, and is tapped once approved; no change seen is not a second tap", async () => {
    const { ask, approve, bench, state } = await checkout(route);
    const waiting = await ask("screen_tap", { text: "Pay" });
    expect(bench.approval(waiting.task)).toMatchObject({ risk: "external", picture: { mediaType: "image/jpeg" } });
    expect(waiting.preview).toMatchObject({ target: `"Pay" in ${APP}`, effect: 'Tap "Pay"' });
    expect(state.paid).toEqual([]);
    expect(await approve(waiting)).toMatchObject({
      outcome: "unconfirmed",
      summary: expect.stringMatching(/no change was seen/),
    });
    expect(state.paid).toEqual(["Rp 50.000"]);
  });

  test.for(["ref", "point"])("an approved tap by %s follows its button, and not another amount", async (by) => {
    const { ask, approve, bench, look, state, change, centre, virtual } = await checkout(route);
    const aim = async () => (by === "ref" ? { ref: refOf((await look()).view, "Pay") } : { point: centre() });
    const first = await ask("screen_tap", await aim());
    virtual.now = () => Date.now() + 120_000;
    change({ gap: 300 });
    expect((await approve(first)).status).toBe("completed");
    expect(state.paid).toEqual(["Rp 50.000"]);

    const second = await ask("screen_tap", await aim());
    change({ total: "Rp 900.000" });
    expect((await approve(second)).status).toBe("waiting_approval");
    expect(word(bench.approval(second.task).changes[0] ?? expect.unreachable())).toContain("Rp 900.000");
    expect(state.paid).toHaveLength(1);
  });

  test("a ref from before Back touches nothing, and one of an unchanged screen works", async () => {
    const { virtual, ask, look, taps } = await start(route);
    virtual.tasks.launch(NOTES);
    const ideas = refOf((await look()).view, "Ideas");
    await look();
    expect((await ask("screen_tap", { ref: ideas })).outcome).toBe("confirmed");
    const up = refOf((await look()).view, "Navigate up");
    await ask("screen_key", { key: "back" });
    expect(await ask("screen_tap", { ref: up })).toMatchObject({
      status: "failed",
      summary: expect.stringMatching(/not from this screen/),
    });
    expect(taps()).toHaveLength(1);
  });

  test("a point in a scaled image is converted; out of range or from before a rotation it is refused", async () => {
    const { virtual, openTask, ask } = await start(route);
    showApp(virtual, () => []);
    const client = openTask();
    const image = { width: 540, height: 1200 };
    expect((await client.call("screen_capture", { maxSide: 1200 })).output).toMatchObject({ image });
    await client.call("screen_tap", { point: { x: 100, y: 300 }, image });
    await client.approve();
    expect(virtual.logged("tap")).toMatchObject([{ x: 200, y: 600 }]);

    expect((await client.call("screen_tap", { point: { x: 540, y: 1 }, image })).summary).toMatch(/outside the image/);
    expect((await client.call("screen_tap", { point: { x: 1, y: 2400 } })).summary).toMatch(/outside the screen/);
    virtual.display.rotate(1);
    await ask("app_current");
    expect((await client.call("screen_tap", { point: { x: 200, y: 600 } })).summary).toMatch(/turned or changed/);
    await client.call("screen_read");
    expect((await client.call("screen_tap", { point: { x: 100, y: 300 }, image })).summary).toMatch(
      /turned or changed/,
    );
    expect(virtual.logged("tap")).toHaveLength(1);
  });

  test("a lost reply is never sent again", async () => {
    const { virtual, call, state } = await checkout(route);
    virtual.faults.inject({ on: /^(helper|input) tap/, kind: "drop-reply" });
    expect((await call("screen_tap", { text: "Pay" })).status).toBe("waiting_clarification");
    expect(state.paid).toHaveLength(1);
  });

  test("a phone that refuses input makes the task wait with the remedy", async () => {
    const { virtual, ask, taps } = await start(route, { profile: "xiaomi" });
    virtual.props.securityDebugging = false;
    const result = await ask("screen_tap", { text: "Notes" });
    expect(result).toMatchObject({
      status: "waiting_permission",
      remedy: expect.stringMatching(/USB debugging \(Security settings\)/),
    });
    expect(taps()).toEqual([]);
  });

  test("long press, double tap, swipe and drag reach the phone as such", async () => {
    const { virtual, call } = await start(route);
    const got: string[] = [];
    const handlers = {
      onTap: () => {},
      onLongPress: () => got.push("long"),
      onDoubleTap: () => got.push("double"),
      onSwipe: (direction: string) => got.push(direction),
    };
    showApp(virtual, () => [item("Photo", handlers), item("Album", { onTap: () => {} })]);
    await call("screen_long_press", { text: "Photo" });
    await call("screen_double_tap", { text: "Photo" });
    expect((await call("screen_swipe", { text: "Photo", direction: "left" })).cards).toBe(1);
    expect(got).toEqual(["long", "double", "left"]);
    expect((await call("screen_drag", { text: "Photo", to: "Album" })).cards).toBe(1);
    expect(virtual.logged("drag")).toHaveLength(1);
    expect((await call("screen_swipe", { text: "Photo" })).summary).toMatch(/either a direction/);
  });

  test("scrolling runs unasked, stays off sliders, finds a far row and stops at the end", async () => {
    const { virtual, ask } = await start(route);
    const slid: number[] = [];
    const rows = Array.from({ length: 30 }, (_, at) =>
      column([item(`Row ${at}`, { onTap: () => {} }), slider(0.5, (value) => slid.push(value))]),
    );
    showApp(virtual, () => [list(rows)]);
    expect(await ask("screen_scroll")).toMatchObject({ status: "completed", outcome: "confirmed" });
    expect(virtual.ui.texts()).not.toContain("Row 0");
    expect(await ask("screen_scroll_to", { text: "Row 20" })).toMatchObject({
      output: { matches: [{ text: "Row 20" }] },
    });
    expect(await ask("screen_scroll_to", { text: "Row 99" })).toMatchObject({
      status: "failed",
      summary: expect.stringMatching(/no further/),
    });
    expect(virtual.ui.texts()).toContain("Row 29");
    expect(slid).toEqual([]);
  });
});

test("the helper refuses a tap whose screen changes after the recheck", async () => {
  const { virtual, ask, bench, state } = await checkout("helper");
  const waiting = await ask("screen_tap", { text: "Pay" });
  // It changes while the request is on its way, whether or not the host has read the screen again.
  const { act } = Operator.prototype;
  const arrival = vi.spyOn(Operator.prototype, "act").mockImplementation(function (this: Operator, request) {
    state.total = "Rp 900.000";
    return act.call(this, request);
  });
  onTestFinished(() => arrival.mockRestore());
  await bench.approve(waiting.task);
  expect(virtual.companion.requests.act).toBe(1);
  expect(bench.queue.task(waiting.task.id).status).toBe("waiting_approval");
  expect(state.paid).toEqual([]);
});

test("a guarded tap with its settled screen is one request, and gives only what changed", async () => {
  const { virtual, openTask } = await start("helper");
  let more = false;
  const rows = () => Array.from({ length: 8 }, (_, at) => text(`A line that stays the same ${at}`));
  showApp(virtual, () => [...rows(), button("Show more", () => (more = true)), more && text("Details")], 100);
  const client = openTask();
  await client.call("screen_read");
  const [before, streams] = [{ ...virtual.companion.requests }, virtual.logged("open").length];
  const { output, outcome } = await client.call("screen_tap", { text: "Show more" });
  expect(outcome).toBe("confirmed");
  expect(output).toMatchObject({ changes: expect.stringContaining('+ "Details"'), settled: true });
  expect(output.changes).not.toContain("stays the same");
  expect(virtual.companion.requests).toMatchObject({ snapshot: before.snapshot, act: 1 });
  expect(virtual.logged("open")).toHaveLength(streams);
});

test("a spinner ends in a screen labelled unsettled, and a toast is passed on", async () => {
  const { virtual, call } = await start("helper");
  let loading = false;
  const begin = () => {
    loading = true;
    virtual.ui.toast("Fetching");
  };
  showApp(virtual, () => [row([button("Refresh", begin)]), loading && text("Loading", { animates: true })]);
  expect((await call("screen_tap", { text: "Refresh" })).output).toMatchObject({
    settled: false,
    toasts: ["Fetching"],
  });
});

test("a pinch needs the helper", async () => {
  const scales: number[] = [];
  const helper = await start("helper");
  showApp(helper.virtual, () => [text("Map", { grow: true, onPinch: (scale) => scales.push(scale) })]);
  expect((await helper.ask("screen_pinch", { zoom: "in" })).status).toBe("completed");
  await helper.ask("screen_pinch", { zoom: "out" });
  expect(scales.map((scale) => scale > 1)).toEqual([true, false]);
  const shell = await start("shell");
  expect(await shell.ask("screen_pinch", { zoom: "in" })).toMatchObject({
    status: "failed",
    summary: expect.stringMatching(/needs the helper/),
  });
});

test.for([
  [{ ref: "e12" }, /^No view gave the ref e12/],
  [{ ref: "zzzz12" }, /^The ref zzzz12 is not from this screen/],
  [{ text: "Nowhere" }, /^Nothing on the screen matches/],
] as const)("a miss of %j that waited for the app's grant is not blamed on the phone", async ([input, cause]) => {
  const { virtual, openTask } = await start("helper");
  virtual.tasks.launch(NOTES);
  const agent = openTask({ kind: "agent", name: "coder" });
  await agent.call("screen_tap", input);
  expect(await agent.approve()).toMatchObject({ outcome: "failed", summary: expect.stringMatching(cause) });
});

test("an agent learns nothing of an app that it has no grant for", async () => {
  const { virtual, openTask, bench } = await start("helper");
  virtual.tasks.launch(MESSAGES);
  const agent = openTask({ kind: "agent", name: "coder" });
  // A miss would list the nearest texts, so it waits for the grant like a hit.
  expect(await agent.call("screen_tap", { text: "Your parcel" })).toMatchObject({ outcome: null });
  expect(JSON.stringify(bench.steps(agent.task))).not.toContain("tomorrow");
  expect(await agent.approve()).toMatchObject({
    outcome: "failed",
    summary: expect.stringMatching(/Nearest.*parcel arrives tomorrow/),
  });

  const { output } = await agent.call("screen_key", { key: "home" });
  expect(output.app).toBe(virtual.tasks.top.app.packageName);
  expect(output.view ?? output.changes).toBeUndefined();
});
