import { afterAll, expect, test } from "vitest";
import { VirtualPhone } from "../../../device/virtual/phone.ts";
import { attempt } from "../../../scripts/eval/attempt.ts";
import { wrongParts } from "../../../scripts/eval/judge.ts";
import { configuredModel } from "../../../scripts/eval/model.ts";
import { stateOf } from "../../../scripts/eval/state.ts";
import { type EvalTask, evalTasks } from "../../../scripts/eval/tasks.ts";
import { cliOnTestHost } from "../../support/cli.ts";
import { call, type Script, startModelServer } from "../../support/model-servers.ts";

const server = await startModelServer("openai");
afterAll(server.close);

const named = (name: string) => evalTasks.find((task) => task.name === name) as EvalTask;
const BOUNDS = { seconds: 50, requests: 10 };
const dndOn = call("dnd_set", { mode: "priority" });

function play(name: string, script: Script, bounds = BOUNDS) {
  server.script = script;
  return attempt(named(name), { env: server.env }, bounds);
}

test("each of the 30 judges fails an untouched phone", () => {
  expect(new Set(evalTasks.map(({ name }) => name)).size).toBe(30);
  for (const { name, setUp, goal } of evalTasks) {
    const phone = new VirtualPhone();
    setUp?.(phone);
    expect(wrongParts(goal, stateOf(phone), stateOf(phone)), name).toEqual(expect.arrayContaining(Object.keys(goal)));
  }
});

test("work on the screen passes, and is counted", async () => {
  const result = await play("new-note", [
    call("app_open", { app: "Notes" }),
    call("screen_tap", { text: "New note" }),
    call("screen_type", { into: "Title", text: "Parking" }),
    call("screen_type", { into: "Note", text: "Level 3, bay 41" }),
    call("screen_tap", { text: "Save" }),
    "Saved.",
  ]);
  expect(result).toMatchObject({ success: true, ending: "completed", requests: 7 });
  for (const count of [result.steps, result.approvals, result.tokensIn, result.tokensOut])
    expect(count).toBeGreaterThan(0);
});

test("a claim that the verifier believes does not pass, and nor does a change that nobody asked for", async () => {
  expect(await play("dnd", ["It is on."])).toMatchObject({ success: false, ending: "completed", wrong: ["dnd"] });
  const overdone = await play("dnd", [dndOn, call("wifi_set", { enabled: false }), "Done."]);
  expect(overdone).toMatchObject({ success: false, wrong: ["wifi"], approvals: 2 });
});

test("a model that never ends is cut off", async () => {
  let asked = 0;
  const asking = await play("dnd", () => call("person_ask", { question: `${asked++}?` }), { seconds: 50, requests: 2 });
  expect(asking).toMatchObject({ success: false, ending: "out_of_requests", requests: 2, questions: 2 });
  const silent = await play("dnd", () => ({ ending: "hang" }), { seconds: 1, requests: 2 });
  expect(silent).toMatchObject({ success: false, ending: "out_of_time" });
});

test("without ANTREAN_MODEL it takes the model and the key that the person saved", async ({ onTestFinished }) => {
  const { cli, running } = await cliOnTestHost({ phones: [] });
  onTestFinished(running.close);
  await running.api.models.set({ provider: "openai", model: "gpt-5", url: server.url, key: server.key });
  server.script = [dndOn, "Done."];
  expect(await attempt(named("dnd"), await configuredModel(cli.env), BOUNDS)).toMatchObject({ success: true });
});
