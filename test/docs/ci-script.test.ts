import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/bootstrap-stamp.js";
import { antreanScript, cliInNewHome } from "../support/cli.ts";
import { flow, HOLD, PAY, ShopPhone, waitFor } from "../support/runs.ts";
import { startVirtual } from "../support/virtual.ts";

const [, script = ""] = /## In CI.*?```sh\n(.*?)```/s.exec(readFileSync(join(root, "docs/testing.md"), "utf8")) ?? [];

async function startJob(flags: string[], commands: string[]) {
  const phone = new ShopPhone("ONE");
  const virtual = await startVirtual(phone);
  const cli = cliInNewHome(virtual.port);
  onTestFinished(() => cli.close().then(virtual.close));
  const at = (path: string) => join(cli.folder, path);
  for (const folder of ["node_modules/.bin", ".maestro"]) mkdirSync(at(folder), { recursive: true });
  writeFileSync(at("node_modules/.bin/antrean"), '#!/bin/sh\nexec "$NODE" "$ANTREAN" "$@"\n', { mode: 0o755 });
  writeFileSync(at(".maestro/shop.yaml"), flow("launchApp", ...commands));
  const env = { ...cli.env, NODE: process.execPath, ANTREAN: antreanScript };
  const job = spawn("sh", [...flags, "-c", script], { cwd: cli.folder, env, stdio: "ignore", detached: true });
  const ended = once(job, "exit").then(async ([code]) => ({
    code,
    report: readFileSync(at("report.xml"), "utf8"),
    host: (await cli.json("status")).value,
  }));
  return { phone, pid: Number(job.pid), ended };
}

// Many CI services run a job's script with -e.
describe.skipIf(process.platform === "win32").each([[[]], [["-e"]]])("the script for CI, under sh %j", (flags) => {
  const host = { running: false };

  test.for([
    [PAY, 0, 'failures="0"'],
    [waitFor("Never"), 1, 'failures="1"'],
  ] as const)("ends as its run did, and ends the host: %s", async ([command, code, report]) => {
    const { ended } = await startJob(flags, [command]);
    expect(await ended).toMatchObject({ code, report: expect.stringContaining(report), host });
  });

  test.for([
    ["the shell", 1],
    ["its group", -1],
  ] as const)("has its report when a cancel is sent to %s", async ([, sign]) => {
    const { phone, pid, ended } = await startJob(flags, [PAY, HOLD, PAY]);
    await phone.waitFor(() => phone.orders === 1);
    process.kill(sign * pid, "SIGTERM");
    const { code, ...left } = await ended;
    expect(code).toBeGreaterThan(0);
    expect(left).toMatchObject({ report: expect.stringContaining('type="stopped"'), host });
  });
});
