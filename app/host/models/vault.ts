import pLimit from "p-limit";
import { z } from "zod";
import type { Clock } from "../../../core/contract/clock.ts";
import { Fault } from "../../../core/contract/fault.ts";
import type { Collection } from "../../../core/store/collection.ts";
import type { Store } from "../../../core/store/store.ts";
import { vaultWords } from "../../../core/wording/models.ts";
import { placeSchema } from "../../api/operations/secrets.ts";
import type { Shelf } from "./shelves.ts";

const labelSchema = z.object({ name: z.string(), place: placeSchema, savedAt: z.number() });
export type Label = z.infer<typeof labelSchema>;

export interface VaultOptions {
  store: Store;
  clock: Clock;
  shelves: Record<Label["place"], Shelf>;
  usesKeychain: boolean;
}

type Kind = "keys" | "secrets";

export function entryName(kind: Kind, name: string): string {
  return `${kind}/${name}`;
}

/** Hidden values of one kind. The database holds only their labels, so listing them opens no keychain. */
export class Vault {
  readonly #kind: Kind;
  readonly #options: VaultOptions;
  readonly #labels: Collection<typeof labelSchema>;
  readonly #inTurn = pLimit(1);

  constructor(kind: Kind, options: VaultOptions) {
    this.#kind = kind;
    this.#options = options;
    this.#labels = options.store.collection(kind, labelSchema);
  }

  labels(): Label[] {
    return this.#labels.all();
  }

  label(name: string): Label | undefined {
    return this.#labels.get(name);
  }

  read(name: string): Promise<string | undefined> {
    return this.#inTurn(async () => {
      const label = this.label(name);
      if (!label) return undefined;
      const value = await this.#options.shelves[label.place].read(this.#entry(name));
      if (value === undefined) throw new Fault("not_found", vaultWords.gone({ name }));
      return value;
    });
  }

  save(name: string, value: string): Promise<Label> {
    return this.#inTurn(async () => {
      const was = this.label(name);
      const label = { name, place: await this.#write(name, value, was), savedAt: this.#options.clock.now() };
      this.#labels.save(name, label);
      if (was && was.place !== label.place) await this.#options.shelves[was.place].erase(this.#entry(name));
      return label;
    });
  }

  /** Whether there was one. */
  delete(name: string): Promise<boolean> {
    return this.#inTurn(async () => {
      const label = this.label(name);
      if (label) await this.#options.shelves[label.place].erase(this.#entry(name));
      return this.#labels.delete(name);
    });
  }

  async #write(name: string, value: string, was: Label | undefined): Promise<Label["place"]> {
    const { shelves, usesKeychain } = this.#options;
    if (usesKeychain) {
      try {
        await shelves.keychain.write(this.#entry(name), value);
        return "keychain";
      } catch (error) {
        // This keychain has worked, so it is only locked: a file in its place would be a step down.
        if (was?.place === "keychain") throw error;
      }
    }
    await shelves.file.write(this.#entry(name), value);
    return "file";
  }

  #entry(name: string): string {
    return entryName(this.#kind, name);
  }
}
