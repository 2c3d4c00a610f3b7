import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createModelServices } from "../../../../app/host/models/services.ts";
import { systemClock } from "../../../../core/contract/clock.ts";
import { Store } from "../../../../core/store/store.ts";
import { filesHolding } from "./on-disk.ts";

// The one part that is not real: a test must never reach the keychain of whoever runs it.
const keychain = vi.hoisted(() => ({ entries: new Map<string, string>(), works: true }));
vi.mock("@napi-rs/keyring", () => ({
  AsyncEntry: class {
    readonly #name: string;
    constructor(service: string, account: string) {
      if (!keychain.works) throw new Error("no Secret Service");
      this.#name = `${service} ${account}`;
    }
    getPassword = async () => keychain.entries.get(this.#name) ?? null;
    setPassword = async (value: string) => void keychain.entries.set(this.#name, value);
    deleteCredential = async () => keychain.entries.delete(this.#name);
  },
}));

function dataFolder(works: boolean) {
  keychain.works = works;
  const home = mkdtempSync(join(tmpdir(), "antrean-vault-"));
  const store = new Store(join(home, "antrean.db"), systemClock);
  onTestFinished(() => {
    store.close();
    keychain.entries.clear();
    rmSync(home, { recursive: true });
  });
  return { home, file: join(home, "secrets.json"), ...createModelServices(store, systemClock, home, {}) };
}

test("each data folder has its own entries in the keychain, and nothing on disk", async () => {
  const [one, two] = [dataFolder(true), dataFolder(true)];
  expect(await one.secrets.save("pin", "first-value")).toMatchObject({ place: "keychain" });
  await two.secrets.save("pin", "second-value");
  await two.secrets.delete("PIN");
  expect(await one.secrets.read("Pin")).toBe("first-value");
  expect([...keychain.entries.values()]).toEqual(["first-value"]);
  expect(filesHolding(one.home, "first-value")).toEqual([]);
});

test("with no keychain a private file takes the value, until there is one", async () => {
  const { home, file, secrets } = dataFolder(false);
  await Promise.all([secrets.save("a", "value-a"), secrets.save("__proto__", "value-b")]);
  expect(filesHolding(home, "value-a")).toEqual(["secrets.json"]);
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
  keychain.works = true;
  await secrets.save("a", "value-c");
  expect(filesHolding(home, "value-a")).toEqual([]);
  expect([await secrets.read("a"), await secrets.read("__proto__")]).toEqual(["value-c", "value-b"]);
});

test("a locked keychain is reported, and its values do not move to a file", async () => {
  const { home, secrets } = dataFolder(true);
  await secrets.save("pin", "old-value");
  keychain.works = false;
  for (const use of [secrets.save("pin", "new-value"), secrets.read("pin"), secrets.delete("pin")]) {
    await expect(use).rejects.toThrow(/keychain could not be used/);
  }
  expect(filesHolding(home, "new-value")).toEqual([]);
  keychain.works = true;
  expect(await secrets.read("pin")).toBe("old-value");
  keychain.entries.clear();
  await expect(secrets.read("pin")).rejects.toThrow(/Save it again/);
});

test("the file may be saved with a BOM and CRLF; a damaged one is neither quoted nor overwritten", async () => {
  const { file, secrets } = dataFolder(false);
  await secrets.save("pin", "the-value");
  writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`);
  expect(await secrets.read("pin")).toBe("the-value");
  writeFileSync(file, "the-value");
  const { message } = await secrets.save("other", "x").catch((error) => error);
  expect(message).toMatch(/secrets.json is damaged/);
  expect(message).not.toContain("the-value");
  expect(readFileSync(file, "utf8")).toBe("the-value");
});
