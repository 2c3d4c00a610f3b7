import { readFile } from "node:fs/promises";
import { describe, expect } from "vitest";
import { ManualClock } from "../support/clock.ts";
import {
  ask,
  askAnew,
  button,
  card,
  composer,
  decide,
  expectAccessible,
  link,
  reaches,
  shows,
  soon,
  task,
  test,
} from "./fixture.ts";

describe("conversations", () => {
  test("a pasted tool name opens its form, which follows the language and keeps what was filled in", async ({
    open,
  }) => {
    const { page, host } = await open();
    const form = page.getByRole("dialog");
    await composer(page).fill("/dnd_se");
    await form.getByRole("option", { name: "dnd_set" }).waitFor();
    await page.keyboard.press("Escape");
    await composer(page).fill("/sdcard");
    await composer(page).fill("/dnd_set");
    await composer(page).press("Enter");
    await button(form, "Run").waitFor();
    await page.keyboard.press("Escape");
    await composer(page).fill("/dnd_set ");
    await form.getByLabel(/^minutes/).fill("15");
    await host.api.settings.update({ language: "id" });
    await shows(form, /^Atur Jangan Ganggu/);
    await shows(form, /^Kembalikan keadaan semula/);
    expect(await form.getByLabel(/^minutes/).inputValue()).toBe("15");
    expect(await host.api.tasks.list({})).toEqual([]);
  });

  test("keep their drafts, and are renamed, pinned, searched, archived, exported and deleted", async ({ open }) => {
    const { page, host } = await open();
    for (const conversation of ["Older", "Newer"])
      await host.api.tasks.run({ conversation, request: `is ${conversation === "Older" ? "wifi" : "bluetooth"} on?` });
    const names = () =>
      page.getByRole("region", { name: "Conversations" }).locator("a > span:first-of-type").allInnerTexts();
    async function choose(item: string) {
      await button(page, "Conversation actions").click();
      await page.getByRole("menuitem", { name: item }).click();
    }
    await soon(names).toEqual(["Newer", "Older"]);

    await link(page, "Older").click();
    await task(page, "is wifi on?").waitFor();
    await composer(page).fill("half a thought");
    await link(page, "Newer").click();
    await soon(() => composer(page).inputValue()).toBe("");
    await page.reload();
    await link(page, "Older").click();
    await soon(() => composer(page).inputValue()).toBe("half a thought");

    await choose("Pin");
    await soon(names).toEqual(["Older", "Newer"]);
    await choose("Rename");
    await page.getByRole("textbox", { name: "Name" }).fill("Radios");
    await button(page, "Save").click();
    await soon(names).toEqual(["Radios", "Newer"]);
    await page.getByRole("searchbox").fill("bluetooth");
    await soon(names).toEqual(["Newer"]);
    await page.getByRole("searchbox").clear();

    const [download] = await Promise.all([page.waitForEvent("download"), choose("Export as JSON")]);
    expect(JSON.parse(await readFile(await download.path(), "utf8")).tasks).toMatchObject([{ request: "is wifi on?" }]);
    await choose("Archive");
    await soon(names).toEqual(["Newer"]);
    await button(page, "Show archived conversations").click();
    await soon(names).toEqual(["Radios"]);
    await choose("Delete");
    await button(page.getByRole("dialog"), "Delete").click();
    await shows(page, "Nothing is archived");
    await page.goBack();
    await shows(page, "This conversation no longer exists");
  });

  test("each still shows its own queue after going to another and back", async ({ open }) => {
    const { page, host } = await open();
    const requests = { Kitchen: ["turn off wifi", "is wifi on?"], Office: ["turn on bluetooth", "is bluetooth on?"] };
    for (const [conversation, own] of Object.entries(requests)) {
      for (const request of own) await host.api.tasks.run({ conversation, request });
    }
    for (const [name, other] of [
      ["Kitchen", "Office"],
      ["Office", "Kitchen"],
      ["Kitchen", "Office"],
    ] as const) {
      await link(page, name).click();
      await card(task(page, requests[name][0])).waitFor();
      await reaches(task(page, requests[name][1]), "Queued");
      expect(await task(page, requests[other][1]).count()).toBe(0);
    }
  });

  test("answer a question, edit a follow-up, and stop everything", async ({ open }) => {
    const { page, host } = await open();
    await composer(page).fill("turn on blue");
    await page
      .getByRole("button", { name: /bluetooth/i })
      .first()
      .click();
    await shows(page, "Understood as a command");

    const asked = await ask(page, "set the brightness");
    await reaches(asked, "Needs an answer");
    await button(await ask(page, "is wifi on?"), "Edit").click();
    await page.getByRole("textbox", { name: "Edit the request" }).fill("is bluetooth on?");
    await button(page, "Save").click();
    const followUp = task(page, "is bluetooth on?");
    await reaches(followUp, "Queued");
    await asked.getByRole("textbox", { name: "Your answer" }).fill("65%");
    await button(asked, "Reply").click();
    await shows(card(asked), "65%");
    await decide(asked, "Approve");
    await reaches(followUp, "Completed");

    const radio = await askAnew(page, "turn off wifi");
    await card(radio).waitFor();
    await host.api.tasks.run({ conversation: "Other", request: "turn on do not disturb" });
    await button(page, "Stop everything").click();
    await shows(page, "Stopped 2 tasks.");
    await shows(link(page, "Other"), "Stopped");
    await button(page, "Let them run").click();
    await soon(async () => (await host.api.settings.get()).paused).toBe(false);
    await expectAccessible(page);
    await button(radio, "Close").click();
    await reaches(radio, "Closed");
  });

  test("a lost reply is a question with choices, and the one chosen sends nothing again", async ({ open }) => {
    const { page, host } = await open();
    const command = "cmd notification set_dnd alarms";
    host.phone.faults.inject({ on: /set_dnd/, kind: "drop-reply" });
    const { id } = await host.api.tasks.call({ tool: "shell_run", input: { command }, allow: ["destructive"] });
    const { receipt } = await host.api.tasks.stop({ task: id });
    expect(receipt).toMatchObject({ unknown: [expect.stringContaining(command)], notHappened: [] });
    await host.api.tasks.resume({ task: id });
    await link(page, "Needs you").click();
    await button(page, "Try again").waitFor();
    await expectAccessible(page);
    await decide(page, "It happened");
    await shows(page, "Nothing needs you");
    await soon(() => host.api.tasks.list({})).toMatchObject([{ status: "completed" }]);
    expect(host.phone.ran("cmd notification set_dnd")).toHaveLength(1);
  });

  test("a tool's form shows the host's refusal in place, and leaves out what was not filled in", async ({ open }) => {
    const { page, host } = await open();
    await button(page, "Tools").click();
    await page.getByRole("option", { name: /^screen_tap/ }).click();
    await page.getByLabel("x", { exact: true }).fill("5");
    await button(page, "Run").click();
    await shows(page.getByRole("dialog").getByRole("alert"), /point/);
    await page.getByText(/more options/).click();
    await page.getByLabel(/^below/).waitFor();
    await expectAccessible(page);
    await page.getByLabel("x", { exact: true }).clear();
    await page.getByLabel(/^text/).fill("Notes");
    await button(page, "Run").click();
    await reaches(page.getByRole("article"), "Completed");
    expect(host.phone.ui.foreground).toContain("notepad");
  });

  test("a long trail draws only what is in view, and earlier tasks come on request", async ({ open }) => {
    const { page, host } = await open();
    for (let count = 0; count < 10; count++) await host.api.tasks.run({ conversation: "Long", request: "is wifi on?" });
    const { queue } = host.host.services;
    const device = host.phone.serial;
    const { id } = queue.create({
      conversation: "Long",
      request: "Many",
      principal: { kind: "person" },
      planner: "inbox",
      device,
    });
    for (let step = 0; step < 130; step++)
      queue.submit(id, { tool: step === 110 ? "wifi_get" : "battery_get", input: {}, key: `${step}` });
    queue.submit(id);
    await link(page, "Long").click();
    const many = task(page, "Many");
    await reaches(many, "Completed");
    await button(many, "Show all 130 steps").click();
    await many.getByRole("group", { name: "Steps" }).evaluate((steps) => steps.scrollTo(0, 108 * 28));
    await button(many, /wifi_get/).click();
    await shows(many, "Output");
    expect(await many.getByRole("listitem").count()).toBeLessThan(40);
    await button(page, "Show earlier tasks").click();
    await soon(() => page.getByRole("article").count()).toBe(11);
  });

  test("Needs you holds a permission wait and an overdue restore, and notifies of each once", async ({ open }) => {
    const clock = new ManualClock();
    const { page, host } = await open({ clock, browser: { permissions: ["notifications"] } });
    const told: string[] = [];
    await page.exposeFunction("told", (title: string) => told.push(title));
    await page.evaluate(`document.hasFocus = () => false;
      window.Notification = class { static permission = "granted"; constructor(title) { told(title); } close() {} }; 0`);
    await link(page, "Needs you").click();
    await host.api.tasks.run({ request: "turn on do not disturb for 5 minutes", allow: ["change"] });
    await page.getByRole("region", { name: "Restores to come" }).waitFor();

    host.phone.connection = "unauthorized";
    await shows(page.getByRole("complementary"), "Not authorised");
    await host.api.tasks.run({
      conversation: "Battery",
      request: "what is the battery level?",
      device: host.phone.serial,
    });
    const waiting = task(page, "what is the battery level?");
    await reaches(waiting, "Needs permission");
    await shows(waiting, "Allow USB debugging?");
    await button(waiting, "Check again").click();
    clock.jump(10 * 60_000);
    clock.advance(0);
    await shows(page, "Overdue");
    await expectAccessible(page);
    expect(told.filter((title) => /Battery|overdue/.test(title))).toEqual([
      "Needs permission · Battery",
      "A restore is overdue",
    ]);

    host.phone.connection = "device";
    await shows(page, "Nothing needs you");
    expect(host.phone.dnd.mode).toBe("off");
  });
});
