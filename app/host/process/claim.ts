import { chmodSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { Fault, isFault } from "../../../core/contract/fault.ts";
import { findHost } from "../../api/connect/find.ts";
import { type Address, addressPath } from "../../api/connect/home.ts";
import { connectWords } from "../../api/connect/words.ts";

const HANDOVER_MS = 60_000;

/**
 * Makes this process the folder's one host until it ends. False if another serves it. One that is still starting, or
 * already ending, is waited for.
 */
export async function claimHome(home: string): Promise<boolean> {
  try {
    chmodSync(home, 0o700);
    const lock = new Database(join(home, "host.lock"), { timeout: 0 });
    const deadline = performance.now() + HANDOVER_MS;
    while (!tryLock(lock)) {
      if (await findHost(home)) return false;
      if (performance.now() > deadline) throw new Fault("refused", connectWords.held({ home }));
      await sleep(50);
    }
    const forgetAddress = (): void => rmSync(addressPath(home), { force: true });
    forgetAddress();
    process.on("exit", () => {
      forgetAddress();
      lock.close();
    });
    return true;
  } catch (error) {
    if (isFault(error)) throw error;
    throw new Fault("failed", connectWords.badFolder({ home, detail: (error as Error).message }));
  }
}

/** Node has no file lock. SQLite's is the system's own, on every platform, and is freed however the process ends. */
function tryLock(lock: Database.Database): boolean {
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "SQLITE_BUSY") return false;
    throw error;
  }
}

export function publishAddress(home: string, address: Address): void {
  const draft = `${addressPath(home)}.new`;
  writeFileSync(draft, JSON.stringify(address), { mode: 0o600 });
  renameSync(draft, addressPath(home));
}
