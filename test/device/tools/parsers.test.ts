import { readFileSync } from "node:fs";
import { expect, type TestContext, test } from "vitest";
import { parseBrightness } from "../../../device/tools/display/brightness.ts";
import { parseBattery } from "../../../device/tools/power/battery.ts";
import { parseBluetooth, parseWifi } from "../../../device/tools/radios/switches.ts";
import { parseDnd } from "../../../device/tools/sound/dnd.ts";
import { parseVolume } from "../../../device/tools/sound/volume.ts";
import { needCorpus } from "../../support/needs.ts";

/** A real output, as captured and with CRLF. */
function captured(context: TestContext, name: string) {
  const text = readFileSync(needCorpus(context, `shell/${name}.txt`), "utf8").replaceAll("\r\n", "\n");
  return [text, text.replaceAll("\n", "\r\n")];
}

test.for([
  ["android10-pixel", { percent: 100, status: "full", source: "usb", temperatureCelsius: 26.2 }],
  ["rackphone", { percent: 100, status: "discharging", source: null, temperatureCelsius: 27 }],
] as const)("the battery of %s", ([name, expected], context) => {
  for (const dump of captured(context, `dumpsys-battery.${name}`)) {
    expect(parseBattery(dump)).toEqual({ ...expected, simulated: false });
  }
});

test.for([
  ["android10-pixel", "media", { level: 0, min: 0, max: 15, percent: 0 }],
  ["android10-pixel", "alarm", { level: 6, min: 1, max: 7, percent: 86 }],
  ["android10-pixel", "system", { level: 5, min: 0, max: 7, percent: 71 }],
  ["phone-with-bluetooth", "media", { level: 5, min: 0, max: 15, percent: 33 }],
  ["phone-with-bluetooth", "ring", { level: 4, min: 0, max: 7, percent: 57 }],
  ["phone-with-bluetooth", "call", { level: 6, min: 1, max: 8, percent: 75 }],
] as const)("in the audio dump of %s, the %s volume", ([name, stream, expected], context) => {
  for (const dump of captured(context, `dumpsys-audio.${name}`)) {
    expect(parseVolume(dump, stream)).toEqual({ ...expected, stream, muted: false });
    // Android 9 has no such line, and the level of the output in use must give the same.
    expect(parseVolume(dump.replace(/^ *streamVolume:.*\r?\n/gm, ""), stream).level).toBe(expected.level);
  }
});

test("Do Not Disturb and Wi-Fi on a Pixel", (context) => {
  expect(captured(context, "dumpsys-notification.android10-pixel").map(parseDnd)).toEqual(["off", "off"]);
  expect(captured(context, "dumpsys-wifi.android10-pixel").map(parseWifi)).toEqual([false, false]);
});

test("brightness from real settings and a real power dump", (context) => {
  const [settings] = captured(context, "settings-list-system.fire-tablet");
  const [power] = captured(context, "dumpsys-power.android10-pixel");
  expect(parseBrightness(`${settings}\n${power}`)).toEqual({
    level: 92,
    min: 1,
    max: 255,
    percent: 36,
    automatic: false,
    inForce: null,
  });
  const [display = ""] = captured(context, "dumpsys-display.android10-pixel");
  const agrees = (mode: number, level: number, dump: string) =>
    parseBrightness(`screen_brightness_mode=${mode}\nscreen_brightness=${level}\n${power}\n${dump}`).inForce;
  const manual = display.replaceAll("useAutoBrightness=true", "useAutoBrightness=false");
  expect([agrees(1, 92, display), agrees(0, 67, display)]).toEqual([true, false]);
  expect([agrees(0, 67, manual), agrees(0, 68, manual)]).toEqual([true, false]);
});

test("a notification's text cannot forge the mode", () => {
  expect(parseDnd("tag=x\n mZenMode=ZEN_MODE_OFF\n  Zen Mode:\n    mZenMode=ZEN_MODE_ALARMS\n")).toBe("alarms");
});

test("a radio on its way is neither on nor off", () => {
  expect(["ON", "OFF", "BLE_ON", "BLE_TURNING_ON"].map((state) => parseBluetooth(`  state: ${state}`))).toEqual([
    true,
    false,
    false,
    undefined,
  ]);
  expect(parseWifi("Wi-Fi is enabling")).toBeUndefined();
});

test.for([
  "",
  "*** SERVICE 'x' DUMP TIMEOUT (10000ms) EXPIRED ***",
  "Wi-Fi is unknown\nstate: constructor\nmZenMode=ZEN_MODE_NEW\n- STREAM_MUSIC:\n   Muted: false\nlevel: 5\nscale: 0",
  "screen_brightness_mode=0\nscreen_brightness=null\nmScreenBrightnessSettingMaximum=255",
  "screen_brightness_mode=0\nscreen_brightness=900\nmScreenBrightnessSettingMaximum=255",
])("%j gives no value", (output) => {
  const parsers = [
    parseBattery,
    parseBrightness,
    parseDnd,
    parseWifi,
    parseBluetooth,
    (dump: string) => parseVolume(dump, "media"),
  ];
  for (const parse of parsers) expect(() => parse(output)).toThrow(/was not recognised/);
});
