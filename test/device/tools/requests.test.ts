import { expect, test } from "vitest";
import { createReader } from "../../../core/agent/reader/reader.ts";
import { word } from "../../../core/contract/message.ts";
import { catalogue } from "../../../device/tools/catalogue.ts";
import { taskFor } from "../../core/agent/reader/bench.ts";

const reader = createReader(catalogue);

test.for<[string, string, object?]>([
  ["put my phone on silent", "ringer_set", { mode: "silent" }],
  ["vibrate mode for 2 hours", "ringer_set", { mode: "vibrate", minutes: 120 }],
  ["matikan mode senyap", "ringer_set", { mode: "normal" }],
  ["turn off data", "mobile_data_set", { enabled: false }],
  ["nyalain paket data", "mobile_data_set", { enabled: true }],
  ["flight mode on for an hour", "airplane_set", { enabled: true, minutes: 60 }],
  ["turn on the GPS", "location_set", { enabled: true }],
  ["is location on?", "location_get"],
  ["turn on the wifi hotspot", "hotspot_set", { enabled: true }],
  ["connect to wifi Office 5G with secret office", "wifi_join", { ssid: "Office 5G", secret: "office" }],
  ["is the internet working?", "connectivity_check"],
  ["turn on auto-rotate", "rotation_set", { mode: "auto" }],
  ["matikan rotasi otomatis", "rotation_set", { mode: "portrait" }],
  ["turn off rotation lock", "rotation_set", { mode: "auto" }],
  ["rotate the screen to landscape", "rotation_set", { mode: "landscape" }],
  ["switch to dark mode", "dark_mode_set", { mode: "on" }],
  ["pakai mode terang", "dark_mode_set", { mode: "off" }],
  ["set screen timeout to 5 minutes", "timeout_set", { seconds: 300 }],
  ["set screen timeout to 10 minutes for an hour", "timeout_set", { seconds: 600, minutes: 60 }],
  ["set animation scale to 0.5", "animations_set", { scale: 0.5 }],
  ["make the text bigger", "font_size_set", { direction: "up" }],
  ["set text size to 150%", "font_size_set", { percent: 150 }],
  ["set the resolution to 720x1600", "resolution_set", { width: 720, height: 1600 }],
  ["reset the density", "density_set", { reset: true }],
  ["aktifkan hemat baterai", "battery_saver_set", { enabled: true }],
  ["keep the screen on", "stay_awake_set", { mode: "on" }],
  ["flashlight on", "torch_set", { enabled: true }],
  ["lock my phone", "screen_power_set", { awake: false }],
  ["wake up the phone", "screen_power_set", { awake: true }],
  ["reboot my phone", "phone_restart"],
  ["restart hp", "phone_restart"],
  ["what android version is this?", "device_get"],
  ["how is my phone doing?", "health_check"],
  ["show errors in the log", "log_read", { level: "error" }],
  ["did anything crash?", "crash_list"],
  ["rekam layar 1 menit", "screen_record", { seconds: 60 }],
  ["adb shell ls -l /sdcard", "shell_run", { command: "ls -l /sdcard" }],
])("“%s” is %s", async ([request, tool, input = {}]) => {
  expect(await taskFor(request, reader).next()).toEqual(
    expect.objectContaining({ kind: "step", call: { tool, input } }),
  );
});

test("“5 menit lagi” is a later time, so nothing changes now", async () => {
  expect(await taskFor("matikan wifi 5 menit lagi", reader).run()).toMatch(/^! /);
  expect(await taskFor("matikan wifi selama 5 menit lagi", reader).run()).toBe("wifi_set enabled=false minutes=5");
});

test.for(["open notes later", "buat folder Dokumen/Kuitansi nanti malam", "telepon Budi belum", "call Budi tonight"])(
  "in “%s” the last words are no part of a name, so nothing runs",
  async (request) => expect(await taskFor(request, reader).run()).toMatch(/^! /),
);

test.for(["Later", "Maybe later", "Nanti saja", "While using the app", "Saat aplikasi digunakan"])(
  "the button %s can be named",
  async (label) => {
    expect(await taskFor(`tap ${label}`, reader).run()).toBe(`screen_tap text=${label}`);
  },
);

test("readings that differ only in how the words are split are told apart", async () => {
  const asked = await taskFor("message Budi on WhatsApp saying hi", reader).next();
  const choices = asked.kind === "question" ? (asked.choices ?? []).map((choice) => word(choice)) : [];
  expect(choices.length).toBeGreaterThan(2);
  expect(new Set(choices).size).toBe(choices.length);
});
