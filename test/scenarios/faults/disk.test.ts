import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, renameSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, type TestContext, test } from "vitest";
import type { HostProcess } from "../../../scripts/soak/host-process.ts";
import { Sender } from "../../../scripts/soak/sender.ts";
import { needProgram } from "../../support/needs.ts";
import { hostWithPhone, PATIENT } from "./bench.ts";

/** Every write of that process fails while its files may not pass one byte. */
function diskOf(context: TestContext, host: HostProcess) {
  const prlimit = needProgram(context, "prlimit");
  const limit = (bytes: string) => void execFileSync(prlimit, [`--pid=${host.pid}`, `--fsize=${bytes}:`]);
  return { fill: () => limit("1"), free: () => limit("unlimited") };
}

const files = ({ home }: HostProcess) =>
  Object.fromEntries(
    readdirSync(home)
      .filter((name) => name.startsWith("antrean.db"))
      .map((name) => [name, readFileSync(join(home, name), "base64")]),
  );

test("on a full disk nothing is acknowledged and nothing acts, and all goes on once there is room", async (context) => {
  const { host, phone } = await hostWithPhone();
  await host.start();
  const { api } = host;
  const disk = diskOf(context, host);
  const card = { approval: (await api.tasks.run({ request: "turn on bluetooth" })).approval?.id ?? "" };
  disk.fill();
  await expect(api.approvals.approve(card)).rejects.toThrow(/cannot be written.*Free some disk space/);
  await expect(api.tasks.run({ request: "turn off wifi", allow: ["change"] })).rejects.toThrow(/cannot be written/);
  await expect(api.data.backup({ path: join(host.home, "copy") })).rejects.toThrow(/could not be written/);
  expect(await api.tasks.list({})).toMatchObject([{ status: "waiting_approval" }]);
  expect([phone.bluetooth.enabled, phone.wifi.enabled]).toEqual([false, true]);
  disk.free();
  expect((await api.approvals.approve(card)).status).toBe("completed");

  const moments = [
    { on: "content query", kind: "hang", sent: 0 },
    { on: "helper tap", kind: "hang-reply", sent: 1 },
  ] as const;
  for (const { on, kind, sent } of moments) {
    const sender = new Sender(phone, on, true);
    const hang = phone.faults.inject({ on, kind });
    const task = await sender.ask(api);
    await hang.reached;
    disk.fill();
    hang.release();
    await expect.poll(async () => (await api.tasks.get({ task })).progress, PATIENT).toMatch(/cannot be written/);
    expect(sender.timesSent).toBe(sent);
    disk.free();
    // It would try again by itself in 15 seconds.
    await api.tasks.stop({ task });
    await sender.pursue(api);
    expect(sender.timesSent).toBe(1);
  }
});

test("a database that is empty, cut short, overwritten or read-only is refused and left as it is", async (context) => {
  const { host } = await hostWithPhone();
  await host.start();
  const { id } = await host.api.tasks.call({ tool: "battery_get" });
  await host.end("SIGTERM");
  expect(statSync(host.database).mode & 0o777).toBe(0o600);
  const whole = readFileSync(host.database);
  const half = whole.length / 2;
  async function refused(reason: RegExp) {
    const before = files(host);
    await expect(host.start()).rejects.toThrow(reason);
    expect(files(host)).toEqual(before);
  }
  for (const bytes of [Buffer.alloc(0), whole.subarray(0, half), Buffer.from(whole).fill(7, half)]) {
    writeFileSync(host.database, bytes);
    await refused(/is damaged.*left as it is.*restore-backup/);
  }

  writeFileSync(host.database, whole);
  chmodSync(host.database, 0o400);
  if (process.getuid?.() === 0) {
    // Root writes to any file, unless it gives that up.
    host.node = join(host.home, "node");
    const line = `exec "${needProgram(context, "setpriv")}" --bounding-set=-dac_override "${process.execPath}" "$@"`;
    writeFileSync(host.node, `#!/bin/sh\n${line}\n`, { mode: 0o700 });
  }
  await refused(/cannot be written.*permissions/);
  chmodSync(host.database, 0o600);
  await host.start();
  expect((await host.api.tasks.get({ task: id })).status).toBe("completed");
});

test("after a crash, the log of a database that was emptied or moved away is kept", async () => {
  const { host } = await hostWithPhone();
  await host.start();
  await host.api.tasks.call({ tool: "battery_get" });
  await host.end("SIGKILL");
  const log = files(host)["antrean.db-wal"];
  truncateSync(host.database);
  await expect(host.start()).rejects.toThrow(/is damaged/);
  renameSync(host.database, join(host.home, "away"));
  await host.start();
  expect(await host.api.tasks.list({})).toEqual([]);
  expect(log && Object.values(files(host)).includes(log)).toBe(true);
});

test("damage deep in a large database stops all writing once it is met", async () => {
  const { host, phone } = await hostWithPhone();
  await host.start();
  const { id } = await host.api.tasks.call({ tool: "battery_get" });
  await host.end("SIGTERM");
  const sqlite = new Sqlite(host.database);
  sqlite.exec("CREATE TABLE ballast AS SELECT zeroblob(20e6)");
  const page = sqlite.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'steps'").pluck().get() as number;
  sqlite.close();
  writeFileSync(host.database, readFileSync(host.database).fill(7, (page - 1) * 2048, page * 2048));
  await host.start();
  await expect(host.api.tasks.get({ task: id })).rejects.toThrow(/is damaged/);
  await expect(host.api.tasks.run({ request: "turn off wifi", allow: ["change"] })).rejects.toThrow(/is damaged/);
  expect(phone.wifi.enabled).toBe(true);
});
