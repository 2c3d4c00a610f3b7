import type { Clock } from "../../../core/contract/clock.ts";
import type { Store } from "../../../core/store/store.ts";
import { Memory } from "./memory.ts";
import { Models } from "./models.ts";
import { Secrets } from "./secrets.ts";
import { shelvesOf } from "./shelves.ts";
import { Vault } from "./vault.ts";

export interface ModelServices {
  models: Models;
  secrets: Secrets;
  memory: Memory;
}

export function createModelServices(store: Store, clock: Clock, home: string, env: NodeJS.ProcessEnv): ModelServices {
  const shelves = shelvesOf(home);
  const options = { store, clock, shelves, usesKeychain: env.ANTREAN_KEYCHAIN?.toLowerCase() !== "off" };
  return {
    models: new Models(store, new Vault("keys", options), env),
    secrets: new Secrets(new Vault("secrets", options)),
    memory: new Memory(store, clock),
  };
}
