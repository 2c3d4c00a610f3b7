import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createClient } from "../../app/api/connect/client.ts";
import { readAddress } from "../../app/api/connect/home.ts";
import { spawnHost } from "../../app/api/connect/start.ts";
import type { Api } from "../../app/api/contract.ts";
import { isBuilt, root } from "../bootstrap-stamp.js";

const hostScript = join(root, isBuilt() ? "dist/host/main.js" : "app/host/process/main.ts");

/** A data folder of its own, with one real host at a time, which reaches only the adb server on this port. */
export class HostProcess {
  readonly home = mkdtempSync(join(tmpdir(), "antrean-soak-"));
  readonly database = join(this.home, "antrean.db");
  readonly env: NodeJS.ProcessEnv;
  /** A program that starts Node, for a host under a limit. */
  node = process.execPath;
  #child: ChildProcess | undefined;

  constructor(adbPort: number) {
    // With no adb on its path, the host cannot start a server in place of one that was killed.
    const own = { HOME: this.home, PATH: this.home, ANTREAN_KEYCHAIN: "off" };
    this.env = { ...own, ANDROID_ADB_SERVER_PORT: String(adbPort) };
  }

  get pid(): number {
    if (!this.#child?.pid) throw new Error("No host runs");
    return this.#child.pid;
  }

  /** False if another host has the folder. */
  async start(): Promise<boolean> {
    const program = { node: this.node, script: hostScript };
    const child = await spawnHost({ home: this.home, demo: false, env: this.env, program, attached: true });
    this.#child = child ?? this.#child;
    return child !== undefined;
  }

  get address(): { url: string; token: string } {
    const address = readAddress(this.home);
    if (!address) throw new Error("No host runs");
    return address;
  }

  get api(): Api {
    return createClient(this.address);
  }

  async end(signal: "SIGKILL" | "SIGTERM"): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.kill(signal)) await once(child, "exit");
  }

  /** This and the next are Linux's figures. */
  residentMb(): number {
    return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${this.pid}/status`, "utf8"))?.[1]) / 1024;
  }

  cpuMs(): number {
    const [user, system] = readFileSync(`/proc/${this.pid}/stat`, "utf8").split(") ")[1]?.split(" ").slice(11) ?? [];
    return (Number(user) + Number(system)) * 10;
  }

  async remove(): Promise<void> {
    await this.end("SIGKILL");
    rmSync(this.home, { recursive: true, force: true });
  }
}
