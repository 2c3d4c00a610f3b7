import { expect, test } from "vitest";
import { Fault } from "../../../core/contract/fault.ts";
import { verbatim } from "../../../core/contract/message.ts";
import { addPictures } from "../../support/pictures.ts";
import { MINUTE, startWorld, step, text } from "./world.ts";

const change = { grants: [{ risks: ["change" as const] }] };
const set = (mode: string, minutes?: number) => [step("mode_set", { mode, minutes })];

test("a timed change is put back by a task of its own, outside its conversation's order", async () => {
  const { run, approve, approval, store, clock, phone, until } = startWorld();
  const task = await run(set("quiet", 20), { conversation: "c" });
  expect(approval(task).notes.map(text)).toEqual([expect.stringMatching(/20 minutes.*off.*computer is awake/)]);
  await approve(task);
  await run([step("sms_send", { to: "a" })], { conversation: "c" });
  clock.advance(20 * MINUTE);
  await until(() => store.restores.all().length === 0);
  expect(phone.did).toEqual(["mode quiet", "mode off"]);
});

test("a later timed change keeps the original and replaces the deadline; an untimed one cancels", async () => {
  const { run, store, clock, approve, approval } = startWorld();
  await run(set("quiet", 30), change);
  clock.advance(10 * MINUTE);
  await run(set("silent", 60), change);
  expect(store.restores.all()).toMatchObject([{ call: { input: { mode: "off" } }, dueAt: clock.now() + 60 * MINUTE }]);
  const untimed = await run(set("loud"));
  expect(approval(untimed).notes.map(text)).toEqual([expect.stringContaining("cancels the restore")]);
  await approve(untimed);
  expect(store.restores.all()).toEqual([]);
});

test("a value that somebody has changed since is left alone", async () => {
  const { run, store, clock, phone, until } = startWorld();
  await run(set("quiet", 5), change);
  phone.mode = "by hand";
  clock.advance(5 * MINUTE);
  await until(() => store.restores.all().length === 0);
  expect([phone.mode, text(store.tasks.list({ limit: 1 })[0]?.summary)]).toEqual([
    "by hand",
    expect.stringContaining("Left alone"),
  ]);
});

test("a restore runs late if it must, without asking", async () => {
  const { run, store, clock, phones, phone, until } = startWorld();
  await run(set("quiet", 5), change);
  phones.set({ state: "offline" });
  clock.advance(5 * MINUTE);
  await until(() => store.tasks.withStatus("waiting_device").length === 1);
  clock.advance(600 * MINUTE);
  phones.set({ state: "online" });
  await until(() => store.restores.all().length === 0);
  expect(phone.mode).toBe("off");
});

test("a restore can be run now or cancelled, and keeps its conversation from being deleted", async () => {
  const { run, queue, store, clock, phone, rest } = startWorld();
  const due = () => store.restores.all()[0]?.id ?? "";
  const task = await run(set("quiet", 30), change);
  await expect(queue.deleteConversations([task.conversation])).rejects.toThrow(/restore still due/);
  await rest(queue.restoreNow(due()));
  await run(set("silent", 30), change);
  queue.cancelRestore(due());
  clock.advance(60 * MINUTE);
  expect([phone.did, store.tasks.withStatus("running")]).toEqual([["mode quiet", "mode off", "mode silent"], []]);
});

test("a restore that a step displaced does not come back to a conversation that is being deleted", async () => {
  const { run, queue, store, phone } = startWorld();
  const timed = await run(set("quiet", 30), change);
  addPictures(store, timed.id);
  let deleting: Promise<void> | undefined;
  phone.perform = async () => {
    deleting = queue.deleteConversations([timed.conversation]);
    throw new Fault("unsupported", verbatim("nothing was sent"));
  };
  expect((await run(set("loud"), change)).status).toBe("failed");
  await deleting;
  expect([store.conversations.get(timed.conversation), store.restores.all()]).toEqual([undefined, []]);
});
