import { afterAll, beforeAll, expect, test } from "vitest";
import { word } from "../../../core/contract/message.ts";
import { sh } from "../../../device/adb/command.ts";
import { refusalIn, run } from "../../../device/phones/refusal.ts";
import { connectVirtual } from "../../support/adb.ts";

const thrown = (text: string) => ({
  stderr: `\nException occurred while executing 'x':\njava.lang.SecurityException: ${text}\n\tat android.os.Binder.exec(Binder.java:1)\n`,
  exitCode: 255,
});
const judge = (manufacturer: string, result: object) =>
  refusalIn({ stdout: "", stderr: "", exitCode: 0, ...result }, { manufacturer });

const grant = thrown("Neither user 2000 nor current process has android.permission.GRANT_RUNTIME_PERMISSIONS.");
const install = { stdout: "Failure [INSTALL_FAILED_USER_RESTRICTED: Install canceled by user]\n", exitCode: 1 };

test.for([
  ["xiaomi", "(Security settings)", thrown("Injecting to another application requires INJECT_EVENTS permission")],
  ["poco", "(Security settings)", grant],
  ["xiaomi", "Install via USB", install],
  ["vivo", "allow installing over USB", install],
  ["realme", "Disable permission monitoring", grant],
  ["oppo", "permission monitoring", thrown("Permission denial: writing to settings requires:WRITE_SECURE_SETTINGS")],
  ["oneplus", "permission monitoring", { stderr: "adb clearing user data is forbidden.\n", exitCode: 255 }],
  ["samsung", "Secure Folder", thrown("Shell does not have permission to access user 150")],
  ["google", "does not let adb", { stderr: "Security exception: uid 2000 lacks it\n", exitCode: 255 }],
  ["sony", "does not let adb", { stdout: "Permission Denial: can't dump from pid=1, uid=2000\n" }],
] as const)("a refusal by %s waits, with the remedy %j", ([maker, remedy, result]) => {
  const fault = judge(maker, result);
  expect(fault).toMatchObject({ code: "permission", message: expect.stringContaining(remedy) });
  expect(fault?.message).not.toMatch(/\n|Binder\.java/);
  expect(fault && word(fault.reason, "id")).toContain("Pesan dari ponsel");
});

test.for([
  { stdout: "Unknown command: set_dnd\n", exitCode: 255 },
  { stdout: "Unknown command: set-volume\n" },
  { stderr: "cmd: Can't find service: nfc\n", exitCode: 20 },
  { stderr: "No shell command implementation.\n" },
  { stderr: "/system/bin/sh: media: inaccessible or not found\n", exitCode: 127 },
])("%j is unsupported", (result) => expect(judge("google", result)?.code).toBe("unsupported"));

test("a refusal that no switch lifts fails instead of waiting", () => {
  expect(judge("xiaomi", thrown("Permission Denial: starting Intent not exported from uid 10123"))?.code).toBe(
    "failed",
  );
});

test.for([
  { stdout: "01-02 10:00:00.000 W System.err: java.lang.SecurityException: some app's\n" },
  { stdout: "Row: 0 body=Unknown command, Permission Denial\n" },
  { stdout: "<hierarchy/>", stderr: "java.io.FileNotFoundException: /data/system/theme_config/x.xml\n", exitCode: 1 },
])("%j is data or noise, not a refusal", (result) => expect(judge("xiaomi", result)).toBeUndefined());

let bench: Awaited<ReturnType<typeof connectVirtual>>;
beforeAll(async () => {
  bench = await connectVirtual();
});
afterAll(() => bench.close());

test("run gives stdout, or the fault that the result amounts to", async () => {
  expect(await run(bench.phone, sh`whoami`)).toBe("shell\n");
  await expect(run(bench.phone, sh`cmd nonesuch get`)).rejects.toMatchObject({ code: "unsupported" });
  await expect(run(bench.phone, sh`settings get nowhere key`)).rejects.toThrow("exit code 255: Invalid namespace");
});
