import { describe, expect, test } from "vitest";
import { field } from "../../../../device/virtual/ui/widgets.ts";
import { APP, MESSAGES, NOTES, showApp } from "./apps.ts";
import { ROUTES, start } from "./bench.ts";

const SHELL_CHARACTERS = `it's $5 & "ok"; #1 100%sure \\n %%s \`x\``;

async function form(route: (typeof ROUTES)[number], options: Parameters<typeof field>[2] = {}) {
  const tools = await start(route);
  const { values } = showApp(tools.virtual, (page) => [field(page, "entry", { hint: "Entry", ...options })]);
  return { ...tools, values };
}

describe.each(ROUTES)("through the %s", (route) => {
  test("text arrives intact and unasked; more goes after it; replacing and clearing ask", async () => {
    const { ask, call, values } = await form(route);
    const typed = await ask("screen_type", { text: SHELL_CHARACTERS });
    expect(typed).toMatchObject({ status: "completed", outcome: "confirmed", output: { value: SHELL_CHARACTERS } });
    expect((await ask("screen_type", { text: " more" })).outcome).toBe("confirmed");
    expect(values.entry).toBe(`${SHELL_CHARACTERS} more`);
    expect(await call("screen_type", { text: "new", replace: true })).toMatchObject({ cards: 1, outcome: "confirmed" });
    expect(values.entry).toBe("new");
    expect(await call("screen_clear")).toMatchObject({ cards: 1, status: "completed" });
    expect(values.entry).toBe("");
  });

  test("typing neither lists nor switches keyboards, so a phone that forbids that takes text too", async () => {
    const { ask, virtual, values } = await form(route);
    virtual.faults.inject({ on: "ime", kind: "refuse", stderr: "java.lang.SecurityException: not permitted\n" });
    await ask("screen_type", { text: "weather" });
    await ask("screen_type", { text: " 你好" });
    expect(values.entry).toBe(route === "helper" ? "weather 你好" : "weather");
    expect(["ime ", "cmd input_method", "settings put"].flatMap((command) => virtual.ran(command))).toEqual([]);
  });

  test("lost first characters are repaired by replacing", async () => {
    let lose = true;
    const format = (text: string) => {
      const kept = lose ? text.slice(2) : text;
      lose = false;
      return kept;
    };
    const { ask, values } = await form(route, { format });
    expect((await ask("screen_type", { text: "weather" })).outcome).toBe("confirmed");
    expect(values.entry).toBe("weather");
  });

  test("a field that reformats is entered, not confirmed, and not typed in again", async () => {
    const { ask, virtual } = await form(route, { format: (text) => text.replace(/^(\d{3})(\d)/, "$1-$2") });
    const result = await ask("screen_type", { text: "5550100" });
    expect(result).toMatchObject({
      outcome: "unconfirmed",
      summary: expect.stringMatching(/Entered, not confirmed.*"555-0100"/),
    });
    expect([...virtual.logged("type"), ...virtual.logged("set-text")]).toHaveLength(1);
  });

  test("a field that keeps something else fails, and says what it holds", async () => {
    const { ask } = await form(route, { format: (text) => text.slice(0, 4) });
    expect(await ask("screen_type", { text: "weather" })).toMatchObject({
      status: "failed",
      summary: expect.stringMatching(/shows "weat"/),
    });
  });

  test("what goes into a password field is in no preview, summary or output", async () => {
    const { ask, values } = await form(route, { password: true });
    const results = [await ask("screen_type", { text: "hunter" }), await ask("screen_type", { text: "2two" })];
    expect(values.entry).toBe("hunter2two");
    expect(results).toMatchObject([{ outcome: "unconfirmed" }, { outcome: "unconfirmed" }]);
    const told = results.map(({ summary, steps }) => [summary, steps.map(({ call: _, ...step }) => step)]);
    expect(JSON.stringify(told)).not.toMatch(/hunter|2two/);
  });

  test("a secret asks, arrives, and stays masked even in a plain field that reformats it", async () => {
    const { call, values } = await form(route, { format: (text) => text.replaceAll("-", " ") });
    const typed = await call("screen_type", { secret: "bank" });
    expect(typed).toMatchObject({ cards: 1, outcome: "unconfirmed", preview: { effect: "Type the secret bank" } });
    expect(values.entry).toBe("secret of bank");
    expect(JSON.stringify([typed, await call("screen_read")])).not.toMatch(/secret.of.bank/);
  });

  test("the field is named, or asked for when several could be meant", async () => {
    const { virtual, ask, reply } = await start(route);
    virtual.tasks.launch(NOTES);
    await ask("screen_tap", { text: "New note" });
    const doubt = await ask("screen_type", { text: "Milk" });
    expect(doubt).toMatchObject({ status: "waiting_clarification", question: "Which field?" });
    expect((await reply(doubt, "Note")).outcome).toBe("confirmed");
    expect((await ask("screen_type", { text: "Groceries", into: "Title" })).outcome).toBe("confirmed");
    expect(virtual.tasks.top.values).toEqual({ title: "Groceries", body: "Milk" });
  });

  test("the keyboard is hidden by one Back, and with none showing the form stays", async () => {
    const { ask, virtual } = await form(route);
    await ask("screen_type", { text: "draft" });
    expect(await ask("screen_hide_keyboard")).toMatchObject({
      outcome: "confirmed",
      summary: expect.stringMatching(/is hidden/),
    });
    expect(await ask("screen_hide_keyboard")).toMatchObject({
      outcome: "confirmed",
      summary: expect.stringMatching(/nothing was pressed/),
    });
    expect(virtual.logged("key").filter(({ name }) => name === "BACK")).toHaveLength(1);
    expect(virtual.tasks.top.values.entry).toBe("draft");
  });

  test("Enter in a message asks, and in a search field runs", async () => {
    const { virtual, ask } = await start(route);
    virtual.tasks.launch(MESSAGES);
    await ask("screen_tap", { text: "555-0100" });
    await ask("screen_type", { text: "On my way" });
    expect((await ask("screen_key", { key: "enter" })).status).toBe("waiting_approval");

    const search = await form(route, { id: "search_src_text", hint: "Search" });
    await search.ask("screen_tap", { role: "field" });
    expect((await search.ask("screen_key", { key: "enter" })).status).toBe("completed");
  });

  test("after a lost reply the field tells whether the text arrived", async () => {
    const { ask, virtual, values } = await form(route);
    virtual.faults.inject({ on: /^(helper setText|input text)/, kind: "drop-reply" });
    const result = await ask("screen_type", { text: "once" });
    expect(values.entry).toBe("once");
    expect(result.outcome).toBe("confirmed");
  });
});

