import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { AsyncEntry } from "@napi-rs/keyring";
import { z } from "zod";
import { Fault, reasonOf } from "../../../core/contract/fault.ts";
import { vaultWords } from "../../../core/wording/models.ts";

/** Somewhere to keep values that must stay out of the database. */
export interface Shelf {
  read(name: string): Promise<string | undefined>;
  write(name: string, value: string): Promise<void>;
  erase(name: string): Promise<void>;
}

export function shelvesOf(home: string): Record<"keychain" | "file", Shelf> {
  return { keychain: keychainShelf(realpathSync(home)), file: fileShelf(home) };
}

/** Entries are named for the data folder, so that two folders never share one. */
function keychainShelf(home: string): Shelf {
  async function withEntry<Result>(name: string, use: (entry: AsyncEntry) => Promise<Result>): Promise<Result> {
    try {
      const { AsyncEntry } = await import("@napi-rs/keyring");
      // Left to itself, the library falls back to the Linux kernel's keyring, which a reboot empties.
      return await use(new AsyncEntry("Antrean", `${name} (${home})`, { linux: { store: "secret-service" } }));
    } catch (error) {
      throw new Fault("failed", vaultWords.keychainFailed({ detail: reasonOf(error) }));
    }
  }
  return {
    read: async (name) => (await withEntry(name, (entry) => entry.getPassword())) ?? undefined,
    write: (name, value) => withEntry(name, (entry) => entry.setPassword(value)),
    erase: async (name) => void (await withEntry(name, (entry) => entry.deleteCredential())),
  };
}

function fileShelf(home: string): Shelf {
  const path = join(home, "secrets.json");
  function readAll(): Record<string, string> {
    if (!existsSync(path)) return {};
    const text = new TextDecoder().decode(readFileSync(path));
    try {
      return z.record(z.string(), z.string()).parse(JSON.parse(text));
    } catch {
      // The parser's own message would quote the file.
      throw new Fault("failed", vaultWords.damaged({ path }));
    }
  }
  function put(name: string, value: string | undefined): void {
    const draft = `${path}.new`;
    const text = JSON.stringify({ ...readAll(), [name]: value }, null, 2);
    rmSync(draft, { force: true });
    writeFileSync(draft, text, { mode: 0o600, flag: "wx", flush: true });
    renameSync(draft, path);
  }
  return {
    read: async (name) => readAll()[name],
    write: async (name, value) => put(name, value),
    erase: async (name) => put(name, undefined),
  };
}
