import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { hostNode } from "../api/connect/installation.ts";
import type { ExitCode } from "./command.ts";

export const END_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function needsHostNode(): boolean {
  return Number.parseInt(process.versions.node, 10) < 24 && hostNode() !== process.execPath;
}

/** Runs this same command line on the host's Node. */
export function rerunOnHostNode(): Promise<ExitCode> {
  return endWith(spawn(hostNode(), process.argv.slice(1), { stdio: ["inherit", "inherit", "inherit", "ipc"] }));
}

/**
 * Waits for a child that ends when its channel closes. That reaches it cleanly on Windows too, where a signal would
 * kill it outright, and also when this process is killed.
 */
export async function endWith(child: ChildProcess): Promise<ExitCode> {
  for (const signal of END_SIGNALS) process.on(signal, () => child.connected && child.disconnect());
  const [code] = await once(child, "exit");
  return code ?? 1;
}

/** For a command that runs until it is told to end, by a signal or by `endWith`. */
export function askedToEnd(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const event of [...END_SIGNALS, "disconnect"]) process.once(event, resolve);
  });
}
