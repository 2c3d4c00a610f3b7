import { describe, expect, test } from "vitest";
import { word } from "../../../../core/contract/message.ts";
import { reader, taskFor } from "./bench.ts";

describe("a question's reply", () => {
  test.for([
    ["set the volume", "40", "volume_set percent=40"],
    ["set the volume", "to forty percent, please", "volume_set percent=40"],
    ["set the ring volume", "40% for an hour", "volume_set minutes=60 percent=40 stream=ring"],
    ["set the volume", "set the alarm volume to 40", "volume_set percent=40 stream=alarm"],
    ["set volume to 150", "100", "volume_set percent=100"],
    ["toggle wifi and check the battery", "matikan", "wifi_set enabled=false; battery_get"],
    ["set dnd", "on (alarms only)", "dnd_set mode=alarms"],
    ["set an alarm", "besok jam 7 pagi", "alarm when=tomorrow 07:00"],
    ["open", "Notes please", "open app=Notes"],
    ["type", "No, turn off wifi!", "type text=No, turn off wifi!"],
    ["type", "no", "type text=no"],
    ["set the volume", "never mind", "! Cancelled at your word."],
    ["set the volume", "not 40", "? I did not understand that answer. How loud, from 0 to 100 percent?"],
    ["set the volume", "40?", "? I did not understand that answer. How loud, from 0 to 100 percent?"],
    ["type hello then fly", "yes", "type text=hello then fly"],
    ["type hello and go back", 'type "hello and go back"', "type text=hello and go back"],
  ])("%j, then %j", async ([request = "", reply = "", expected]) => {
    const task = taskFor(request);
    expect(await task.run()).toMatch(/^\?/);
    task.reply(reply);
    expect(await task.run()).toBe(expected);
  });

  test.for([
    [0, "type text=hello; back"],
    [1, "type text=hello and go back"],
    [2, "! Cancelled at your word."],
  ] as const)("picks reading %i", async ([choice, expected]) => {
    const task = taskFor("type hello and go back");
    expect(await task.next()).toMatchObject({ choices: { length: 3 } });
    task.reply("", choice);
    expect(await task.run()).toBe(expected);
  });
});

async function withdrawn(request: string, reply: string, outcome: "not_run" | "denied" = "not_run") {
  const task = taskFor(request);
  await task.next();
  task.result(outcome);
  task.reply(reply);
  return task;
}

describe("a reply to a pending approval", () => {
  test.for([
    ["meeting mode", "make it an hour", "dnd_set minutes=60 mode=priority"],
    ["turn on dnd for 30 minutes", "no, for 45 minutes instead", "dnd_set minutes=45 mode=priority"],
    ["siapkan mode rapat", "jadi 1 jam saja", "dnd_set minutes=60 mode=priority"],
    ["volume 50 then go back", "actually 20%", "volume_set percent=20; back"],
    ["turn off wifi", "sorry, turn off bluetooth instead", "bluetooth_set enabled=false"],
    ["turn off wifi", "also turn off bluetooth", "wifi_set enabled=false; bluetooth_set enabled=false"],
    ["turn off wifi and bluetooth", "turn on wifi and bluetooth", "wifi_set enabled=true; bluetooth_set enabled=true"],
    ["turn off wifi", "no", "! Cancelled at your word."],
    ["turn off wifi", "gak jadi deh", "! Cancelled at your word."],
  ])("%j is corrected by %j", async ([request = "", reply = "", expected]) => {
    expect(await (await withdrawn(request, reply)).run()).toBe(expected);
  });

  test.for([
    "yes",
    "ok",
    "approve",
    "setuju",
    "wait, which network?",
    "is wifi on?",
    "don't turn off bluetooth",
    "bukan 30 menit",
  ])("%j is neither consent nor a correction", async (reply) => {
    const task = await withdrawn("turn off wifi", reply);
    expect(await task.run()).toMatch(/^\? I cannot read .* never approves anything/);
    task.reply("Go on", 0);
    expect(await task.run()).toBe("wifi_set enabled=false");
  });

  test("a denied step is not proposed again for a note that does not change it", async () => {
    const task = await withdrawn("turn off wifi", "also check the battery", "denied");
    expect(await task.run()).toMatch(/^\?/);
    task.reply("Cancel", 1);
    expect(await task.run()).toBe("! Cancelled at your word.");
  });

  test("keeps what the person told the tool", async () => {
    const task = taskFor("open notes");
    await task.next();
    task.result("not_run", { call: { tool: "open", input: { app: "com.example.notes" } } });
    task.entries.push({ at: 0, kind: "resumed" });
    expect(await task.run()).toBe("open app=com.example.notes");
  });
});

test("a reply during a step is heard after it", async () => {
  const task = taskFor("turn off wifi and bluetooth");
  await task.next();
  task.reply("cancel");
  task.result("confirmed");
  expect(await task.run()).toBe("! Cancelled at your word. Done before that: wifi_set confirmed.");
});

test.for([
  ["happened", "back"],
  ["try_again", "tap text=Send; back"],
  [undefined, "! tap unknown."],
] as const)("after a lost reply, the person's %s decides", async ([personSaid, expected]) => {
  const task = taskFor("tap Send then go back");
  await task.next();
  task.result("unknown", { personSaid });
  expect(await task.run()).toBe(expected);
});

test("a failed step ends the task with its cause, and the rest remains", async () => {
  const task = taskFor("open notes, tap Send, then go back");
  await task.next();
  expect(reader.remaining(task.journal).map(({ tool }) => tool)).toEqual(["tap", "back"]);
  task.result("confirmed");
  expect(reader.remaining(task.journal).map(({ tool }) => tool)).toEqual(["tap", "back"]);
  await task.next();
  task.result("failed");
  expect(await task.run()).toBe("! tap failed. Done before that: open confirmed.");
  expect(reader.remaining(task.journal).map(({ tool }) => tool)).toEqual(["back"]);
});

test("the finish cites the steps that got through, and no other", async () => {
  const task = await withdrawn("volume 50 then check the battery", "20");
  await task.run();
  const finish = await task.next();
  expect(finish).toMatchObject({ kind: "finish", evidence: { steps: [2, 3] } });
  expect(finish.kind === "finish" && word(finish.summary)).toBe("volume_set confirmed. battery_get confirmed.");
});