test("typed text is reported as unsent input", async () => {
  const { openTask, bench } = await form("helper");
  const client = openTask();
  await client.call("screen_type", { text: "draft" });
  expect(bench.queue.task(client.task.id).unsentIn).toBe(APP);
});

test("any script, emoji and line breaks arrive through the helper, with no Enter", async () => {
  const { ask, values, virtual } = await form("helper", { multiline: true });
  expect((await ask("screen_type", { text: "Grüße 你好 🙂\r\nمرحبا" })).outcome).toBe("confirmed");
  expect(values.entry).toBe("Grüße 你好 🙂\nمرحبا");
  expect(virtual.logged("key")).toEqual([]);
});

test("a field that ignores the helper gets keys", async () => {
  const { ask, values, virtual } = await form("helper");
  virtual.companion.faults.ignoresSetText = true;
  expect((await ask("screen_type", { text: "plain" })).outcome).toBe("confirmed");
  expect((await ask("screen_type", { text: "你好" })).outcome).toBe("failed");
  expect(values.entry).toBe("plain");
});

test("without the helper, non-ASCII is refused before anything is touched", async () => {
  const { ask, virtual } = await form("shell");
  const result = await ask("screen_type", { text: "Grüße 你好 🙂" });
  expect(result).toMatchObject({
    status: "failed",
    summary: expect.stringMatching(/only plain ASCII.*USER_RESTRICTED/),
  });
  expect(virtual.ran("input")).toEqual([]);
});

test("without the helper a line break is a judged Enter, and a mismatch is never submitted", async () => {
  const lines = await form("shell", { multiline: true });
  expect(await lines.call("screen_type", { text: "one\n\ntwo" })).toMatchObject({ cards: 1, outcome: "confirmed" });
  expect(lines.values.entry).toBe("one\n\ntwo");

  let submitted = 0;
  const cut = await form("shell", { format: (text) => text.slice(0, 3), onEnter: () => submitted++ });
  expect((await cut.call("screen_type", { text: "10000\n" })).status).toBe("failed");
  expect(submitted).toBe(0);
  expect((await cut.call("screen_type", { text: "100\n", replace: true })).summary).toMatch(/pressed Enter/);
  expect(submitted).toBe(1);
});
