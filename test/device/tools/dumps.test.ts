import { readFileSync } from "node:fs";
import { expect, type TestContext, test } from "vitest";
import { parseRotation } from "../../../device/tools/display/modes.ts";
import { parseDensity, parseFontSize, parseResolution } from "../../../device/tools/display/sizes.ts";
import { parseAnimations, parseTimeout } from "../../../device/tools/display/timing.ts";
import { parseLock } from "../../../device/tools/power/lock.ts";
import { parseSaver, parseStayAwake } from "../../../device/tools/power/switches.ts";
import { parsePaired } from "../../../device/tools/radios/bluetooth-devices.ts";
import { parseConnectivity } from "../../../device/tools/radios/connectivity.ts";
import { parseHotspot, parseMobileData } from "../../../device/tools/radios/switches.ts";
import { parseConnection, parseSaved, parseScan } from "../../../device/tools/radios/wifi-output.ts";
import { parseRinger } from "../../../device/tools/sound/ringer.ts";
import { parseDevice, parseRam } from "../../../device/tools/system/facts.ts";
import { crashesIn, parseLog } from "../../../device/tools/system/logcat.ts";
import { needCorpus } from "../../support/needs.ts";

type Parser = (output: string) => unknown;

/** Real outputs, one after the other. They must parse alike with LF and with CRLF. */
function parsed<Value>(context: TestContext, parse: (output: string) => Value, ...names: string[]) {
  const files = names.map((name) => readFileSync(needCorpus(context, `shell/${name}.txt`), "utf8"));
  const text = files.join("\n").replaceAll("\r\n", "\n");
  expect(parse(text.replaceAll("\n", "\r\n"))).toEqual(parse(text));
  return parse(text);
}

const WINDOW_DUMPS = [..."26 28 29 30 31 33 34 35 36".split(" ").map((api) => `api${api}`), "with-popup"];
const FULL_HD = { width: 1080, height: 1920 };

test.for<[string, Parser, unknown]>([
  ["dumpsys-audio.android10-pixel", parseRinger, { mode: "normal", level: 5, max: 7, canSilence: false }],
  ["dumpsys-audio.phone-with-bluetooth", parseRinger, { mode: "normal", level: 4, max: 7, canSilence: false }],
  ["dumpsys-wifi.android10-pixel", parseConnection, null],
  ["dumpsys-window.android10-pixel", parseRotation, "portrait"],
  ["dumpsys-power.android10-pixel", parseTimeout, { seconds: 30, policyLimitSeconds: null }],
  ["dumpsys-power.android10-pixel", parseStayAwake, "on"],
  ["dumpsys-power.android10-pixel", (dump) => parseSaver(`${dump}\nlow_power=0`), { enabled: false, pluggedIn: true }],
  ["wm-size.plain", parseResolution, { ...FULL_HD, panel: FULL_HD }],
  ["wm-size.override", parseResolution, { width: 480, height: 1024, panel: FULL_HD }],
  ["wm-density.override", parseDensity, { dpi: 160, panelDpi: 480 }],
  ...WINDOW_DUMPS.flatMap((name): [string, Parser, unknown][] => [
    [`dumpsys-window-windows.${name}`, parseFontSize, { percent: 100 }],
    [`dumpsys-window-windows.${name}`, parseAnimations, { window: 1, transition: 1, animator: 1 }],
  ]),
])("%s is read by %o", ([name, parse, expected], context) => {
  expect(parsed(context, parse, name)).toEqual(expected);
});

test("a Pixel's lock", (context) => {
  const lock = parsed(context, parseLock, "dumpsys-power.android10-pixel", "dumpsys-window.android10-pixel");
  expect(lock).toEqual({ awake: true, locked: false, needsCredential: false });
});

test.for([
  [
    "android10-pixel",
    { manufacturer: "Google", model: "Pixel", apiLevel: 29, securityPatch: "2019-10-06", locale: "en-US" },
  ],
  [
    "android13-motorola-edge20",
    { model: "motorola edge 20", release: "13", build: "T1RGS33.135-109-9-1", locale: "pt-BR" },
  ],
  [
    "android4.0-asus-tf201",
    { model: "TF201", release: "4.0.3", apiLevel: 15, securityPatch: null, abi: "armeabi-v7a" },
  ],
] as const)("the facts of %s, without its serial number", ([name, expected], context) => {
  const facts = parsed(context, parseDevice, `getprop.${name}`);
  expect(facts).toMatchObject({ ...expected, carriers: [] });
  expect(JSON.stringify(facts)).not.toContain("0123456789ABCDEF");
});

