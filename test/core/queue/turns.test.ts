import { expect, test } from "vitest";
import { verbatim } from "../../../core/contract/message.ts";
import type { Planner } from "../../../core/contract/planner.ts";
import { MINUTE, startWorld, step, text } from "./world.ts";

const open = (app: string) => step("app_open", { app });

/** Takes the screen with one step, and then thinks until it is told to finish. */
function thinker() {
  const [thinking, done] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const planner: Planner = {
    async next({ entries }) {
      if (entries.length === 0) return open("slow");
      thinking.resolve();
      await done.promise;
      return { kind: "finish", summary: verbatim("thought"), evidence: { steps: [1] } };
    },
  };
  return { planner, thinking: thinking.promise, finish: done.resolve };
}
const granted = { grants: [{ app: "slow" }] };

test("tasks take turns first come first served, while reads and other phones go on", async () => {
  const { begin, run, queue, phone, phones, reach, rest } = startWorld();
  const held = phone.holdNextAction();
  const a = begin([open("a"), open("a2")]);
  await held.inFlight;
  const [b, c] = [begin([open("b")]), begin([open("c")])];
  await reach(c, "queued");
  expect(queue.turns("one")).toEqual({ holder: { kind: "task", task: a.id }, line: [b.id, c.id] });
  expect(queue.aheadOf(queue.task(c.id))).toBe(a.id);
  expect((await run([step("mode_get")])).status).toBe("completed");
  await run([open("x")], { device: "two" });
  expect(phones.open("two").did).toEqual(["open x"]);
  held.release();
  await rest(c);
  expect(phone.did).toEqual(["open a", "open a2", "open b", "open c"]);
});

test("a waiting task holds up its own conversation and nobody else", async () => {
  const { run, approve, phone, rest } = startWorld();
  const a = await run([open("a"), step("mode_set", { mode: "quiet" })], { conversation: "A" });
  const followUp = await run([open("later")], { conversation: "a" });
  expect([followUp.status, followUp.conversation]).toEqual(["queued", a.conversation]);
  expect((await run([open("b")])).status).toBe("completed");
  await approve(a);
  await rest(followUp);
  expect(phone.did).toEqual(["open a", "open b", "mode quiet", "open later"]);
});

test("a task that is planning yields within 30 s of another queueing", async () => {
  const { planner, thinking, finish } = thinker();
  const { begin, clock, reach, rest, status } = startWorld({ model: planner });
  const a = begin([], { planner: "model", ...granted });
  await thinking;
  clock.advance(5 * MINUTE);
  const b = begin([open("b")]);
  await reach(b, "queued");
  clock.advance(30_000);
  expect([(await rest(b)).status, status(a)]).toEqual(["completed", "running"]);
  finish();
});

test("a flow keeps its turn to its end", async () => {
  const { planner, thinking, finish } = thinker();
  const { begin, queue, clock, reach, rest } = startWorld({ flow: { ...planner, keepsTurn: true } });
  const a = begin([], { planner: "flow" });
  await thinking;
  const b = begin([open("b")]);
  await reach(b, "queued");
  clock.advance(5 * MINUTE);
  expect(queue.turns("one").holder).toEqual({ kind: "task", task: a.id });
  finish();
  expect((await rest(b)).status).toBe("completed");
});

test("a takeover begins once the action in flight settles, and tasks wait until the hand-back", async () => {
  const { begin, queue, phone, reach, rest } = startWorld();
  const held = phone.holdNextAction();
  const a = begin([open("a"), open("a2")]);
  await held.inFlight;
  const b = begin([open("b")]);
  await reach(b, "queued");
  const takeover = queue.takeOver("one");
  await reach(b, "waiting_device");
  expect(queue.turns("one").holder).toEqual({ kind: "task", task: a.id });
  held.release();
  await takeover;
  expect([(await rest(a)).status, queue.turns("one").holder]).toEqual(["waiting_device", { kind: "person" }]);
  expect(phone.did).toEqual(["open a"]);
  queue.handBack("one");
  await Promise.all([rest(a), rest(b)]);
  expect(phone.did).toEqual(expect.arrayContaining(["open a2", "open b"]));
});

test("a person's touch holds up screen steps only", async () => {
  const { run, phones, rest } = startWorld();
  phones.set({ inUse: true });
  const screen = await run([open("a")]);
  expect(screen.status).toBe("waiting_device");
  expect((await run([step("mode_set", { mode: "quiet" })], { grants: [{ risks: ["change"] }] })).status).toBe(
    "completed",
  );
  phones.set({ inUse: false });
  expect((await rest(screen)).status).toBe("completed");
});

test("an offline or unauthorised phone makes the task wait, with no timer, until it is back", async () => {
  const { run, phones, clock, reach, queue } = startWorld();
  phones.set({ state: "offline" });
  const task = await run([step("mode_get")]);
  expect([task.status, clock.timerCount]).toEqual(["waiting_device", 0]);
  phones.set({ state: "unauthorized" });
  await reach(task, "waiting_permission");
  expect(queue.task(task.id).wakeAt).toBeNull();
  phones.set({ state: "online" });
  await reach(task, "completed");
});

test("a PIN is a permission wait that looks again with backoff, and the approval survives it", async () => {
  const { run, approve, queue, phone, clock, until, reach } = startWorld();
  const task = await run([step("screen_tap", { on: ["Pay"], risk: "external" })]);
  phone.locked = true;
  const waiting = await approve(task);
  expect([waiting.status, waiting.wait?.kind === "permission" && text(waiting.wait.remedy)]).toEqual([
    "waiting_permission",
    "Enter the PIN.",
  ]);
  expect(queue.turns("one").holder).toBeNull();
  for (const [delay, next] of [
    [1000, 2000],
    [2000, 4000],
  ] as const) {
    clock.advance(delay);
    await until(() => queue.task(task.id).wakeAt === clock.now() + next);
  }
  phone.locked = false;
  clock.advance(4000);
  await reach(task, "completed");
  expect(phone.did).toEqual(["tap Pay in home"]);
});

test("an action that the phone refused goes out once the refusal is lifted, under the same approval", async () => {
  const { run, approve, queue, phone, store, reach } = startWorld();
  phone.refuses = true;
  const task = await approve(await run([step("mode_set", { mode: "quiet", minutes: 5 })]));
  expect([task.status, store.restores.all()]).toEqual(["waiting_permission", []]);
  phone.refuses = false;
  queue.retry(task.id);
  await reach(task, "completed");
  expect([phone.did, store.approvals.ofTask(task.id).length]).toEqual([["mode quiet"], 1]);
});

test("an open task keeps the screen for 10 s between calls, and is closed after 10 idle minutes", async () => {
  const { create, begin, queue, clock, phone, rest, reach, status } = startWorld();
  const task = create({ planner: "inbox" });
  const call = { tool: "app_open", input: { app: "a" }, key: "first" };
  await rest(queue.submit(task.id, call));
  await rest(queue.submit(task.id, call));
  const other = begin([open("b")]);
  await reach(other, "queued");
  clock.advance(10_000);
  await rest(other);
  expect(phone.did).toEqual(["open a", "open b"]);
  clock.advance(10 * MINUTE);
  expect(status(task)).toBe("closed");
});
