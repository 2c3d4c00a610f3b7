import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { VirtualPhone } from "../../../device/virtual/phone.ts";

const out = async (phone, line) => (await phone.shell.exec(line)).stdout;

describe("the shell", () => {
  const phone = new VirtualPhone();

  test.each([
    ["nothing", { stderr: "/system/bin/sh: nothing: inaccessible or not found\n", exitCode: 127 }],
    ["jq .", { stderr: "/system/bin/sh: jq: inaccessible or not found\n", exitCode: 127 }],
    ["cmd nothing", { stderr: "cmd: Can't find service: nothing\n", exitCode: 20 }],
    ["dumpsys nothing", { stderr: "Can't find service: nothing\n", exitCode: 0 }],
    ["cmd clipboard get text", { stderr: "No shell command implementation.\n", exitCode: 0 }],
    ["pm nothing", { stdout: "Unknown command: nothing\n", exitCode: 255 }],
    ["cmd audio nothing", { stdout: "", stderr: "", exitCode: 0 }],
    ["input nothing", { stdout: "Unknown command: nothing\n", exitCode: 0 }],
    ["media volume --get", { exitCode: 127 }],
  ])("fails `%s` as Android does", async (line, result) => {
    expect(await phone.shell.exec(line)).toMatchObject(result);
  });

  test("gives a program the same words in a plain line and in a script", async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: "grapheme", minLength: 1 }), async (value) => {
        const line = `settings put global k '${value.replaceAll("'", "'\\''")}'`;
        for (const form of [line, `true && ${line}`]) {
          phone.settings.put("global", "k", "");
          await phone.shell.exec(form);
          expect(phone.settings.get("global", "k")).toBe(value);
        }
      }),
    );
  });

  test("keeps Unicode through pipes and substitutions", async () => {
    for (const value of ["Grüße", "Grüße 你好 🙂"]) {
      phone.settings.put("global", "k", value);
      const line = 'echo "$(settings get global k)"; settings get global k | grep Gr';
      expect(await out(phone, line)).toBe(`${value}\n${value}\n`);
    }
  });

  test("takes commands added after it has started", async () => {
    phone.add({ commands: () => ({ "cmd torch on": () => "lit\n", hello: ([name]) => `hello ${name}\n` }) });
    expect(await out(phone, "cmd torch on; hello there; cmd torch off")).toBe(
      "lit\nhello there\nUnknown command: off\n",
    );
    expect(phone.ran("cmd torch")).toEqual(["cmd torch on", "cmd torch off"]);
  });
});

describe("faults", () => {
  test("a refusal changes nothing, and strikes once", async () => {
    const phone = new VirtualPhone();
    phone.faults.inject({ on: /set_dnd/, kind: "refuse", stderr: "no\n", exitCode: 255 });
    expect(await phone.shell.exec("cmd notification set_dnd on")).toEqual({
      stdout: "",
      stderr: "no\n",
      exitCode: 255,
    });
    expect([phone.dnd.mode, phone.ran()]).toEqual(["off", []]);
    await phone.shell.exec("cmd notification set_dnd on");
    expect(phone.dnd.mode).toBe("none");
  });

  test("output can be cut, also of a file command", async () => {
    const phone = new VirtualPhone();
    phone.faults.inject({ on: "cat", kind: "cut", bytes: 3 });
    expect(await out(phone, "echo abcdef > /sdcard/a; cat /sdcard/a")).toBe("abc");
  });

  test.each([
    ["unplug", "unplugged", "alarms"],
    ["unauthorize", "unauthorized", "off"],
  ])("%s leaves the phone %s with Do Not Disturb %s", async (kind, connection, mode) => {
    const phone = new VirtualPhone();
    phone.faults.inject({ on: "cmd notification", kind });
    await phone.shell.exec("cmd notification set_dnd alarms");
    expect([phone.connection, phone.dnd.mode]).toEqual([connection, mode]);
  });

  test("a held reply comes after its effect", async () => {
    const phone = new VirtualPhone();
    const fault = phone.faults.inject({ on: "svc wifi", kind: "hang-reply" });
    const answered = vi.fn();
    const running = phone.shell.exec("svc wifi disable").then(answered);
    await fault.reached;
    expect([phone.wifi.enabled, answered.mock.calls.length]).toEqual([false, 0]);
    fault.release();
    await running;
    expect(answered).toHaveBeenCalledWith({ stdout: "", stderr: "", exitCode: 0 });
  });
});

describe("settings of the phone", () => {
  test("Do Not Disturb has no command before Android 11, and its setting is written back", async () => {
    const phone = new VirtualPhone({ profile: "api28" });
    const line = "cmd notification set_dnd on; settings put global zen_mode 1; settings get global zen_mode";
    expect(await out(phone, line)).toBe("Unknown command: set_dnd\n0\n");
  });

  test("total silence mutes a stream, which then ignores its volume", async () => {
    const phone = new VirtualPhone();
    const set = (level) => out(phone, `cmd media_session volume --stream 3 --set ${level} --get`);
    expect(await set(9)).toContain("[V] volume is 9 in range [0..15]");
    await phone.shell.exec("cmd notification set_dnd on");
    expect(await set(4)).toContain("volume is 0");
    expect(phone.audio.volumes.music).toBe(9);
    expect(await out(phone, "dumpsys audio")).toContain("- mode (internal) = SILENT");
  });

  test("a volume out of range is refused with exit code 0", async () => {
    const phone = new VirtualPhone({ profile: "api28" });
    expect(await phone.shell.exec("media volume --stream 3 --set 99")).toMatchObject({
      stderr: "Error: invalid volume index 99 for stream 3 (should be in [0..15])\n",
      exitCode: 0,
    });
  });

  test.each([
    ["api28", 137, false],
    ["api30", 137, false],
    ["api34", 0, true],
  ])("svc bluetooth on %s exits %i", async (profile, exitCode, enabled) => {
    const phone = new VirtualPhone({ profile });
    expect(await phone.shell.exec("svc bluetooth enable")).toMatchObject({ exitCode });
    expect(phone.bluetooth.enabled).toBe(enabled);
  });

  test("a radio switches after its command returns, and never by its setting", async ({ onTestFinished }) => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const phone = new VirtualPhone();
    phone.delays.radioMs = 500;
    await phone.shell.exec("settings put global wifi_on 0");
    expect(await out(phone, "dumpsys wifi")).toContain("Wi-Fi is enabled");
    await phone.shell.exec("svc wifi disable");
    expect(await out(phone, "dumpsys wifi")).toContain("Wi-Fi is disabling");
    vi.advanceTimersByTime(500);
    expect(await out(phone, "cmd wifi status")).toContain("Wifi is disabled");
  });

  test("the screen times out unless input or a wake lock keeps it on", async ({ onTestFinished }) => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const phone = new VirtualPhone();
    phone.power.enableTimeout(1000);
    vi.advanceTimersByTime(900);
    await phone.shell.exec("input keyevent 224");
    vi.advanceTimersByTime(900);
    phone.power.wakeLocks.add("test");
    vi.advanceTimersByTime(5000);
    expect(phone.power.awake).toBe(true);
    phone.power.wakeLocks.clear();
    vi.advanceTimersByTime(1000);
    expect([phone.power.awake, phone.lock.showing]).toEqual([false, true]);
  });
});
