import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { Observation } from "../../../../core/contract/observation.ts";
import { text } from "../../../../device/virtual/ui/widgets.ts";
import { needCorpus } from "../../../support/needs.ts";
import { NOTES, showApp } from "./apps.ts";
import { ROUTES, start } from "./bench.ts";

describe.each(ROUTES)("through the %s", (route) => {
  test("a request in everyday words opens an app and lists its text", async () => {
    const { say } = await start(route);
    const result = await say("buka catatan lalu ringkas layar");
    expect(result).toMatchObject({
      status: "completed",
      cards: 0,
      summary: expect.stringMatching(/"Meeting agenda".*"Shopping list"/),
    });
    const { driver, note } = result.output as Observation;
    expect(driver).toBe(route);
    expect(note).toEqual(route === "shell" ? expect.stringMatching(/non-ASCII text.*USER_RESTRICTED/) : undefined);
  });

  test("real captures are read, and a tap by text lands on the control that the phone knows by it", async (context) => {
    const { call, virtual } = await start(route);
    for (const [name, label] of [
      ["settings-security-privacy", "Device unlock"],
      ["permission-location-precise", "While using the app"],
      ["google-dialer-keypad", "backspace"],
      ["deepeye-compose-landscape-home", "Library"],
      ["samsung-open-with-chooser", "Just once"],
    ] as const) {
      virtual.show(readFileSync(needCorpus(context, `screens/${name}.xml`)));
      expect((await call("screen_read")).summary).toContain(label);
      await call("screen_tap", { text: label, settle: false });
      expect(virtual.logged("tap").at(-1)?.label).toContain(label);
    }
    expect(virtual.logged("tap")).toHaveLength(5);
  });

  test("two reads that find no window do not fail the task", async () => {
    const { call, virtual } = await start(route);
    virtual.faults.nullRoots = 2;
    expect((await call("screen_read")).summary).toContain('"Notes"');
  });

  test("finding answers either way, and waiting sees a text come and go", async () => {
    const { call, virtual } = await start(route);
    const state = { done: false };
    showApp(virtual, () => [text(state.done ? "Done" : "Working")]);
    expect((await call("screen_find", { text: "Working" })).output).toMatchObject({ count: 1 });
    expect(await call("screen_find", { text: "Done" })).toMatchObject({ status: "completed", output: { count: 0 } });
    expect(await call("screen_wait", { text: "Done", timeoutMs: 50 })).toMatchObject({ status: "failed" });
    const waiting = call("screen_wait", { text: "Done" });
    virtual.after(100, () => {
      state.done = true;
      virtual.changed();
    });
    expect((await waiting).status).toBe("completed");
    expect((await call("screen_wait", { text: "Working", gone: true })).status).toBe("completed");
  });

  test("a screen that cannot be read never proves an absence", async () => {
    const { call, virtual } = await start(route);
    await call("screen_read");
    virtual.faults.nullRoots = 1e6;
    expect((await call("screen_wait", { text: "Pay", gone: true })).status).toBe("failed");
    expect((await call("screen_find", { text: "Pay" })).status).toBe("failed");
  });

  test("a taken automation slot is named, and its holder is left alone", async () => {
    const { call, virtual } = await start(route);
    virtual.automation.holder = "other";
    expect(await call("screen_read")).toMatchObject({
      status: "failed",
      summary: expect.stringMatching(/automation slot/),
    });
    expect(virtual.automation.holder).toBe("other");
  });
});

test("a screen that never idles is a labelled screenshot, and keys still work", async () => {
  const { call, virtual } = await start("shell");
  virtual.tasks.launch(NOTES);
  await call("screen_read");
  virtual.faults.neverIdle = true;
  const result = await call("screen_read");
  expect(result.summary).toMatch(/only a screenshot.*idle state/);
  expect(result.output).not.toHaveProperty("view");
  expect(result.steps[0]?.attachments).toHaveLength(1);
  expect(await call("screen_tap", { text: "Ideas" })).toMatchObject({
    status: "failed",
    summary: expect.stringMatching(/idle state/),
  });
  expect(await call("screen_key", { key: "home" })).toMatchObject({ outcome: "unconfirmed", cards: 0 });
  expect(virtual.tasks.top.app.packageName).not.toBe(NOTES);
  const files = virtual.ran("uiautomator dump");
  expect(new Set(files).size).toBe(files.length);
});

test("a tree of another app than the focused one is captured again", async () => {
  const { call, virtual } = await start("shell");
  const late = virtual.faults.inject({ on: "uiautomator dump", kind: "hang-reply" });
  const reading = call("screen_read");
  await late.reached;
  await virtual.waitFor(() => virtual.automation.holder === undefined && virtual.ran("uiautomator").length > 0);
  await new Promise(setImmediate);
  virtual.tasks.launch(NOTES);
  late.release();
  expect((await reading).output).toMatchObject({ app: NOTES });
  expect(virtual.ran("uiautomator dump")).toHaveLength(2);
});

