import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { word } from "../../../core/contract/message.ts";
import { ManualClock } from "../../support/clock.ts";
import { startTools } from "../../support/tools.ts";
import { hurried } from "./data/hurried.ts";

test.for(["api28", "api34", "api36"] as const)("on %s, the ringer goes silent and comes back", async (profile) => {
  const { virtual, call, undo } = await startTools({ profile });
  const done = await call("ringer_set", { mode: "silent" });
  expect([done.outcome, virtual.audio.ringer], done.summary ?? "").toEqual(["confirmed", "SILENT"]);
  expect(done.preview?.warnings).toEqual(profile === "api36" ? [] : [expect.stringContaining("volume panel")]);
  expect(virtual.logged("tap")).toHaveLength(profile === "api36" ? 0 : 2);
  expect((await undo(done)).outcome).toBe("confirmed");
  expect([virtual.audio.ringer, virtual.audio.volumes.ring]).toEqual(["NORMAL", 5]);
});

test("the way through the volume panel waits for a person who is using the phone, and a command does not", async () => {
  const clock = new ManualClock();
  const { virtual, bench, phones, call, approve } = await startTools({}, { clock });
  await virtual.waitFor(() => virtual.ran("getevent").length > 0);
  virtual.finger.tap(5, 1200);
  await vi.waitFor(() => expect(phones.status(virtual.serial).inUse).toBe(true));
  expect((await call("ringer_set", { mode: "vibrate" })).status).toBe("completed");
  const asked = await approve(await call("ringer_set", { mode: "silent" }, { approve: false }));
  const granted = await bench.call("ringer_set", { mode: "silent" }, { grants: [{ risks: ["change"] }] });
  expect([asked.status, granted.status, virtual.audio.panel]).toEqual(["waiting_device", "waiting_device", undefined]);
  clock.advance(10_000);
  await virtual.waitFor(() => virtual.audio.ringer === "SILENT");
});

test.for(["api34", "api36"] as const)("on %s, a ringer that is normal takes a level for a time", async (profile) => {
  const clock = new ManualClock();
  const { virtual, call } = await startTools({ profile }, { clock });
  const done = await call("ringer_set", { mode: "normal", level: 2, minutes: 5 });
  expect([virtual.audio.volumes.ring, done.outcome, done.cards]).toEqual([2, "confirmed", 1]);
  expect(done.preview).toMatchObject({ before: "normal (volume 5 of 7)", after: "normal (volume 2 of 7)" });
  clock.advance(5 * 60_000);
  await virtual.waitFor(() => virtual.audio.volumes.ring === 5);
});

test("a mode that this Android lacks gets no card", async () => {
  const { call } = await startTools({ profile: "api30" });
  expect(await call("dark_mode_set", { mode: "bedtime" })).toMatchObject({
    cards: 0,
    summary: expect.stringContaining("API level 33"),
  });
  expect((await call("dark_mode_set", { mode: "scheduled" })).outcome).toBe("confirmed");
});

test("Android 8 says before any card that it cannot be made silent", async () => {
  const { virtual: old, call } = await startTools({ profile: "api26" });
  const refused = { cards: 0, summary: expect.stringContaining("Use vibrate") };
  expect(await call("ringer_set", { mode: "silent" })).toMatchObject(refused);
  old.audio.ringer = "SILENT";
  expect(await call("ringer_set", { mode: "normal", minutes: 5 })).toMatchObject(refused);
  await call("ringer_set", { mode: "normal" });
  expect([old.audio.ringer, old.audio.volumes.ring]).toEqual(["NORMAL", 4]);
});

test("a ringer that Do Not Disturb holds is left alone, with the cause", async () => {
  const { virtual, call } = await startTools({}, { clock: hurried() });
  virtual.dnd.mode = "alarms";
  const done = await call("ringer_set", { mode: "vibrate" });
  expect(done).toMatchObject({ status: "failed", summary: expect.stringContaining("Do Not Disturb") });
  expect(virtual.logged("tap")).toEqual([]);
});

