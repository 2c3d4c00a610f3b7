import { expect, test } from "vitest";
import { verbatim } from "../../../core/contract/message.ts";
import { receiptOf } from "../../../core/queue/receipt.ts";
import { MINUTE, startWorld, step, text } from "./world.ts";

const all = { grants: [{ risks: ["change" as const, "external" as const] }] };

test("waiting tasks still wait, and the same approval works once", async () => {
  const { run, approval, phone, crash } = startWorld();
  const asking = await run([step("mode_set", { mode: "quiet" })], { conversation: "c" });
  const followUp = await run([step("mode_get")], { conversation: "c" });
  const doubting = await run([step("mode_set", { mode: "quiet?" })]);
  const { id } = approval(asking);
  const { queue, status, reach } = crash();
  expect([asking, followUp, doubting].map(status)).toEqual(["waiting_approval", "queued", "waiting_clarification"]);
  queue.approve(id);
  await reach(followUp, "completed");
  expect(() => queue.approve(id)).toThrow(/already approved/);
  expect(phone.did).toEqual(["mode quiet"]);
});

test("a crash after the send comes back stopped and unknown, and is never replayed", async () => {
  const { begin, phone, crash } = startWorld();
  const held = phone.holdNextAction();
  const task = begin([step("mode_get"), step("sms_send", { to: "a" })], all);
  await held.inFlight;
  const { queue, store, rest } = crash();
  held.release();
  const receipt = receiptOf(store, queue.task(task.id));
  expect([queue.task(task.id).status, receipt?.happened.map(text)]).toEqual(["stopped", ["mode is off"]]);
  expect(receipt?.unknown.map(text)).toEqual([expect.stringContaining("text a")]);
  expect((await rest(queue.resume(task.id))).status).toBe("waiting_clarification");
  expect(phone.did).toEqual(["sms a"]);
});

test("after a crash, resume verifies from the stored intent, and its restore is still due", async () => {
  const { begin, phone, clock, crash } = startWorld();
  const held = phone.holdNextAction();
  const task = begin([step("mode_set", { mode: "quiet", minutes: 30 })], all);
  await held.inFlight;
  const { queue, store, rest, until, outcomes } = crash();
  held.release();
  await rest(queue.resume(task.id));
  expect(outcomes(task)).toEqual(["confirmed"]);
  clock.advance(30 * MINUTE);
  await until(() => store.restores.all().length === 0);
  expect(phone.did).toEqual(["mode quiet", "mode off"]);
});

test("what came due while no host ran happens at the start", async () => {
  const { run, begin, until, queue, phone, clock, crash } = startWorld({
    model: {
      next: async ({ entries }) =>
        entries.length === 0
          ? { kind: "wait", until: Date.UTC(2027, 0, 4, 9, 20), reason: verbatim("napping"), records: ["slept"] }
          : { kind: "finish", summary: verbatim("woke"), evidence: { steps: [], note: verbatim("the clock") } },
    },
  });
  await run([step("mode_set", { mode: "quiet", minutes: 5 })], all);
  const asking = await run([step("sms_send", { to: "a" })]);
  const napping = begin([], { planner: "model" });
  await until(() => queue.task(napping.id).wait?.kind === "timer");
  clock.jump(40 * MINUTE);
  const next = crash();
  await next.until(() => next.store.restores.all().length === 0);
  await next.reach(napping, "completed");
  expect([phone.mode, next.status(asking)]).toEqual(["off", "stopped"]);
});

test("a task that waited for its phone goes on if the phone is there at the start", async () => {
  const { run, phones, phone, crash } = startWorld();
  phones.set({ state: "offline" });
  const task = await run([step("app_open", { app: "a" })]);
  phone.status.state = "online";
  await crash().reach(task, "completed");
  expect(phone.did).toEqual(["open a"]);
});

test("a clean shutdown lets the action in flight settle, and leaves waiting tasks waiting", async () => {
  const { begin, run, queue, phone, status, outcomes } = startWorld();
  const asking = await run([step("sms_send", { to: "a" })]);
  const held = phone.holdNextAction();
  const task = begin([step("mode_set", { mode: "quiet" }), step("mode_get")], all);
  await held.inFlight;
  const down = queue.shutDown();
  held.release();
  await down;
  expect([status(asking), status(task), outcomes(task)]).toEqual(["waiting_approval", "stopped", ["confirmed"]]);
  expect(() => begin([])).toThrow(/shutting down/);
});

test("after a crash in the third of three steps, the first two never run again", async () => {
  const { begin, phone, crash, queue, approval, rest } = startWorld();
  const opens = ["a", "b"].map((app) => step("app_open", { app }));
  const task = await rest(begin([...opens, step("mode_set", { mode: "quiet" }), step("app_open", { app: "c" })]));
  const held = phone.holdNextAction();
  queue.approve(approval(task).id);
  await held.inFlight;
  const next = crash();
  held.release();
  expect(next.outcomes(task)).toEqual(["confirmed", "confirmed", "unknown"]);
  expect((await next.rest(next.queue.resume(task.id))).status).toBe("completed");
  expect(phone.did).toEqual(["open a", "open b", "mode quiet", "open c"]);
});
