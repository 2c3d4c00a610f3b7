import { expect, test } from "vitest";
import { MINUTE, startWorld, step, text } from "./world.ts";

const quiet = step("mode_set", { mode: "quiet" });
const pay = step("screen_tap", { on: ["Pay"], risk: "external" });

test("a read runs, and a change waits until it is approved", async () => {
  const { run, approve, approval, phone, outcomes } = startWorld();
  const task = await run([step("mode_get"), quiet]);
  expect(task.status).toBe("waiting_approval");
  expect(text(approval(task).prepared.preview.effect)).toBe("off to quiet");
  expect(phone.did).toEqual([]);
  expect((await approve(task)).status).toBe("completed");
  expect(phone.did).toEqual(["mode quiet"]);
  expect(outcomes(task)).toEqual(["confirmed", "confirmed"]);
});

test("an approval moves its own task and no other, once", async () => {
  const { run, queue, approval, phone, status, rest } = startWorld();
  const [a, b] = [await run([step("sms_send", { to: "a" })]), await run([step("sms_send", { to: "b" })])];
  const { id } = approval(b);
  queue.approve(id);
  expect(() => queue.approve(id)).toThrow(/already approved/);
  await rest(b);
  expect(() => queue.approve(id)).toThrow(/already approved/);
  expect(() => queue.deny(id)).toThrow(/already approved/);
  expect(() => queue.approve("a_nothing")).toThrow(/no approval/);
  expect(phone.did).toEqual(["sms b"]);
  expect(status(a)).toBe("waiting_approval");
});

test("a reply never approves: it withdraws the approval", async () => {
  const { call, queue, approval, phone, rest } = startWorld();
  const task = await call("mode_set", { mode: "quiet" });
  const { id } = approval(task);
  expect((await rest(queue.reply(task.id, "yes, approve"))).status).toBe("waiting_clarification");
  expect(() => queue.approve(id)).toThrow(/void.*reply withdrew/);
  expect((await rest(queue.reply(task.id, "try again"))).status).toBe("waiting_approval");
  expect(phone.did).toEqual([]);
});

test("a denial closes the task, marks later steps not run, and stops the follow-ups", async () => {
  const { run, queue, approval, phone, outcomes, status } = startWorld();
  const task = await run([quiet, step("mode_get")], { conversation: "c" });
  const followUp = await run([step("mode_get")], { conversation: "c" });
  expect(followUp.status).toBe("queued");
  expect((await queue.atRest(queue.deny(approval(task).id).id)).status).toBe("closed");
  expect(outcomes(task)).toEqual(["denied", "not_run"]);
  expect(status(followUp)).toBe("stopped");
  expect((await run([step("mode_get")], { conversation: "c" })).status).toBe("completed");
  expect(phone.did).toEqual([]);
});

test("a denial with a note plans again, without the task's grants", async () => {
  const { run, queue, approval, phone, rest, store } = startWorld();
  const task = await run([step("sms_send", { to: "a" }), quiet], { grants: [{ risks: ["change"] }] });
  await rest(queue.deny(approval(task).id, "not that one"));
  expect(approval(task).call.tool).toBe("mode_set");
  expect(store.trail.messages(task.id)).toMatchObject([{ kind: "reply", text: "not that one" }]);
  expect(phone.did).toEqual([]);
});

test("an approval expires after 30 minutes, and resume asks afresh", async () => {
  const { run, queue, approval, clock, status, rest } = startWorld();
  const task = await run([quiet]);
  const { id } = approval(task);
  clock.advance(30 * MINUTE - 1);
  expect(status(task)).toBe("waiting_approval");
  clock.advance(1);
  expect((await rest(task)).status).toBe("stopped");
  expect(() => queue.approve(id)).toThrow(/expired/);
  await rest(queue.resume(task.id));
  expect(approval(task).id).not.toBe(id);
});

test("an answer that comes after a sleep, before the alarm, is too late", async () => {
  const { run, queue, approval, clock } = startWorld();
  const task = await run([quiet]);
  clock.jump(31 * MINUTE);
  expect(() => queue.approve(approval(task).id)).toThrow(/expired/);
});

test("expiry counts until the intent commits", async () => {
  const { run, approve, clock, phones, phone, rest } = startWorld();
  const task = await run([quiet]);
  clock.advance(25 * MINUTE);
  phones.set({ state: "offline" });
  expect((await approve(task)).status).toBe("waiting_device");
  clock.jump(6 * MINUTE);
  phones.set({ state: "online" });
  expect((await rest(task)).status).toBe("stopped");
  expect(phone.did).toEqual([]);
});

test("a changed phone voids the approval, and the new card says what it replaced", async () => {
  const { run, queue, approve, approval, phone } = startWorld();
  const task = await run([pay]);
  const first = approval(task);
  phone.amount = 500;
  expect((await approve(task)).status).toBe("waiting_approval");
  expect(phone.did).toEqual([]);
  expect(text(approval(task).prepared.preview.effect)).toBe("tap Pay for 500");
  expect(approval(task).changes.map(text)).toEqual(["The earlier card said: tap Pay for 5"]);
  expect(() => queue.approve(first.id)).toThrow(/void/);
  await approve(task);
  expect(phone.did).toEqual(["tap Pay in home"]);
});