test("a brightness that is only stored is not confirmed", async () => {
  const { virtual, call } = await startTools({}, { clock: hurried() });
  const stdout = "   mUseAutoBrightness=false\n  mCurrentScreenBrightness=0.39763778\n";
  virtual.faults.inject({ on: "dumpsys display", kind: "refuse", stdout, times: 1000 });
  expect(await call("brightness_set", { level: 200 })).toMatchObject({ outcome: "unconfirmed" });
  expect(await call("brightness_set", { level: 102 })).toMatchObject({ outcome: "confirmed" });
});

test("a timed change that cannot be confirmed is still put back", async () => {
  const clock = new ManualClock();
  const { virtual, call } = await startTools({ profile: "api28" }, { clock });
  expect((await call("location_set", { enabled: false, minutes: 5 })).outcome).toBe("unconfirmed");
  expect(virtual.connectivity.location).toBe(false);
  clock.advance(5 * 60_000);
  await virtual.waitFor(() => virtual.connectivity.location);
});

test("a timed torch goes off by itself", async () => {
  const clock = new ManualClock();
  const { virtual, say } = await startTools({}, { clock });
  expect((await say("nyalakan senter selama 5 menit")).summary).toBe("Torch is now on, for 5 minutes.");
  clock.advance(5 * 60_000);
  await virtual.waitFor(() => !virtual.display.torch && !virtual.ui.shadeOpen);
  expect(virtual.logged("torch")).toMatchObject([{ enabled: true }, { enabled: false }]);
});

test("battery saver warns while charging, and says why it stayed off", async () => {
  const { call } = await startTools();
  expect(await call("battery_saver_set", { enabled: true })).toMatchObject({
    status: "failed",
    preview: { warnings: [expect.stringContaining("while the phone has power")] },
    summary: expect.stringMatching(/shows off\. .*unplug it/),
  });
});

test("an app is exempted from Doze by its name, and one that is missing gets no card", async () => {
  const { virtual, say, call } = await startTools();
  expect((await say("exempt Notes from battery optimisation")).outcome).toBe("confirmed");
  expect([...virtual.system.dozeExempt]).toEqual(["com.example.android.notepad"]);
  const missing = await call("doze_set", { app: "com.example.android.note", exempt: true });
  expect(missing).toMatchObject({ cards: 0, summary: expect.stringContaining("not installed") });
});

test("a size that Android would clamp is refused before any card", async () => {
  const { call } = await startTools();
  expect(await call("resolution_set", { width: 100, height: 800 })).toMatchObject({
    cards: 0,
    summary: expect.stringContaining("from 200 pixels"),
  });
  expect((await call("resolution_set", { width: 720 })).summary).toContain("Give width and height");
});

test("a stop ends the wait for a restart, which is then sent and not confirmed", async () => {
  const { virtual, bench, call } = await startTools();
  virtual.system.rebootMs = 600_000;
  const { task } = await call("phone_restart", {}, { approve: false });
  const ended = bench.approve(task);
  await virtual.waitFor(() => virtual.connection === "unplugged");
  bench.queue.stop(task.id);
  expect((await ended).status).toBe("stopped");
  expect([bench.steps(task)[0]?.outcome, virtual.logged("reboot").length]).toEqual(["unconfirmed", 1]);
});

test("the health check names what is wrong, in one round trip", async () => {
  const { virtual, call } = await startTools();
  virtual.props.values.set("ro.build.version.security_patch", new Date().toISOString().slice(0, 10));
  expect((await call("health_check")).summary).toMatch(/^Nothing needs attention\. Battery 85% at 26.2 °C/);
  Object.assign(virtual.battery, { level: 9, plugged: undefined, temperature: 470 });
  virtual.storage.usedKilobytes = virtual.storage.totalKilobytes - 1000;
  await virtual.files.writeFile("/proc/meminfo", "MemTotal: 4000000 kB\nMemAvailable: 100000 kB\n");
  virtual.connectivity.airplane = true;
  virtual.props.values.set("ro.build.version.security_patch", "2020-01-05");
  expect(await call("health_check")).toMatchObject({
    output: { concerns: ["low_battery", "hot", "low_storage", "low_memory", "offline", "old_patch"] },
    roundTrips: 1,
  });
});

