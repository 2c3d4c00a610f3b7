import { expect, test } from "vitest";
import { systemClock } from "../../../core/contract/clock.ts";
import { word } from "../../../core/contract/message.ts";
import type { Prepared } from "../../../core/contract/tool.ts";
import type { Phone } from "../../../device/phones/phone.ts";
import { ScreenDriver } from "../../../device/screen/driver/driver.ts";
import { catalogue } from "../../../device/tools/catalogue.ts";
import { connectBehindRealAdb } from "../../support/adb.ts";
import { ManualClock } from "../../support/clock.ts";
import { startTools } from "../../support/tools.ts";

test.for(["api28", "api34"] as const)("on %s the card says whether Settings will be opened", async (profile) => {
  const { call } = await startTools({ profile });
  const { preview } = await call("dnd_set", { mode: "priority" }, { approve: false });
  expect(preview?.warnings.join().includes("open Settings")).toBe(profile === "api28");
});

test("a timed change shows both states, and is put back when its time is up", async () => {
  const clock = new ManualClock();
  const { virtual, say } = await startTools({}, { clock });
  virtual.dnd.mode = "alarms";
  expect(await say("siapkan mode rapat")).toMatchObject({
    summary: "Do Not Disturb is now on (priority only), for 30 minutes.",
    preview: { target: "Do Not Disturb", before: "on (alarms only)", after: "on (priority only)" },
  });
  clock.advance(30 * 60_000);
  await virtual.waitFor(() => virtual.dnd.mode === "alarms");
  expect(virtual.ran("cmd notification")).toEqual([
    "cmd notification set_dnd priority",
    "cmd notification set_dnd alarms",
  ]);
});

test("automatic brightness may drift under an approval, and comes back after a timed level", async () => {
  const clock = new ManualClock();
  const { virtual, call, approve } = await startTools({}, { clock });
  virtual.settings.put("system", "screen_brightness_mode", 1);
  const asked = await call("brightness_set", { percent: 100, minutes: 5 }, { approve: false });
  expect(asked.preview).toMatchObject({ before: "automatic", warnings: ["This turns automatic brightness off."] });
  virtual.display.brightness = 60;
  expect(await approve(asked)).toMatchObject({ status: "completed", output: { level: 255, automatic: false } });
  clock.advance(5 * 60_000);
  await virtual.waitFor(() => virtual.settings.get("system", "screen_brightness_mode") === "1");
  expect(virtual.display.brightness).toBe(60);
});

test("a state that has changed under an approval gets a new card, and one that is already right sends nothing", async () => {
  const { virtual, call, approve } = await startTools();
  const asked = await call("wifi_set", { enabled: false }, { approve: false });
  virtual.wifi.enabled = false;
  const again = await approve(asked);
  expect(again).toMatchObject({ status: "waiting_approval", preview: { effect: "Leave Wi-Fi as it is: already off" } });
  expect((await approve(again)).summary).toBe("Wi-Fi was already off.");
  expect(virtual.ran("svc")).toEqual([]);
});

test("what is already so asks all the same, and then sends nothing", async () => {
  const { call } = await startTools();
  const untouched = { cards: 1, summary: expect.stringContaining("already"), steps: [{ actions: [] }] };
  expect(await call("dnd_set", { mode: "off" })).toMatchObject(untouched);
  const input = { app: "pinboard", permission: "camera" };
  await call("permission_grant", input);
  expect(await call("permission_grant", input)).toMatchObject(untouched);
});

test("a slow radio is waited for", async () => {
  const { virtual, call } = await startTools();
  virtual.delays.radioMs = 150;
  expect((await call("bluetooth_set", { enabled: true })).outcome).toBe("confirmed");
  expect(virtual.bluetooth.enabled).toBe(true);
});

test("a change that the phone silently ignores has failed", async () => {
  const { virtual, call } = await startTools();
  virtual.dnd.mode = "none";
  expect(await call("volume_set", { percent: 40 })).toMatchObject({
    status: "failed",
    summary: "Media volume should be 40% (6 of 15), but the phone shows 0% (0 of 15).",
  });
});

test("a refusal waits with its remedy, and the same task goes on once it is lifted", async () => {
  const clock = new ManualClock();
  const { virtual, bench, call } = await startTools({ profile: "xiaomi" }, { clock });
  const stderr =
    "java.lang.SecurityException: Permission denial: writing to settings requires:android.permission.WRITE_SETTINGS";
  virtual.faults.inject({ on: "settings put", kind: "refuse", stdout: "", stderr, exitCode: 255 });
  const refused = await call("brightness_set", { level: 2000 });
  expect(refused.remedy).toContain("USB debugging (Security settings)");
  clock.advance(60_000);
  await bench.until(() => bench.queue.task(refused.task.id).status === "completed");
  expect(virtual.display.brightness).toBe(2000);
});