test("a task brings its app back over another task's, but not over the person's", async () => {
  const { run, approve, phone } = startWorld();
  const a = await run([step("app_open", { app: "bank" }), pay, pay]);
  await run([step("app_open", { app: "notes" })]);
  await approve(a);
  expect(phone.did).toEqual(["open bank", "open notes", "bring back bank", "tap Pay in bank"]);
  phone.front = "camera";
  expect((await approve(a)).status).toBe("waiting_approval");
  expect(phone.did).toHaveLength(4);
});

test("a task brings its app back after a crash too, and still not over the person's", async () => {
  const { run, phone, crash } = startWorld();
  const a = await run([step("app_open", { app: "bank" }), pay, pay]);
  await run([step("app_open", { app: "notes" })]);
  const next = crash();
  await next.approve(a);
  expect(phone.did).toEqual(["open bank", "open notes", "bring back bank", "tap Pay in bank"]);
  await next.run([step("app_open", { app: "notes" })]);
  phone.front = "camera";
  expect((await next.approve(a)).status).toBe("waiting_approval");
  expect(phone.did).toHaveLength(5);
});

test("entering an app where another task has unsent input asks, once", async () => {
  const { run, approve, approval } = startWorld();
  await run([step("app_open", { app: "chat" }), step("screen_tap", { on: ["field"], types: true }), pay]);
  const b = await run([step("app_open", { app: "chat" }), step("screen_tap", { on: ["row"] })]);
  expect(approval(b).causes).toEqual(["unsent_input"]);
  expect((await approve(b)).status).toBe("completed");
});

test("a grant covers its risks and ends with its task", async () => {
  const { run, approval } = startWorld();
  const task = await run([quiet, step("sms_send", { to: "a" })], {
    conversation: "c",
    grants: [{ risks: ["change"] }],
  });
  expect(approval(task).risk).toBe("external");
  expect((await run([step("mode_set", { mode: "loud" })])).status).toBe("waiting_approval");
});

test("an approval leaves nothing behind, unless it is for the task or for always", async () => {
  const { run, queue, approve, approval, rest, store } = startWorld();
  const set = (mode: string) => step("mode_set", { mode });
  const task = await run([set("a"), set("b"), set("c")]);
  expect((await approve(task)).status).toBe("waiting_approval");
  expect((await rest(queue.approve(approval(task).id, "task"))).status).toBe("completed");
  expect(store.rules.all()).toEqual([]);

  await rest(queue.approve(approval(await run([set("d")])).id, "always"));
  expect((await run([set("e")])).status).toBe("completed");
  expect((await run([set("f")], { principal: { kind: "agent", name: "bot" } })).status).toBe("waiting_approval");
  store.rules.delete(store.rules.all()[0]?.id ?? "");
  expect((await run([set("g")])).status).toBe("waiting_approval");
  const external = await run([pay]);
  expect(() => queue.approve(approval(external).id, "always")).toThrow(/Only a private or change/);
});

test("a task that has waited over 10 minutes asks even under a grant", async () => {
  const { run, approve, approval, clock, phones, rest } = startWorld();
  phones.set({ state: "offline" });
  const task = await run([step("mode_get"), quiet, step("mode_set", { mode: "loud" })], {
    grants: [{ risks: ["change"] }],
  });
  clock.advance(11 * MINUTE);
  phones.set({ state: "online" });
  await rest(task);
  expect(approval(task).reasons.map(text)).toEqual(["This task has waited 11 minutes."]);
  expect((await approve(task)).status).toBe("completed");
});

test("a model needs an app's grant, and one card covers it with the first step", async () => {
  const { run, approve, approval, phone } = startWorld();
  const open = (app: string) => step("app_open", { app });
  const task = await run([open("notes"), step("screen_tap", { on: ["row"] }), open("bank")], { planner: "model" });
  expect(approval(task).causes).toEqual(["app"]);
  await approve(task);
  expect(phone.did).toEqual(["open notes", "tap row in notes"]);
  expect(approval(task).prepared.preview.app).toBe("bank");
});

test("a planner may raise a step's risk, and never lower it", async () => {
  const { run, approval } = startWorld();
  expect(approval(await run([step("mode_get", {}, { risk: "external" })])).risk).toBe("external");
  expect(approval(await run([step("sms_send", { to: "a" }, { risk: "read" })])).risk).toBe("external");
});

test("with nobody to ask, a step that would ask fails and names the flag", async () => {
  const { run, phone } = startWorld();
  const task = await run([quiet], { unattended: true });
  expect([task.status, text(task.summary)]).toEqual(["failed", expect.stringContaining("--allow change")]);
  expect(phone.did).toEqual([]);
});

test("a gate waits for an approval with no step behind it", async () => {
  const { run, approve, outcomes } = startWorld();
  const task = await run([
    { kind: "gate", question: { key: "general.verbatim", values: { text: "Go on?" } } },
    step("mode_get"),
  ]);
  expect([task.status, outcomes(task)]).toEqual(["waiting_approval", []]);
  expect((await approve(task)).status).toBe("completed");
});
