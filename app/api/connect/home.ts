import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";

/** Which host is meant. */
export interface Place {
  home: string;
  demo: boolean;
}

export function placeOf(demo: boolean, env: NodeJS.ProcessEnv = process.env): Place {
  const home = resolve(env.ANTREAN_HOME || envPaths("antrean", { suffix: "" }).data);
  return { home: demo ? join(home, "demo") : home, demo };
}

/** What a running host leaves in its data folder. `token` is the operator's. */
export interface Address {
  pid: number;
  url: string;
  token: string;
  /** Its script, and when that was last written. */
  script?: { path: string; writtenAt: number };
}

export function addressPath(home: string): string {
  return join(home, "host.json");
}

/** Undefined for a missing or damaged file, which the next host replaces. No zod here: every command reads this. */
export function readAddress(home: string): Address | undefined {
  try {
    const { pid, url, token, script } = JSON.parse(readFileSync(addressPath(home), "utf8"));
    const whole = Number.isInteger(pid) && pid > 0 && typeof token === "string";
    return whole && new URL(url).hostname === "127.0.0.1" ? { pid, url, token, script } : undefined;
  } catch {
    return undefined;
  }
}