test("a lost reply is settled by reading, with no second command", async () => {
  const { virtual, call } = await startTools();
  virtual.faults.inject({ on: "cmd notification set_dnd", kind: "drop-reply" });
  expect((await call("dnd_set", { mode: "alarms" })).outcome).toBe("confirmed");
  expect(virtual.ran("cmd notification")).toHaveLength(1);
});

test("a dump that is refused or strange is never taken for a state", async () => {
  const { virtual, call } = await startTools();
  virtual.faults.inject({
    on: "dumpsys notification",
    kind: "refuse",
    stdout: "Something new\n",
    stderr: "",
    exitCode: 0,
  });
  expect(await call("dnd_get")).toMatchObject({ status: "failed", summary: expect.stringContaining("mZenMode") });
  virtual.faults.inject({
    on: "dumpsys audio",
    kind: "refuse",
    stdout: "Permission Denial: can't dump\n",
    stderr: "",
    exitCode: 0,
  });
  expect((await call("volume_get")).status).toBe("waiting_permission");
});

test("volumes move by at least a step, stay in the phone's range, and warn of vibration", async () => {
  const { virtual, call } = await startTools();
  await call("volume_set", { stream: "call", direction: "down", by: 1 });
  await call("volume_set", { stream: "alarm", percent: 0 });
  await call("volume_set", { percent: 1 });
  expect(virtual.audio.volumes).toMatchObject({ call: 4, alarm: 1, music: 1 });
  expect((await call("volume_set", { level: 16 })).summary).toMatch(/from 0 to 15 on this phone/);
  expect((await call("volume_set", { stream: "ring", percent: 0 })).preview?.warnings).toEqual([
    expect.stringContaining("vibrate"),
  ]);
  expect((await call("volume_set", { percent: 5, direction: "up" })).summary).toMatch(
    /one of percent, level and direction/,
  );
});

test("a reply withdraws the card, and the corrected step asks again", async () => {
  const { virtual, say, reply } = await startTools();
  const corrected = await reply(await say("volume 100", { approve: false }), "make it 20", { approve: false });
  expect(corrected).toMatchObject({ status: "waiting_approval", preview: { after: "20% (3 of 15)" } });
  expect((await reply(corrected, "yes")).status).toBe("waiting_clarification");
  expect(virtual.logged("volume")).toEqual([]);
});

test("the way through Settings ends where it began, and offers no mode that it cannot reach or restore", async () => {
  const { virtual, phone, call } = await startTools({ profile: "api28" });
  const front = () => phone.service(ScreenDriver).front();
  const before = await front();
  const [step] = (await call("dnd_set", { mode: "priority" })).steps;
  expect(step?.actions.map(({ description }) => word(description)).slice(-3)).toEqual([
    "Open the Settings page for Do Not Disturb",
    "Set Do Not Disturb to on (priority only)",
    "Go back from Settings",
  ]);
  expect([virtual.dnd.mode, await front()]).toEqual(["priority", before]);
  expect(await call("dnd_set", { mode: "alarms" })).toMatchObject({ status: "failed", cards: 0 });
  virtual.dnd.mode = "alarms";
  expect((await call("dnd_set", { mode: "off", minutes: 5 })).summary).toMatch(/from off to on \(alarms only\)/);
  expect(virtual.dnd.mode).toBe("alarms");
});

test("a Settings page that does not open fails the step, with nothing tapped", async () => {
  const { virtual, call } = await startTools({ profile: "api30" });
  const stdout = "Error: Activity not started, unable to resolve Intent { }\n";
  virtual.faults.inject({ on: "am start", kind: "refuse", stdout, stderr: "", exitCode: 0 });
  expect((await call("bluetooth_set", { enabled: true })).summary).toMatch(/neither a command nor a Settings page/);
  expect(virtual.bluetooth.enabled).toBe(false);
});

test("turning Wi-Fi off warns only where it may cut the link", async (context) => {
  const { phone, close } = await connectBehindRealAdb(context);
  context.onTestFinished(close);
  const warnings = async (on: Phone) => {
    const prepared = await catalogue
      .get("wifi_set")
      ?.prepare({ enabled: false }, { phone: on, clock: systemClock } as never);
    return (prepared as Prepared).preview.warnings?.map((warning) => word(warning));
  };
  expect(await warnings(phone)).toEqual([expect.stringContaining("may lose the phone")]);
  expect(await warnings((await startTools()).phone)).toEqual([]);
});
