import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { publishAddress } from "../../app/host/process/claim.ts";
import { isBuilt, root } from "../../scripts/bootstrap-stamp.js";
import { startTestHost, type TestHostOptions } from "./host.ts";

/** The built command where it is up to date, as it is under `npm test`; else its source. */
export const antreanScript = join(root, isBuilt() ? "dist/cli/antrean.cjs" : "app/cli/antrean.ts");

/** Runs `antrean` as a real process, with only these variables. */
function cliWith(variables: NodeJS.ProcessEnv & { ANTREAN_HOME: string }, cwd?: string) {
  const env = { PATH: process.env.PATH, ANTREAN_KEYCHAIN: "off", ...variables };
  const launch = (args: string[]) => spawn(process.execPath, [antreanScript, ...args], { env, cwd });

  async function run(...args: string[]) {
    const child = launch(args);
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return { stdout, stderr, code };
  }

  /** Fails unless standard output is exactly one JSON value. */
  async function json(...args: string[]) {
    const result = await run(...args, "--json");
    return { ...result, value: JSON.parse(result.stdout) };
  }

  /** For a command that goes on running: resolves with its JSON value. */
  async function start(...args: string[]) {
    const child = launch([...args, "--json"]);
    const exited = once(child, "exit").then(([code]) => code);
    let printed = "";
    for await (const line of createInterface({ input: child.stdout })) {
      printed += line;
      if (line === "}") break;
    }
    return { child, exited, value: JSON.parse(printed) };
  }

  const withVariables = (more: NodeJS.ProcessEnv) => cliWith({ ...variables, ...more }, cwd);
  return { env, run, json, start, launch, with: withVariables };
}

/**
 * A data folder of its own, whose hosts are real processes. They reach only the adb server on `adbPort`; without one,
 * pass `--demo` to every command that starts a host. `close` ends them.
 */
export function cliInNewHome(adbPort?: number) {
  const folder = mkdtempSync(join(tmpdir(), "antrean-cli-"));
  const home = join(folder, "data folder ü");
  const cli = cliWith({ ANTREAN_HOME: home, HOME: folder, ANDROID_ADB_SERVER_PORT: adbPort?.toString() }, folder);
  async function close() {
    await Promise.all([cli.run("shutdown"), cli.run("shutdown", "--demo")]);
    rmSync(folder, { recursive: true, force: true });
  }
  return { ...cli, folder, home, close };
}

/** Real commands against a host in this process, so that a test can see and disturb its phones. */
export async function cliOnTestHost(options?: TestHostOptions) {
  const running = await startTestHost(options);
  const { home, host, virtual } = running;
  publishAddress(home, { pid: process.pid, url: host.url, token: host.token });
  return { running, cli: cliWith({ ANTREAN_HOME: home, ANDROID_ADB_SERVER_PORT: String(virtual.port) }, home) };
}
