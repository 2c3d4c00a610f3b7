import { Fault } from "../../../core/contract/fault.ts";
import { vaultWords } from "../../../core/wording/models.ts";
import type { Label, Vault } from "./vault.ts";

const NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,63}$/u;

/** Values that a step types by name. A name is the same in any letter case. */
export class Secrets {
  readonly #vault: Vault;

  constructor(vault: Vault) {
    this.#vault = vault;
  }

  list(): Label[] {
    return this.#vault.labels();
  }

  async save(name: string, value: string): Promise<Label> {
    if (!NAME.test(name)) throw new Fault("usage", vaultWords.badName());
    return this.#vault.save(this.#asSaved(name), value);
  }

  async delete(name: string): Promise<void> {
    if (!(await this.#vault.delete(this.#asSaved(name)))) throw missing(name);
  }

  async read(name: string): Promise<string> {
    return (await this.#vault.read(this.#asSaved(name))) ?? Promise.reject(missing(name));
  }

  #asSaved(name: string): string {
    return this.list().find((label) => label.name.toLowerCase() === name.toLowerCase())?.name ?? name;
  }
}

function missing(name: string): Fault {
  return new Fault("not_found", vaultWords.noSecret({ name }));
}
