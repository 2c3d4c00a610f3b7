// Starting a program takes longer from a large process, so whatever spawns is run from this small one.
import { execFile, fork } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import which from "which";
import { importPeer } from "./peers.ts";

interface AppiumAdb {
  shell(command: string[]): Promise<string>;
  adbExec(args: string[]): Promise<string>;
  push(from: string, to: string): Promise<void>;
  takeScreenshot(): Promise<Buffer>;
}

let adb: AppiumAdb;

const jobs = {
  /** Gives its standard output. */
  async node(args: string[], options: { env: NodeJS.ProcessEnv; cwd?: string }): Promise<string> {
    return (await promisify(execFile)(process.execPath, args, { ...options, maxBuffer: 2 ** 28 })).stdout;
  },

  /** `sdk` is an empty folder, since appium-adb looks for adb only inside an SDK. */
  async startAppium(port: number, sdk: string): Promise<void> {
    mkdirSync(join(sdk, "platform-tools"));
    symlinkSync(which.sync("adb"), join(sdk, "platform-tools", "adb"));
    process.env.ANDROID_HOME = sdk;
    const support = "./node_modules/@appium/support/build/lib/index.js";
    (await importPeer<{ logger: { log: { level: string } } }>(support)).logger.log.level = "silent";
    // The package offers its entry to `import` alone, so it is named by its path.
    const entry = "./node_modules/appium-adb/build/lib/index.js";
    const { ADB } = await importPeer<{ ADB: { createADB(options: object): Promise<AppiumAdb> } }>(entry);
    adb = await ADB.createADB({
      remoteAdbHost: "127.0.0.1",
      remoteAdbPort: port,
      adbPort: port,
      suppressKillServer: true,
    });
  },
  shell: (line: string): Promise<string> => adb.shell([line]),
  execOut: (line: string): Promise<string> => adb.adbExec(["exec-out", line]),
  /** Gives the checksum of both files. The original is hashed while the phone hashes the copy. */
  async push(from: string, to: string): Promise<string> {
    await adb.push(from, to);
    const hashing = readFile(from).then((bytes) => hash("sha256", bytes));
    const [original, said] = await Promise.all([hashing, adb.shell(["sha256sum", to])]);
    if (!said.startsWith(original)) throw new Error(`The copy has ${said}`);
    return original;
  },
  screenshot: async (): Promise<number> => (await adb.takeScreenshot()).length,
};

type Jobs = typeof jobs;

export interface Spawner {
  /** One at a time. */
  run<Name extends keyof Jobs>(job: Name, ...args: Parameters<Jobs[Name]>): ReturnType<Jobs[Name]>;
  close(): void;
}

export function startSpawner(): Spawner {
  const child = fork(import.meta.filename, { execArgv: [] });
  async function run(job: string, ...args: unknown[]): Promise<unknown> {
    child.send({ job, args });
    const [{ result, error }] = await once(child, "message");
    if (error) throw new Error(error);
    return result;
  }
  return { run: run as Spawner["run"], close: () => child.disconnect() };
}

if (import.meta.main) {
  process.on("message", ({ job, args }: { job: keyof Jobs; args: never[] }) => {
    Reflect.apply(jobs[job], jobs, args).then(
      (result: unknown) => process.send?.({ result }),
      (error: Error & { stdout?: string }) => process.send?.({ error: `${error.message} ${error.stdout ?? ""}` }),
    );
  });
}
