import { describe, expect, onTestFinished, test } from "vitest";
import { type Clock, systemClock } from "../../../../core/contract/clock.ts";
import { word } from "../../../../core/contract/message.ts";
import { ScreenKeeper } from "../../../../device/screen/driver/keeper.ts";
import { catalogue } from "../../../../device/tools/catalogue.ts";
import type { PhoneOptions } from "../../../../device/virtual/phone.ts";
import { connectVirtual } from "../../../support/adb.ts";
import { ManualClock } from "../../../support/clock.ts";
import { startQueue } from "../../../support/queue.ts";
import { MESSAGES, NOTES } from "../../tools/screen/apps.ts";
import { phoneOn, ROUTES, start } from "../../tools/screen/bench.ts";

/** The keeper alone is on a clock that the test moves. */
async function kept(route: (typeof ROUTES)[number], options: PhoneOptions = {}, queueClock: Clock = systemClock) {
  const link = await connectVirtual(phoneOn(route, options));
  const { virtual, id } = link;
  const clock = new ManualClock();
  const phones = new ScreenKeeper(link.directory, { clock, language: () => "id" });
  const bench = startQueue({ catalogue, phones, device: id, clock: queueClock });
  onTestFinished(async () => {
    await bench.close();
    phones.close();
    await link.close();
  });
  await virtual.waitFor(() => virtual.ran("getevent").length > 0);
  const inUse = () => phones.status(id).inUse;
  const untilInUse = () => new Promise((resolve) => (inUse() ? resolve(id) : phones.onChange(resolve)));
  /** A task that holds the screen until it is stopped. */
  async function hold() {
    const task = bench.create({ planner: "inbox", request: "Tidy the notes" });
    bench.queue.submit(task.id, { tool: "screen_read", input: {}, key: "1" });
    await bench.until(() => bench.steps(task)[0]?.outcome);
    return task;
  }
  const status = ({ id: task }: { id: string }) => bench.queue.task(task).status;
  return { virtual, clock, bench, inUse, untilInUse, hold, status };
}

/** Leaves the task waiting for the approval of its Save. */
async function askToSaveNote(writer: ReturnType<Awaited<ReturnType<typeof start>>["openTask"]>) {
  await writer.call("app_open", { app: NOTES });
  await writer.call("screen_tap", { text: "New note" });
  await writer.call("screen_type", { text: "Half done", id: "title" });
  await writer.call("screen_tap", { text: "Save" });
  return writer;
}

describe.each(ROUTES)("through the %s", (route) => {
  test("a dark screen is woken and a swipe lock lifted, with no setting changed", async () => {
    const { virtual, call } = await start(route);
    await call("screen_read");
    virtual.power.awake = false;
    await call("app_current");
    const result = await call("screen_read");
    expect(result.summary).toContain('"Notes"');
    const journal = result.steps[0]?.actions.map(({ description }) => word(description));
    expect(journal).toEqual(["Wake the screen", "Dismiss the lock screen"]);
    expect([...virtual.ran("settings put"), ...virtual.ran("svc")]).toEqual([]);
  });

  test("a screen that goes off during a turn is woken again, and its lock screen is never read", async () => {
    const { virtual, openTask } = await start(route);
    const client = openTask();
    await client.call("screen_read");
    virtual.power.awake = false;
    virtual.power.awake = true;
    expect((await client.call("screen_read")).summary).toContain('"Notes"');
  });

  test("a PIN is a permission wait that does not light the screen again, and the approval survives it", async () => {
    const { virtual, ask, approve, bench } = await start(route);
    virtual.tasks.launch(NOTES);
    await ask("screen_tap", { text: "Ideas" });
    const waiting = await ask("screen_tap", { text: "Save" });
    virtual.lock.pin = "1234";
    virtual.power.awake = false;
    await ask("app_current");
    expect(await approve(waiting)).toMatchObject({
      status: "waiting_permission",
      remedy: expect.stringMatching(/PIN/),
    });

    virtual.power.awake = false;
    const checks = virtual.ran("dumpsys trust").length;
    await virtual.waitFor(() => virtual.ran("dumpsys trust").length > checks);
    await bench.queue.atRest(waiting.task.id);
    expect(virtual.power.awake).toBe(false);

    virtual.power.awake = true;
    virtual.lock.showing = false;
    await bench.until(() => bench.queue.task(waiting.task.id).status === "completed");
    expect(virtual.logged("note-saved")).toHaveLength(1);
  });

  test("a task's app is brought back as it was after another task's turn", async () => {
    const { virtual, openTask, call } = await start(route);
    const writer = await askToSaveNote(openTask());
    await call("app_open", { app: MESSAGES });
    expect((await writer.approve()).outcome).toBe("confirmed");
    expect(virtual.logged("note-saved")).toMatchObject([{ title: "Half done" }]);
    expect(virtual.ran("am force-stop")).toEqual([]);
  });

  test("a task's app is brought back also after another task's way through Settings", async () => {
    const { virtual, openTask, call } = await start(route, { profile: "api30" });
    const writer = await askToSaveNote(openTask());
    await call("bluetooth_set", { enabled: true });
    expect(virtual.tasks.top.app.packageName).not.toBe(NOTES);
    expect((await writer.approve()).outcome).toBe("confirmed");
    expect(virtual.logged("note-saved")).toMatchObject([{ title: "Half done" }]);
  });

  test("a real touch holds screen steps for 10 s after the last, and injected ones do not", async () => {
    const { virtual, clock, bench, inUse, untilInUse, status } = await kept(route);
    await bench.call("screen_tap", { text: "Notes" });
    expect([inUse(), clock.timerCount]).toEqual([false, 0]);

    virtual.finger.tap(5, 1200);
    await untilInUse();
    const task = await bench.call("screen_read");
    expect(task.status).toBe("waiting_device");
    expect((await bench.call("battery_get")).status).toBe("completed");
    clock.advance(6000);
    virtual.finger.tap(5, 1200);
    await bench.call("battery_get");
    clock.advance(9999);
    expect(inUse()).toBe(true);
    clock.advance(1);
    await bench.until(() => status(task) === "completed");
    expect([inUse(), clock.timerCount]).toEqual([false, 0]);
  });

  test("an incoming call holds them until 10 s after it has ended", async () => {
    const { virtual, clock, bench, inUse, status } = await kept(route);
    await bench.call("screen_read");
    virtual.calls.ring();
    await bench.call("battery_get");
    const task = await bench.call("screen_key", { key: "back" });
    expect(task.status).toBe("waiting_device");
    const pass = async (milliseconds: number) => {
      clock.advance(milliseconds);
      await bench.call("app_current");
      await bench.call("app_current");
    };
    virtual.calls.answer();
    await pass(2000);
    await pass(12_000);
    expect(inUse()).toBe(true);
    virtual.calls.hangUp();
    await pass(2000);
    expect(virtual.logged("key")).toEqual([]);
    await pass(12_000);
    await bench.until(() => status(task) === "completed");
  });
});

