import { hash, randomBytes } from "node:crypto";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { needProgram } from "../../support/needs.ts";
import { adbClient, startBehindRealAdb, startVirtual } from "../../support/virtual.ts";

const routes = {
  "as a device behind a real adb server": startBehindRealAdb,
  "as an adb server": async (context) => {
    const program = needProgram(context, "adb");
    const bench = await startVirtual();
    return { ...bench, adb: adbClient(program, bench.port) };
  },
};

describe.each(Object.entries(routes))("%s", (_name, start) => {
  let bench: Awaited<ReturnType<typeof start>>;
  beforeEach(async (context) => {
    bench ??= await start(context);
  });
  afterAll(() => bench?.close());

  test("is listed as a virtual device", async () => {
    expect((await bench.adb("devices", "-l")).stdout).toMatch(/ device .*model:Virtual_Phone_14/);
    expect((await bench.adb("shell", "getprop ro.serialno")).stdout).toBe(`${bench.phone.serial}\n`);
  });

  test("keeps output, errors and the exit code apart", async () => {
    const result = await bench.adb("shell", "echo Grüße 你好; echo oops >&2; exit 7");
    expect(result).toMatchObject({ stdout: "Grüße 你好\n", stderr: "oops\n", exitCode: 7 });
  });

  test("merges errors into exec-out", async () => {
    const result = await bench.adb("exec-out", "cmd", "nothing");
    expect(result).toMatchObject({ stdout: "cmd: Can't find service: nothing\n", exitCode: 0 });
  });

  test("carries a file both ways", async ({ onTestFinished }) => {
    const folder = await mkdtemp(join(tmpdir(), "antrean-sync-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const content = randomBytes(1_300_000);
    await writeFile(join(folder, "out"), content);
    expect((await bench.adb("push", join(folder, "out"), "/sdcard/new/a b.bin")).exitCode).toBe(0);
    await bench.adb("pull", "/storage/emulated/0/new/a b.bin", join(folder, "back"));
    expect((await readFile(join(folder, "back"))).equals(content)).toBe(true);
    expect((await bench.adb("exec-out", "cat '/sdcard/new/a b.bin'")).bytes.equals(content)).toBe(true);
    expect((await bench.adb("ls", "/sdcard/new")).stdout).toContain("a b.bin");
    const refused = await bench.adb("push", join(folder, "out"), "/system/x");
    expect(refused.stdout + refused.stderr).toContain("Read-only file system");
    expect((await bench.adb("pull", "/sdcard/missing", folder)).exitCode).toBe(1);
  });

  test("sends the screen intact, alone or inside a script", async () => {
    bench.phone.now = () => 0;
    const png = await bench.phone.screencap.png();
    expect((await bench.adb("exec-out", "screencap", "-p")).bytes.equals(png)).toBe(true);
    const { bytes } = await bench.adb("shell", "echo a; screencap -p 2>/dev/null");
    expect(bytes.equals(Buffer.concat([Buffer.from("a\n"), png]))).toBe(true);
    bench.phone.faults.textBeforePng = true;
    expect((await bench.adb("exec-out", "screencap", "-p")).stdout).toMatch(/^\[Warning\] Multiple displays/);
    expect((await bench.adb("shell", "screencap -p")).bytes.equals(png)).toBe(true);
  });

  test("dumps to /dev/tty only where there is a terminal", async () => {
    const done = "UI hierchary dumped to: /dev/tty\n";
    expect((await bench.adb("exec-out", "uiautomator", "dump", "/dev/tty")).stdout).toContain(`</hierarchy>${done}`);
    expect((await bench.adb("shell", "uiautomator dump /dev/tty")).stdout).toBe(done);
  });

  test("installs an APK under the name in its manifest, and keeps its bytes", async () => {
    const apk = fileURLToPath(new URL("../../../device/helper/helper.apk", import.meta.url));
    bench.phone.faults.installFailure = "INSTALL_FAILED_INSUFFICIENT_STORAGE";
    expect((await bench.adb("install", apk)).stderr).toContain("Failure [INSTALL_FAILED_INSUFFICIENT_STORAGE]");
    bench.phone.faults.installFailure = undefined;
    expect((await bench.adb("install", "-r", apk)).stdout).toContain("Success");
    const { stdout } = await bench.adb("shell", "sha256sum $(pm path app.antrean.helper | cut -d: -f2)");
    expect(stdout).toContain(hash("sha256", await readFile(apk)));
    expect((await bench.adb("uninstall", "app.antrean.helper")).stdout).toBe("Success\n");
    expect((await bench.adb("shell", "pm path app.antrean.helper")).exitCode).toBe(1);
    const other = await bench.adb("shell", "echo x > /sdcard/x.apk; pm install /sdcard/x.apk");
    expect(other.stdout).toContain("INSTALL_PARSE_FAILED_NOT_APK");
  });

  test("runs the effect of a command whose reply is dropped", async () => {
    bench.phone.faults.inject({ on: "cmd notification", kind: "drop-reply" });
    const result = await bench.adb("shell", "cmd notification set_dnd priority; svc wifi disable; echo done");
    expect(result.stdout).toBe("");
    expect([bench.phone.dnd.mode, bench.phone.wifi.enabled]).toEqual(["priority", true]);
  });

  test("holds a hanging command until it is released", async () => {
    const fault = bench.phone.faults.inject({ on: "svc bluetooth", kind: "hang" });
    const running = bench.adb("shell", "svc bluetooth enable");
    await fault.reached;
    expect(bench.phone.bluetooth.enabled).toBe(false);
    fault.release();
    expect((await running).exitCode).toBe(0);
    expect(bench.phone.bluetooth.enabled).toBe(true);
  });

  test("is unauthorised until the person allows it", async () => {
    bench.phone.connection = "unauthorized";
    const devices = async () => (await bench.adb("devices")).stdout;
    await expect.poll(devices, { timeout: 30_000, interval: 200 }).toContain("\tunauthorized");
    expect((await bench.adb("shell", "true")).stderr).toContain("device unauthorized");
    bench.phone.connection = "device";
    await expect.poll(devices, { timeout: 30_000 }).toContain("\tdevice");
  });
});