test.for([
  ["-brief.android4.3-galaxy-nexus", 9, null, "warning", "ActivityManager", 380, "Permission denied: check"],
  ["-time.android4.3-galaxy-nexus", 9, "07-19 13:29:22.804", "warning", "ActivityManager", 380, "Permission denied"],
  ["-long.api31-emulator", 46, "03-25 23:53:27.339", "debug", "EGL_emulation", 747, "app_time_stats: avg=610.64ms"],
  ["-threadtime-uid.android14-emulator", 26, "12-26 16:18:03.038", "info", "lowmemorykiller", 155, "Using psi"],
  ["-threadtime.android7.1-emulator", 115, "10-09 18:08:38.778", "debug", "DhcpClient", 1789, "Receive thread started"],
  [".huawei-p10", 4, "02-06 11:22:50.508", "info", "QosMonitor", 1301, "postEventFromNative: msg=100,arg1=4,arg2=9"],
] as const)("logcat%s", ([name, count, time, level, tag, pid, start], context) => {
  const entries = parsed(context, parseLog, `logcat${name}`);
  expect(entries).toHaveLength(count);
  expect(entries[0]).toEqual({ time, level, tag, pid, message: expect.stringMatching(`^${start}`) });
  expect(entries.some(({ message }) => message.includes("\n"))).toBe(name.includes("long"));
  // Stack traces of StrictMode are no crashes.
  expect(crashesIn(entries)).toEqual([]);
});

test("crashes of each kind, with two written at once", () => {
  const log = [
    "10 10 E AndroidRuntime: FATAL EXCEPTION: main",
    "20 20 E AndroidRuntime: FATAL EXCEPTION: worker",
    "20 20 E AndroidRuntime: Process: org.example.b, PID: 20",
    "10 10 E AndroidRuntime: Process: org.example.a:sync, PID: 10",
    "10 10 E AndroidRuntime: java.lang.Error: a",
    "20 20 E AndroidRuntime: java.lang.Error: b",
    "30 30 F DEBUG   : *** *** *** *** *** *** *** ***",
    "30 30 F DEBUG   : pid: 29, tid: 29, name: example.c  >>> org.example.c <<<",
    "30 30 F DEBUG   : signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0",
    "40 41 I am_anr  : [0,39,org.example.d,550026822,Input dispatching timed out (a, b)]",
  ].map((line) => `01-02 03:04:05.678 ${line}\n`);
  expect(crashesIn(parseLog(log.join(""))).map(({ kind, process, cause }) => [kind, process, cause])).toEqual([
    ["exception", "org.example.a:sync", "java.lang.Error: a"],
    ["exception", "org.example.b", "java.lang.Error: b"],
    ["native", "org.example.c", "signal 11 (SIGSEGV), code 1 (SEGV_MAPERR), fault addr 0x0"],
    ["not_responding", "org.example.d", "Input dispatching timed out (a, b)"],
  ]);
});

test("each card of a phone with two has its own switch for data", () => {
  const settings = "mobile_data=1\nmobile_data2=0\nmulti_sim_data_call=2\n";
  expect(parseMobileData(`${settings}slots=ABSENT,LOADED`)).toEqual({ enabled: false, hasSim: true });
  expect(parseMobileData(`${settings}slots=ABSENT`)).toEqual({ enabled: true, hasSim: false });
});

test("sharing by USB is no hotspot, and Android 8 prints its rotation as numbers", () => {
  const sharing = (name: string) => parseHotspot(`  Tether state:\n    ${name} - TetheredState - lastError = 0\n`);
  expect(["rndis0", "bt-pan", "swlan0", "ap0", "ap_br_wlan2"].map(sharing)).toEqual([false, false, true, true, true]);
  expect(parseRotation("    mUserRotationMode=1 mUserRotation=3 mAllowAllRotations=-1")).toBe("reverse_landscape");
});

test("a scan with no padding, old results and hidden networks", () => {
  const table = [
    "      BSSID              Frequency      RSSI           Age(sec)     SSID      Flags",
    "    02:00:00:00:00:01       2417        -65            >1000.0    My [net]    [RSN-SAE-CCMP-128][ESS]",
    "    02:00:00:00:00:02       5745    -40(0:-42/1:-45)   407.473    My [net]    [RSN-SAE-CCMP-128][ESS]",
    "    02:00:00:00:00:03       2412        -30            >1000.0        [ESS]",
  ];
  expect(parseScan(table.join("\n"))).toEqual({
    networks: [{ ssid: "My [net]", signalDbm: -40, frequencyMHz: 5745, security: "wpa3" }],
    newestSeconds: 407.473,
  });
});

const PARSERS = {
  ...{ parseRotation, parseDensity, parseFontSize, parseResolution, parseAnimations, parseTimeout, parseLock },
  ...{ parseSaver, parseStayAwake, parsePaired, parseConnectivity, parseHotspot, parseMobileData, parseConnection },
  ...{ parseSaved, parseScan, parseRinger, parseDevice, parseRam, parseLog },
};

test.for(Object.entries<Parser>(PARSERS))("%s takes nothing strange for a value", ([, parse]) => {
  expect(() => parse("Something new\n")).toThrow(/not recognised/);
  // An empty log is a log.
  if (parse !== parseLog) expect(() => parse("")).toThrow(/not recognised/);
});
