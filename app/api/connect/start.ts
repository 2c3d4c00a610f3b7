import { type ChildProcess, spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { Fault, type FaultCode } from "../../../core/contract/fault.ts";
import { type Language, verbatim } from "../../../core/wording/message.ts";
import type { Place } from "./home.ts";
import { hostNode, hostScript } from "./installation.ts";
import { connectWords } from "./words.ts";

export interface StartOptions extends Place {
  env?: NodeJS.ProcessEnv;
  /** Of the reason, if it cannot start. */
  language?: Language;
  port?: number;
  /** The host shares this process's standard error, and ends with it. */
  attached?: boolean;
  /** Where the host's Node and script are, for a package that ships them elsewhere. */
  program?: { node: string; script: string };
}

/** The host's one argument, as JSON. */
export type HostOrder = Pick<StartOptions, "home" | "demo" | "language" | "port" | "attached">;

/** The host's one message to whoever started it. `taken`: another host serves this folder. */
export type HostReport = { state: "ready" | "taken" } | { state: "failed"; code: FaultCode; message: string };

const HEAP_FLAGS = [
  // V8's default young generation, once grown, stays resident in an idle host.
  "--max-semi-space-size=8",
  // So small a one is collected sooner than other threads can be woken to help.
  "--no-parallel-scavenge",
  // A screen's nodes outlive one collection, and V8 would take that to mean that all later ones last.
  "--no-allocation-site-pretenuring",
];

/** Starts a host. Resolves with its process once it serves, or with nothing if another got there first. */
export async function spawnHost(options: StartOptions): Promise<ChildProcess | undefined> {
  const { home, demo, language, port, attached, env = process.env } = options;
  const { node, script } = options.program ?? { node: hostNode(), script: hostScript() };
  makeHome(home);
  const order: HostOrder = { home, demo, language, port, attached };
  const child = spawn(node, [...HEAP_FLAGS, script, JSON.stringify(order)], {
    // It outlives this caller, so it keeps neither the caller's folder, nor its terminal, nor its choice of phone.
    cwd: home,
    env: { ...env, ANDROID_SERIAL: undefined },
    detached: !attached,
    windowsHide: !attached,
    stdio: ["ignore", "ignore", attached ? "inherit" : "ignore", "ipc"],
  });
  const report = await new Promise<HostReport>((resolve, reject) => {
    const crashed = (detail: string): void => reject(new Fault("failed", connectWords.crashed({ detail })));
    child.once("message", resolve);
    child.on("error", (error) => crashed(error.message));
    child.once("close", (code, signal) => crashed(signal ?? `exit ${code}`));
  });
  if (!attached) {
    if (child.connected) child.disconnect();
    child.unref();
  }
  if (report.state === "failed") throw new Fault(report.code, verbatim(report.message));
  return report.state === "ready" ? child : undefined;
}

function makeHome(home: string): void {
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new Fault("failed", connectWords.badFolder({ home, detail: String((error as NodeJS.ErrnoException).code) }));
  }
}
