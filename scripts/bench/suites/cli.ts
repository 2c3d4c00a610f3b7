import { execFile, execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { connect } from "../../../app/api/connect/connect.ts";
import type { Api } from "../../../app/api/contract.ts";
import { VirtualPhone } from "../../../device/virtual/phone.ts";
import { listenAsServer } from "../../../device/virtual/wire/server.ts";
import { median, percentile, type Row, time } from "../measure.ts";

const root = join(import.meta.dirname, "../../..");
const antrean = join(root, "dist/cli/antrean.cjs");
const IDLE_MS = 10_000;
const MS_PER_TICK = 10;

type Run = (...args: string[]) => Promise<unknown>;

async function callBesideBareNode(node: Run): Promise<Row> {
  const [bare, ours]: [number[], number[]] = [[], []];
  // In turns, so that both meet the same load.
  for (let round = 0; round < 30; round++) {
    bare.push(...(await time(1, () => node("-e", "0"), 0)));
    ours.push(...(await time(1, () => node(antrean, "call", "battery_get", "--json"), 0)));
  }
  const beside = { name: "node -e 0", value: median(bare) };
  return { work: "`antrean call` with the host running", ours: median(ours), unit: "ms", beside, goal: { within: 3 } };
}

async function stopWhileRunning(api: Api, phone: VirtualPhone): Promise<Row> {
  const samples: number[] = [];
  for (let round = 0; round < 200; round++) {
    const hang = phone.faults.inject({ on: "cmd notification set_dnd", kind: "hang" });
    const input = { mode: phone.dnd.mode === "priority" ? "alarms" : "priority" };
    const { id } = await api.tasks.call({ tool: "dnd_set", input, allow: ["change"], detach: true });
    await hang.reached;
    samples.push(...(await time(1, () => api.tasks.stop({ task: id, detach: true }), 0)));
    hang.release();
    await api.tasks.wait({ task: id });
  }
  const work = "Stop acknowledged while an action is in flight, over HTTP (p99)";
  return { work, ours: percentile(samples, 99), unit: "ms", goal: { atMost: 50 } };
}

function cpuMs(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /, "").split(" ").slice(11);
  return (Number(user) + Number(system)) * MS_PER_TICK;
}

async function idle(pid: number): Promise<Row[]> {
  if (process.platform !== "linux") return [];
  const before = cpuMs(pid);
  await sleep(IDLE_MS);
  const share = (100 * (cpuMs(pid) - before)) / IDLE_MS;
  const resident = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
  return [
    { work: "Idle host with one phone, after 30 calls: resident", ours: resident, unit: "MB", goal: { atMost: 120 } },
    { work: "Idle host with one phone: share of a core", ours: share, unit: "%", goal: { atMost: 1 } },
  ];
}

/** The built command and its host, as processes. The phone is in this one, behind the virtual adb server. */
export async function measure(): Promise<Row[]> {
  execFileSync(process.execPath, [join(root, "scripts/bootstrap.js")]);
  const phone = new VirtualPhone();
  const server = await listenAsServer([phone]);
  const home = mkdtempSync(join(tmpdir(), "antrean-bench-"));
  // Few variables: NODE_EXTRA_CA_CERTS and its like slow a bare Node, which would flatter the ratio.
  const env = { PATH: process.env.PATH, ANTREAN_HOME: home, ANDROID_ADB_SERVER_PORT: String(server.port) };
  const node: Run = (...args) => promisify(execFile)(process.execPath, args, { env });
  try {
    await node(antrean, "call", "battery_get");
    const { api, host } = await connect({ home, demo: false, env });
    return [await callBesideBareNode(node), ...(await idle(host.pid)), await stopWhileRunning(api, phone)];
  } finally {
    await node(antrean, "shutdown");
    await server.close();
    rmSync(home, { recursive: true, force: true });
  }
}
