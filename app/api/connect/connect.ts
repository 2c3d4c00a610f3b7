import { Fault } from "../../../core/contract/fault.ts";
import type { Api } from "../contract.ts";
import { ADB_SERVER_HEADER } from "../wire.ts";
import { createClient } from "./client.ts";
import { findHost, type RunningHost } from "./find.ts";
import { installedVersion } from "./installation.ts";
import { type StartOptions, spawnHost } from "./start.ts";
import { connectWords } from "./words.ts";

export interface Connection {
  /** The operator's client. */
  api: Api;
  host: RunningHost;
  /** What tells the host of the caller's variables, for a client with another token. */
  headers: Record<string, string>;
}

/** Joins the host of a data folder, starting it if need be. */
export async function connect(options: StartOptions): Promise<Connection> {
  const { home, demo, env = process.env } = options;
  const headers = demo ? {} : adbServerHeaders(env);
  // Silence may come from a stranger on an old port; the folder's lock, which a new host tries, tells.
  let host = await findHost(home).catch(() => undefined);
  if (!host) {
    await spawnHost(options);
    host = await findHost(home);
  }
  if (!host) throw new Fault("lost", connectWords.lost());
  const installed = installedVersion();
  if (host.version !== installed) {
    throw new Fault("refused", connectWords.otherVersion({ running: host.version, installed }));
  }
  return { api: createClient(host, headers), host, headers };
}

function adbServerHeaders(env: NodeJS.ProcessEnv): Record<string, string> {
  const server = env.ADB_SERVER_SOCKET?.trim() || socketFromPort(env);
  // A header holds only ASCII; the host refuses what is left of anything else.
  return server ? { [ADB_SERVER_HEADER]: server.replace(/[^ -~]/g, "?") } : {};
}

function socketFromPort(env: NodeJS.ProcessEnv): string | undefined {
  const address = env.ANDROID_ADB_SERVER_ADDRESS?.trim();
  const port = env.ANDROID_ADB_SERVER_PORT?.trim();
  if (port && !(/^\d+$/.test(port) && Number(port) > 0 && Number(port) < 65_536)) {
    throw new Fault("usage", connectWords.badPort({ value: port }));
  }
  return address || port ? `tcp:${address || "127.0.0.1"}:${port || 5037}` : undefined;
}