test("one tap is noticed on Android 9, whose getevent buffers what goes to a pipe", async () => {
  const { virtual, inUse, untilInUse } = await kept("shell", { profile: "api28" });
  virtual.finger.tap(5, 1200);
  await untilInUse();
  expect(inUse()).toBe(true);
});

test("an unlock with no touch wakes every task behind the PIN, by one stream that then ends", async () => {
  // The queue's time stands still, so no task tries again by itself.
  const { virtual, clock, bench, status } = await kept("helper", {}, new ManualClock());
  virtual.lock.pin = "1234";
  virtual.power.awake = false;
  const tasks = [await bench.call("screen_read"), await bench.call("screen_read")];
  await virtual.waitFor(() => virtual.ran("logcat").length > 0);
  expect(tasks.map(status)).toEqual(["waiting_permission", "waiting_permission"]);
  virtual.power.awake = true;
  virtual.lock.showing = false;
  await bench.until(() => tasks.every((task) => status(task) === "completed"));
  expect([virtual.ran("logcat").length, clock.timerCount]).toEqual([1, 0]);
});

test("the installation is in the trail, and later one-step tasks open no stream", async () => {
  const { call, virtual } = await start("helper");
  const first = await call("screen_read");
  expect(first.steps[0]?.actions).toMatchObject([{ description: { key: "driver.install" }, state: "sent" }]);
  const before = virtual.companion.requests.snapshot ?? 0;
  expect((await call("screen_read")).roundTrips).toBe(0);
  expect(virtual.companion.requests.snapshot).toBe(before + 1);
});

test("while a task holds the screen it is kept awake and named, and its Stop button stops it", async () => {
  const { virtual, clock, bench, hold, status } = await kept("helper");
  const task = await hold();
  clock.advance(250);
  await virtual.waitFor(() => virtual.companion.notice && virtual.power.wakeLocks.size > 0);
  expect(virtual.companion.notice).toMatchObject({ title: "Tidy the notes", stopLabel: "Hentikan" });
  virtual.companion.pressStop();
  await bench.until(() => status(task) === "stopped");
  await virtual.waitFor(() => !virtual.companion.notice && virtual.power.wakeLocks.size === 0);
  expect(clock.timerCount).toBe(0);
});

test("without the helper, a long turn pokes the screen and notices a call", async () => {
  const { virtual, clock, hold, untilInUse } = await kept("shell");
  await hold();
  clock.advance(8250);
  await virtual.waitFor(() => virtual.ran("input keyevent 0").length === 1);
  virtual.calls.ring();
  clock.advance(2000);
  await untilInUse();
});
