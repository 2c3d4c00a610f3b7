import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ManualClock } from "../../../support/clock.ts";
import { addShop, SHOP } from "../../../support/flow-app.ts";
import { startTestHost } from "../../../support/host.ts";
import { addPictures } from "../../../support/pictures.ts";

const HOUR = 3_600_000;
const hourly = { schedule: "hourly" };
let clock: ManualClock;
let running: Awaited<ReturnType<typeof startTestHost>>;

beforeEach(async () => {
  clock = new ManualClock();
  running = await startTestHost({ clock });
});
afterEach(() => running.close());

const add = (job: object) => running.host.api.schedules.add({ name: "Hourly", when: "hourly", zone: "UTC", ...job });

/** Resolves once the scheduler has dealt with what is due. */
async function met() {
  const { store, scheduler } = running.host.services;
  clock.advance(0);
  while ((scheduler.find("hourly").nextAt ?? Infinity) <= clock.now()) {
    await new Promise((resolve) => {
      const off = store.events.subscribe(() => resolve(off()));
    });
  }
  return running.host.api.schedules.get(hourly);
}

function after(milliseconds: number) {
  clock.jump(milliseconds);
  return met();
}

async function lastRun() {
  const { history } = await running.host.api.schedules.get(hourly);
  return running.host.api.tasks.wait({ task: history[0]?.task ?? "" });
}

const tasks = () => running.host.api.tasks.list({});

test("a run is an ordinary task with the grants stated, and a restart does not repeat it", async () => {
  const added = await add({ request: "turn off wifi", allow: ["change"] });
  expect(added.nextAt).toBe("2027-01-04T10:00:00.000Z");
  await after(HOUR);
  expect(await lastRun()).toMatchObject({ status: "completed", principal: { kind: "schedule", name: "Hourly" } });
  expect(running.phone.wifi.enabled).toBe(false);
  await running.restart();
  expect((await met()).nextAt).toBe("2027-01-04T11:00:00.000Z");
  expect(await tasks()).toHaveLength(1);
});

test("the person's standing rules do not cover it, and no run piles up behind one that waits", async () => {
  const own = await running.host.api.tasks.run({ request: "turn off wifi" });
  await running.host.api.approvals.approve({ approval: own.approval?.id ?? "", scope: "always" });
  await add({ request: "turn on wifi", when: "every 5 minutes" });
  await after(300_000);
  expect((await lastRun()).status).toBe("waiting_approval");
  await after(300_000);
  const { history } = await after(300_000);
  expect(history).toMatchObject([{ outcome: "overlap", count: 2 }, { outcome: "started" }]);
  await expect(running.host.api.schedules.runNow(hourly)).rejects.toThrow(/has not finished/);
  expect(await tasks()).toHaveLength(2);
  expect(running.phone.wifi.enabled).toBe(false);
});

test("runs missed in sleep or with the host down are reported, and only one that is on time fires", async () => {
  await add({ request: "battery" });
  const slept = await after(5.5 * HOUR);
  expect(slept.history).toMatchObject([{ outcome: "missed", count: 5, at: "2027-01-04T10:00:00.000Z" }]);
  expect(slept.history[0]?.note).toMatch(/Missed 5 runs/);
  expect(await tasks()).toEqual([]);
  await running.host.close();
  clock.jump(2.5 * HOUR + 30_000);
  await running.restart();
  expect((await met()).history).toMatchObject([{ outcome: "started" }, { outcome: "missed", count: 7 }]);
  expect(await tasks()).toHaveLength(1);
});

test("a task and the step to the next due time commit together or not at all", async () => {
  await add({ request: "battery" });
  const { queue } = running.host.services;
  const create = queue.create.bind(queue);
  vi.spyOn(queue, "create").mockImplementationOnce((request) => {
    create(request);
    throw new Error("cut short");
  });
  expect((await after(HOUR)).history).toMatchObject([{ outcome: "error", note: expect.stringMatching(/cut short/) }]);
  expect(await tasks()).toEqual([]);
});

test("a run that comes while its conversation is being deleted gets a new one, named as the first was", async () => {
  await add({ request: "battery" });
  await after(HOUR);
  const first = await lastRun();
  const { store, queue } = running.host.services;
  const left = addPictures(store, first.id);
  const deleting = queue.deleteConversations([first.conversation.id]);
  await after(HOUR);
  expect(left()).toBeGreaterThan(0);
  await deleting;
  expect(await lastRun()).toMatchObject({ status: "completed", conversation: { name: first.conversation.name } });
});