test("the log is paged, and its text is only ever text", async () => {
  const { virtual, call } = await startTools();
  const odd = `'"$(reboot)* 😀 Permission Denial: x`;
  for (let at = 1; at <= 50; at++) virtual.logs.write("E", "Shop", `${at} ${odd}\n01-01 00:00:00.000 1 1 F Forged: x`);
  const page = await call("log_read", { text: odd, offset: 20, limit: 2 });
  expect(page.output).toMatchObject({
    total: 50,
    nextOffset: 22,
    items: [{ message: `30 ${odd}` }, { message: `29 ${odd}` }],
  });
  expect(page.summary).toContain("showing 21 to 22 of 50");
  expect((await call("log_read", { tag: "Forged" })).output).toMatchObject({ total: 0 });
  expect(virtual.logged("reboot")).toEqual([]);
});

test.for(["screen_record", "bugreport_save"])("%s saves only a new file inside the task's folder", async (name) => {
  const { virtual, bench, call, folder } = await startTools();
  writeFileSync(join(folder, "taken"), "mine");
  expect((await call(name, { file: "../out" })).summary).toContain("is outside");
  expect((await call(name, { file: "taken" })).summary).toContain("already exists");
  const { summary } = await bench.call(name);
  expect(summary && word(summary)).toContain("no folder");
  expect([virtual.ran("screenrecord"), virtual.ran("bugreportz")]).toEqual([[], []]);
  expect(await call(name)).toMatchObject({ status: "completed", cards: 1 });
  expect(readdirSync(folder).sort()).toEqual([expect.stringMatching(/^\w+-\d{8}T\d{6}Z\.(mp4|zip)$/), "taken"]);
});

test.for([
  ["screen_record", "screenrecord", { seconds: 10 }],
  ["bugreport_save", "bugreportz", { percent: 100 }],
] as const)("%s shows progress, blocks nobody, and a stop leaves no file", async ([name, program, progress]) => {
  const { virtual, bench, call, folder } = await startTools();
  const { reached } = virtual.faults.inject({ on: program, kind: "hang-reply" });
  const { task } = await call(name, {}, { approve: false });
  const ended = bench.approve(task);
  await reached;
  expect((await call("dnd_set", { mode: "alarms" })).status).toBe("completed");
  await expect.poll(() => bench.queue.progress(task.id)?.values).toMatchObject(progress);
  bench.queue.stop(task.id);
  expect((await ended).status).toBe("stopped");
  expect(bench.steps(task)[0]?.outcome).toBe("failed");
  expect([readdirSync(folder), await virtual.files.readdir("/data/local/tmp")]).toEqual([[], []]);
});

test("a failed report, and a recording that is no video, save nothing", async () => {
  const { virtual, call, folder } = await startTools();
  virtual.faults.inject({ on: "bugreportz", kind: "refuse", stdout: "FAIL:Could not create zip file\n", exitCode: 0 });
  expect((await call("bugreport_save")).summary).toContain("Could not create zip file");
  virtual.table.add({ screenrecord: (args) => virtual.files.writeFile(args.at(-1) ?? "", "") });
  expect((await call("screen_record")).summary).toContain("no mp4 file");
  expect(readdirSync(folder)).toEqual([]);
});

test("a raw command from an agent always asks, and shows what is hidden in it", async () => {
  const { virtual, bench, call } = await startTools();
  const task = await bench.call("shell_run", { command: "reboot" }, { principal: { kind: "agent", name: "bot" } });
  expect(bench.approval(task).causes).toContain("always");
  const { preview } = await call("shell_run", { command: "reboot #\recho hi\u202e" }, { approve: false });
  expect(preview?.after).toBe("reboot #\\u{d}echo hi\\u{202e}");
  expect(virtual.logged("reboot")).toEqual([]);
});

test("a raw command's refusal is its result and is never retried, and long output is cut", async () => {
  const { virtual, call } = await startTools();
  virtual.faults.inject({ on: "wm size", kind: "refuse", stderr: "Permission Denial: no\n", exitCode: 255 });
  expect(await call("shell_run", { command: "svc nfc enable; wm size" })).toMatchObject({
    status: "failed",
    output: { exitCode: 255, stderr: "Permission Denial: no\n" },
  });
  expect(virtual.ran("svc")).toHaveLength(1);
  const long = await call("shell_run", { command: "seq 1 9000" });
  expect(long.output).toMatchObject({ truncated: true, stdout: expect.stringMatching(/^1\n[\d\n]{19998}$/) });
});
