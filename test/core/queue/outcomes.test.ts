import { expect, test } from "vitest";
import { verbatim } from "../../../core/contract/message.ts";
import type { Journal, Proposal } from "../../../core/contract/planner.ts";
import { startWorld, step, text } from "./world.ts";

const sms = step("sms_send", { to: "a" });
const all = { grants: [{ risks: ["change" as const, "external" as const] }] };
const finish = (...steps: number[]): Proposal => ({
  kind: "finish",
  summary: verbatim("All done"),
  evidence: { steps },
});

test("an unconfirmed last step completes, and says so", async () => {
  const { run, outcomes } = startWorld();
  const task = await run([sms], all);
  expect([task.status, text(task.summary), outcomes(task)]).toEqual([
    "completed",
    "done (sent, not confirmed)",
    ["unconfirmed"],
  ]);
});

test("a finish needs evidence that holds", async () => {
  const script = (proposals: Proposal[]) => ({
    next: async ({ entries }: Journal) => proposals[entries.length] as Proposal,
  });
  const { run } = startWorld({ model: script([finish()]), flow: script([step("mode_set", { mode: 7 }), finish(1)]) });
  for (const planner of ["model", "flow"] as const) {
    const task = await run([], { planner });
    expect([task.status, text(task.summary)]).toEqual(["failed", expect.stringContaining("no step shows")]);
  }
});

test("a lost reply is settled by reading the phone back, not by sending again", async () => {
  const { run, phone, outcomes } = startWorld();
  phone.losesReply = "after";
  const task = await run([step("mode_set", { mode: "quiet" })], all);
  expect([task.status, outcomes(task), phone.did]).toEqual(["completed", ["confirmed"], ["mode quiet"]]);
});

test("where the phone cannot tell, the person is asked, and another try asks even under a grant", async () => {
  const { run, queue, approve, approval, phone, outcomes, rest } = startWorld();
  phone.losesReply = "before";
  const task = await run([step("mode_set", { mode: "quiet" })], all);
  expect([task.status, outcomes(task)]).toEqual(["waiting_clarification", ["unknown"]]);
  expect(() => queue.reply(task.id, "yes")).toThrow(/Answer with one of/);
  await rest(queue.reply(task.id, "Coba lagi"));
  expect([approval(task).causes, phone.did]).toEqual([["repeat"], []]);
  expect((await approve(task)).status).toBe("completed");
  expect(phone.did).toEqual(["mode quiet"]);
});

test("the person's word that it happened goes on without a repeat, and giving up closes", async () => {
  const { call, queue, phone, rest } = startWorld();
  for (const [to, answer, status] of [
    ["a", "it happened", "completed"],
    ["b", "3", "closed"],
  ] as const) {
    phone.losesReply = "after";
    const task = await call("sms_send", { to }, all);
    expect((await rest(queue.reply(task.id, answer))).status).toBe(status);
  }
  expect(phone.did).toEqual(["sms a", "sms b"]);
});

test("a planner's repeat of an unconfirmed action asks, by the same tool or another", async () => {
  const { run, approval, phone } = startWorld();
  expect(approval(await run([sms, sms], all)).causes).toEqual(["repeat"]);
  const otherRoute = await run(
    [step("sms_send", { to: "b" }), step("screen_tap", { on: ["Send"], risk: "external" })],
    all,
  );
  expect(approval(otherRoute).causes).toEqual(["repeat"]);
  expect(phone.did).toEqual(["sms a", "sms b"]);
});

test("a script may repeat the unconfirmed, and never the unknown", async () => {
  const { call, phone } = startWorld();
  const send = async () => (await call("sms_send", { to: "a" }, all)).status;
  expect([await send(), await send()]).toEqual(["completed", "completed"]);
  phone.losesReply = "after";
  expect([await send(), await send()]).toEqual(["waiting_clarification", "waiting_approval"]);
  expect(phone.did).toHaveLength(3);
});

test.each(["2", "vibrate", "ONLY Vibrate!"])("a tool's question is answered by %j", async (answer) => {
  const { call, queue, phone, rest } = startWorld();
  const task = await call("mode_set", { mode: "quiet?" }, all);
  expect(task.status).toBe("waiting_clarification");
  await rest(queue.reply(task.id, answer));
  expect(phone.did).toEqual(["mode vibrate"]);
});

test("a planner sees its own conversation's earlier tasks, and nothing of another's", async () => {
  const seen: string[] = [];
  const next = async (journal: Journal): Promise<Proposal> => {
    seen.push(...journal.earlier(10).map(({ request }) => request));
    return { kind: "fail", cause: verbatim("seen") };
  };
  const { run } = startWorld({ model: { next } });
  await run([step("mode_get")], { conversation: "mine", request: "my first" });
  await run([step("mode_get")], { conversation: "other", request: "another's" });
  await run([step("mode_get")], {
    conversation: "mine",
    request: "an agent's",
    principal: { kind: "agent", name: "bot" },
  });
  await run([], { conversation: "mine", planner: "model" });
  expect(seen).toEqual(["my first"]);
});

test("a request key starts one task, and an agent can grant itself nothing", () => {
  const { begin } = startWorld();
  expect(begin([], { requestKey: "k" }).id).toBe(begin([], { requestKey: "k" }).id);
  expect(() => begin([], { principal: { kind: "agent", name: "bot" }, ...all })).toThrow(/Only the person/);
});

test("a tool that serves one kind of planner does not exist for another", async () => {
  const { run } = startWorld();
  expect((await run([step("flow_look")], { planner: "flow" })).status).toBe("completed");
  expect(text((await run([step("flow_look")], { planner: "model" })).summary)).toMatch(/no tool flow_look/);
});

test("a step that is only wanted if allowed raises no card", async () => {
  const optional = step("sms_send", { to: "a" }, { ifAllowed: true });
  const { run, outcomes, store, phone } = startWorld({
    model: { next: async ({ entries }) => (entries[0] ? finish() : optional) },
  });
  const task = await run([], { planner: "model" });
  expect([outcomes(task), store.approvals.ofTask(task.id), phone.did]).toEqual([["not_run"], [], []]);
});

test("an approved repeat that never went out leaves the next one asking", async () => {
  const { call, queue, approve, approval, phone, rest } = startWorld();
  phone.losesReply = "after";
  await rest(queue.close((await call("sms_send", { to: "a" }, all)).id));
  phone.refuses = true;
  const refused = await approve(await call("sms_send", { to: "a" }, all));
  expect(refused.status).toBe("waiting_permission");
  await rest(queue.close(refused.id));
  phone.refuses = false;
  const again = await call("sms_send", { to: "a" }, all);
  expect([again.status, phone.did]).toEqual(["waiting_approval", ["sms a"]]);
  expect(approval(again).causes).toEqual(["repeat"]);
});