test("nothing fires while it or everything is paused, and nothing is owed afterwards", async () => {
  await add({ request: "battery" });
  await running.host.api.tasks.stopAll();
  expect((await after(HOUR)).history).toMatchObject([{ outcome: "paused" }]);
  await expect(running.host.api.schedules.runNow(hourly)).rejects.toThrow(/stopped everything/);
  await running.host.api.settings.update({ paused: false });
  expect((await running.host.api.schedules.pause(hourly)).nextAt).toBeNull();
  await after(3.5 * HOUR);
  const resumed = await running.host.api.schedules.resume(hourly);
  expect(resumed).toMatchObject({ nextAt: "2027-01-04T14:00:00.000Z", history: [{ outcome: "paused", count: 1 }] });
  expect(await tasks()).toEqual([]);
  expect((await running.host.api.schedules.runNow(hourly)).status).toBe("completed");
  await running.host.api.schedules.delete(hourly);
  clock.advance(HOUR);
  expect(await tasks()).toHaveLength(1);
});

test("a workflow's standard commands ask unless the schedule grants them", async () => {
  addShop(running.phone);
  await running.host.api.workflows.save({ name: "Stop", text: `- stopApp: ${SHOP}` });
  await add({ workflow: "stop" });
  await after(HOUR);
  expect((await lastRun()).status).toBe("waiting_approval");
  expect(running.phone.ran("am force-stop")).toEqual([]);
  await add({ name: "Granted", workflow: "stop", allowCommands: true });
  expect((await running.host.api.schedules.runNow({ schedule: "Granted" })).status).toBe("completed");
  expect(running.phone.ran("am force-stop")).toHaveLength(1);
  await expect(running.host.api.workflows.delete({ workflow: "Stop" })).rejects.toThrow(/Hourly and Granted/);
  await expect(running.agent("bot").schedules.list()).rejects.toMatchObject({ code: "FORBIDDEN" });
});

test("an edit changes what it names, and keeps the rest, the history and a pause", async () => {
  const { schedules } = running.host.api;
  await add({ request: "turn off wifi", allow: ["change"] });
  await add({ name: "Other", request: "battery", when: "@yearly" });
  await after(HOUR);
  const { conversation } = await lastRun();
  const edited = await schedules.update({ ...hourly, when: "every 5 minutes", request: "turn on bluetooth" });
  expect(edited).toMatchObject({ allow: ["change"], nextAt: "2027-01-04T10:05:00.000Z", history: [{}] });
  await after(300_000);
  expect([(await lastRun()).conversation.id, running.phone.bluetooth.enabled]).toEqual([conversation.id, true]);

  await expect(schedules.update({ ...hourly, name: "other" })).rejects.toThrow(/already/);
  await expect(schedules.update({ ...hourly, when: "at 7", allow: [] })).rejects.toMatchObject({ code: "BAD_REQUEST" });
  expect((await schedules.pause(hourly)).allow).toEqual(["change"]);
  running.phone.connection = "unplugged";
  await running.until(async () => (await running.api.devices.list()).devices.length === 0);
  expect(await schedules.update({ ...hourly, name: "HOURLY", when: "@daily", allow: [] })).toMatchObject({
    ...{ name: "HOURLY", request: "turn on bluetooth", device: running.phone.serial, allow: [], nextAt: null },
  });
});

test("an edit to another workflow does not carry the grant of the first one's commands", async () => {
  const { schedules, workflows } = running.host.api;
  for (const name of ["One", "Two"]) await workflows.save({ name, text: "params: {N: 1}\n---\n- back" });
  await add({ workflow: "One", params: { N: "2" }, allowCommands: true });
  const kept = { workflow: "One", params: { N: "2" }, allowCommands: true };
  expect(await schedules.update({ ...hourly, workflow: "one", zone: "Asia/Jakarta" })).toMatchObject(kept);
  const other = await schedules.update({ ...hourly, workflow: "Two" });
  expect([other.workflow, other.params, other.allowCommands]).toEqual(["Two", {}, false]);
});
