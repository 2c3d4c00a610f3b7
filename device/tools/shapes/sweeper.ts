import type { Command } from "../../adb/link.ts";
import type { Phone, PhoneService } from "../../phones/phone.ts";

/** Removes what a step has left half done, over a link that the step's stop does not cut. */
export class Sweeper implements PhoneService {
  readonly #phone: Phone;

  constructor(phone: Phone) {
    this.#phone = phone;
  }

  async sweep(command: Command): Promise<void> {
    // A phone that has gone cannot be swept, and the cause that matters is the first one.
    await this.#phone.adb.shell(command, { timeoutMs: 5000 }).catch(() => {});
  }

  dispose(): void {}
}
