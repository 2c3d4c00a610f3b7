import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { verbatim, word } from "../../../core/contract/message.ts";
import { AdbServer } from "../../../device/adb/server.ts";
import { Connections } from "../../../device/phones/connections.ts";
import { type DoctorOptions, diagnose } from "../../../device/phones/doctor/doctor.ts";
import { writeReport } from "../../../device/phones/doctor/report.ts";
import { catalogue } from "../../../device/tools/catalogue.ts";
import { VirtualPhone } from "../../../device/virtual/phone.ts";
import { listenAsServer } from "../../../device/virtual/wire/server.ts";
import { directoryOf, serverAt } from "../../support/adb.ts";
import { freePort } from "../../support/wire.ts";

async function setUp(phones: VirtualPhone[], makeServer: (port: number) => AdbServer = serverAt) {
  const server = await listenAsServer(phones);
  onTestFinished(server.close);
  const directory = await directoryOf([makeServer(server.port)]);
  async function examine(options: DoctorOptions = {}) {
    const { findings, report } = await diagnose(directory, options);
    const said = findings.map(({ check, status, detail, remedy }) => ({
      check,
      status,
      text: [detail, remedy].map((message) => (message ? word(message) : "")).join(" "),
    }));
    return { said, report, troubles: said.filter(({ status }) => status !== "ok") };
  }
  return { directory, examine };
}

const trouble = (check: string, status: string, text: string) => ({
  check,
  status,
  text: expect.stringContaining(text),
});

test("a healthy phone passes, and is left as it was", async () => {
  const phone = new VirtualPhone();
  const { examine } = await setUp([phone]);
  const look = async () => [
    (await phone.shell.exec("settings list global; settings list system; ls /data/local/tmp")).stdout,
    phone.ui.texts(),
  ];
  const before = await look();
  const { said, troubles } = await examine({ catalogue });
  expect(troubles).toEqual([]);
  expect(said.map(({ check }) => check).join(" ")).toMatch(
    /^server pairing connection android shell files settings input lock screenshot helper screen .*battery_get/,
  );
  expect(said).toContainEqual(trouble("helper", "ok", "installed just now"));
  expect(await look()).toEqual(before);
  expect(phone.logged("tap")).toEqual([]);
});

test("a Xiaomi's two switches are named, and no longer once they are on", async () => {
  const phone = new VirtualPhone({ profile: "xiaomi" });
  phone.props.installViaUsb = false;
  const { examine } = await setUp([phone]);
  const { troubles, said } = await examine();
  expect(troubles).toContainEqual(trouble("input", "failed", "USB debugging (Security settings)"));
  expect(troubles).toContainEqual(trouble("helper", "warning", "Install via USB"));
  expect(said).toContainEqual(trouble("screen", "ok", "The screen was read"));
  phone.props.installViaUsb = true;
  phone.props.securityDebugging = true;
  expect((await examine()).troubles).toEqual([]);
});

test("a taken automation slot is named", async () => {
  const phone = new VirtualPhone();
  phone.automation.holder = "other";
  expect((await (await setUp([phone])).examine()).troubles).toEqual([
    trouble("helper", "warning", "automation slot"),
    trouble("screen", "failed", "automation slot"),
  ]);
});

test("a dark, locked phone is not woken", async () => {
  const phone = new VirtualPhone();
  phone.lock.pin = "1234";
  await phone.shell.exec("input keyevent 223");
  const { troubles } = await (await setUp([phone])).examine();
  expect(troubles.map(({ check, status }) => `${check} ${status}`)).toEqual([
    "lock warning",
    "screenshot warning",
    "screen warning",
  ]);
  expect((await phone.shell.exec("dumpsys power")).stdout).not.toContain("mWakefulness=Awake");
});

test("no server, no phone and an unauthorised phone are three different findings", async () => {
  const { findings } = await diagnose(await directoryOf([serverAt(await freePort())]));
  expect(findings).toMatchObject([{ check: "server", status: "failed" }]);
  expect((await (await setUp([])).examine()).troubles).toEqual([trouble("phones", "failed", "USB debugging")]);
  const phone = new VirtualPhone();
  phone.connection = "unauthorized";
  const { troubles } = await (await setUp([phone])).examine();
  expect(troubles).toEqual([trouble("connection", "failed", "Allow USB debugging")]);
});

test("a phone that leaves in the middle ends the walk there", async () => {
  const phone = new VirtualPhone();
  phone.faults.inject({ kind: "unplug", on: "input" });
  const { troubles } = await (await setUp([phone])).examine({ catalogue });
  expect(troubles[0]).toEqual(trouble("connection", "failed", "not connected"));
  expect(troubles.map(({ check }) => check)).not.toContain("battery_get");
});

test("of several phones, only a named one is touched", async () => {
  const [a, b] = [new VirtualPhone(), new VirtualPhone()];
  const { examine } = await setUp([a, b]);
  a.log.length = 0;
  expect((await examine()).troubles).toEqual([trouble("phones", "warning", "--device")]);
  await expect(examine({ device: "absent" })).rejects.toMatchObject({ code: "not_found" });
  expect((await examine({ device: b.serial })).troubles).toEqual([]);
  expect(a.log).toEqual([]);
});

test.skipIf(process.platform === "win32")("an adb of another version is named as a clash", async () => {
  const home = await mkdtemp(join(tmpdir(), "antrean-doctor-"));
  onTestFinished(() => rm(home, { recursive: true }));
  for (const [folder, protocol] of Object.entries({ bin: 41, "Android/Sdk/platform-tools": 39 })) {
    await mkdir(join(home, folder), { recursive: true });
    const script = `#!/bin/sh\necho Android Debug Bridge version 1.0.${protocol}\n`;
    await writeFile(join(home, folder, "adb"), script, { mode: 0o755 });
  }
  const program = { env: { HOME: home, PATH: join(home, "bin") }, platform: "linux" } as const;
  const { examine } = await setUp([], (port) => new AdbServer({ ...serverAt(port), program }));
  expect((await examine()).troubles[0]).toEqual(trouble("adb", "warning", "platform-tools/adb speaks 39"));
});

test("the report keeps the model and the failure, and nothing personal", async () => {
  const phone = new VirtualPhone({ serial: "R5CT99SECRET" });
  phone.faults.inject({ kind: "refuse", on: "dumpsys battery", stderr: "owner: Private Words\n", exitCode: 1 });
  const { directory, examine } = await setUp([phone]);
  const connections = new Connections(directory);
  onTestFinished(() => connections.close());
  await connections.switchToWifi(phone.serial);
  const { report, troubles } = await examine({ catalogue });
  expect(troubles).toEqual([trouble("battery_get", "warning", "Private Words")]);
  expect(report).toContain("Virtual Phone 14");
  expect(report).toContain("<phone 1> battery_get: The phone's command failed with exit code 1");
  for (const secret of [phone.serial, phone.wireless.ip, "Private Words"]) expect(report).not.toContain(secret);

  const text = "10.1.2.3:5555 fe80::1%wlan0 aa:bb:cc:dd:ee:ff a@b.example /home/some one/adb C:\\Users\\me\\adb 1.0.41";
  expect(writeReport([{ check: "x", device: null, status: "ok", detail: verbatim(text) }], directory)).toContain(
    "<address>:5555 <address> <address> <email> /home/<user>/adb C:\\Users\\<user>\\adb 1.0.41",
  );
});
