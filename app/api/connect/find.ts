import { readFileSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Fault } from "../../../core/contract/fault.ts";
import type { Api } from "../contract.ts";
import { createClient } from "./client.ts";
import { type Address, readAddress } from "./home.ts";
import { connectWords } from "./words.ts";

const ANSWER_MS = 5000;
const SHUTDOWN_MS = 60_000;
const EXIT_MS = 2000;

export type RunningHost = Address & Awaited<ReturnType<Api["host"]["status"]>>;

/**
 * The host of this data folder, if it runs. An address can outlive its host, and its pid and port can both be taken
 * by something else, so only an answer counts. Throws if something is there and stays silent.
 */
export async function findHost(home: string): Promise<RunningHost | undefined> {
  const address = readAddress(home);
  if (!address || !isAlive(address.pid)) return undefined;
  const signal = AbortSignal.timeout(ANSWER_MS);
  try {
    const status = await createClient(address).host.status(undefined, { signal });
    return status.pid === address.pid ? { ...status, ...address } : undefined;
  } catch {
    if (signal.aborted) throw new Fault("offline", connectWords.silent({ pid: address.pid }));
    return undefined;
  }
}

/** Whether Antrean was built or installed again after this host started, which a version number need not show. */
export function isOutdated({ script }: RunningHost): boolean {
  return script !== undefined && statSync(script.path, { throwIfNoEntry: false })?.mtimeMs !== script.writtenAt;
}

/** Returns once the host has let go of its folder and its process has ended, with the count of restores left due. */
export async function shutDownHost(host: RunningHost, home: string): Promise<number> {
  const { pid } = host;
  const api = createClient(host);
  // A host of another version may not know this call, and must still be ended.
  const due = await api.restores.list().catch(() => []);
  await api.host.shutdown();
  // Nothing tells one process that another, which is not its child, has ended.
  const left = await until(() => readAddress(home)?.pid !== pid || !isAlive(pid), SHUTDOWN_MS);
  if (!left) throw new Fault("offline", connectWords.silent({ pid }));
  await until(() => !isAlive(pid) || isZombie(pid), EXIT_MS);
  return due.length;
}

async function until(condition: () => boolean, limitMs: number): Promise<boolean> {
  const deadline = performance.now() + limitMs;
  while (!condition() && performance.now() < deadline) await sleep(10);
  return condition();
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** An ended process keeps its pid until its parent collects it, which in a container may be never. */
function isZombie(pid: number): boolean {
  try {
    return /^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch {
    return false;
  }
}