test("a helper that has died is started again, and one that will not start gives way to the shell", async () => {
  const { look, virtual } = await start("helper");
  await look();
  virtual.companion.kill();
  expect((await look()).driver).toBe("helper");
  virtual.companion.faults.closesAtOnce = true;
  virtual.companion.kill();
  expect(await look()).toMatchObject({ driver: "shell", view: expect.stringMatching(/Notes/) });
});

describe("a screenshot", () => {
  test("is scaled, and its marks are drawn", async () => {
    const { call, bench } = await start("helper");
    const pixels = async (input: object) => {
      const { steps } = await call("screen_capture", { format: "png", maxSide: 600, ...input });
      const [attachment] = steps[0]?.attachments ?? [];
      expect(attachment).toMatchObject({ mediaType: "image/png", width: 270, height: 600 });
      const bytes = bench.store.attachments.get(attachment?.id ?? "")?.bytes;
      const raw = await sharp(bytes).removeAlpha().raw().toBuffer();
      return raw.filter((red, at) => at % 3 === 0 && red === 0xe6 && raw[at + 1] === 0 && raw[at + 2] === 0x5c).length;
    };
    expect(await pixels({})).toBe(0);
    expect(await pixels({ marks: true })).toBeGreaterThan(50);
  });

  test("is the helper's own frame, unless that may be black or cannot be had", async () => {
    const { call, virtual } = await start("helper");
    const sizes = { image: { width: 576, height: 1280 }, display: { width: 1080, height: 2400 } };
    expect((await call("screen_capture")).output).toMatchObject(sizes);
    expect(virtual.ran("screencap")).toEqual([]);
    virtual.companion.faults.noFrames = true;
    expect((await call("screen_capture")).output).toMatchObject(sizes);
    virtual.companion.faults.noFrames = false;
    virtual.faults.secureWindow = true;
    expect((await call("screen_capture")).summary).toMatch(/may protect its screen/);
  });

  test("of a screen that is known takes one request, and names the app that has come to the front", async () => {
    const { openTask, virtual } = await start("helper");
    const script = openTask();
    await script.call("screen_read");
    const { snapshot } = virtual.companion.requests;
    await script.call("screen_capture");
    expect(virtual.companion.requests).toMatchObject({ snapshot, frame: 1 });
    await virtual.shell.exec(`monkey -p ${NOTES} 1`);
    await script.call("battery_get");
    expect((await script.call("screen_capture")).output.app).toBe(NOTES);
  });

  test("is not given to an agent if an app that it may not read came to the front meanwhile", async () => {
    const { openTask, virtual, bench } = await start("helper");
    const agent = openTask({ kind: "agent", name: "coder" });
    await agent.call("screen_capture");
    const jpeg = virtual.screencap.jpeg.bind(virtual.screencap);
    await agent.approve();
    vi.spyOn(virtual.screencap, "jpeg").mockImplementationOnce((...form) => {
      virtual.tasks.launch(NOTES);
      return jpeg(...form);
    });
    const step = await agent.call("screen_capture");
    expect([step.outcome, step.attachments]).toEqual([null, undefined]);
    expect(bench.approval(agent.task).prepared.preview.app).toBe(NOTES);
  });

  test("that takes too long is an error, with no picture in its place", async () => {
    const { call, virtual, phone } = await start("shell");
    virtual.faults.inject({ on: "screencap", kind: "hang" });
    const { adb } = phone;
    const links = Object.getPrototypeOf(adb) as typeof adb;
    const { shellBytes } = links;
    const hurried = vi.spyOn(links, "shellBytes").mockImplementation(function (this: typeof adb, command, options) {
      return shellBytes.call(this, command, options?.timeoutMs === 10_000 ? { ...options, timeoutMs: 200 } : options);
    });
    onTestFinished(() => hurried.mockRestore());
    const slow = await call("screen_capture");
    expect(slow).toMatchObject({ status: "failed", summary: expect.stringContaining("10 seconds") });
    expect(slow.steps[0]?.attachments ?? []).toEqual([]);
  });

  test("survives a warning, and is never a cut or a black image", async () => {
    const { call, virtual } = await start("shell");
    virtual.faults.textBeforePng = true;
    expect((await call("screen_capture")).status).toBe("completed");
    virtual.faults.textBeforePng = false;

    virtual.faults.inject({ on: "screencap", kind: "cut", bytes: 2000 });
    const cut = await call("screen_capture");
    expect(cut).toMatchObject({ status: "failed", summary: expect.stringMatching(/did not arrive whole/) });

    virtual.faults.secureWindow = true;
    const before = virtual.ran("screencap").length;
    const black = await call("screen_capture");
    expect(black).toMatchObject({ status: "failed", summary: expect.stringMatching(/may protect its screen/) });
    expect(virtual.ran("screencap")).toHaveLength(before + 1);
    expect([cut, black].flatMap(({ steps }) => steps[0]?.attachments ?? [])).toEqual([]);
  });
});
