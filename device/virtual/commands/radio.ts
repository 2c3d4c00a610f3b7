import type { VirtualPhone } from "../phone.ts";

/** A radio whose switch takes `delays.radioMs` to act, and whose state is copied into a global setting, if it has one. */
export class Radio {
  protected readonly phone: VirtualPhone;
  readonly #name: string;
  readonly #setting: string | undefined;
  #enabled = false;
  /** Where the switch is heading, while it has not arrived. */
  pending: boolean | undefined;
  /** Whether requests are silently ignored, as under a device policy. */
  stuck = false;

  constructor(phone: VirtualPhone, name: string, setting: string | undefined, enabled: boolean) {
    this.phone = phone;
    this.#name = name;
    this.#setting = setting;
    this.enabled = enabled;
  }

  get enabled(): boolean {
    return this.#enabled;
  }

  set enabled(enabled: boolean) {
    this.#enabled = enabled;
    this.pending = undefined;
    this.#store(enabled);
    this.phone.record(this.#name, { enabled });
  }

  request(enabled: boolean): void {
    if (this.stuck || enabled === (this.pending ?? this.enabled)) return;
    this.pending = enabled;
    // The setting holds the wish, so it changes before the radio does.
    this.#store(enabled);
    this.phone.after(this.phone.delays.radioMs, () => {
      if (this.pending === enabled) this.enabled = enabled;
    });
  }

  #store(enabled: boolean): void {
    if (this.#setting) this.phone.settings.seed("global", { [this.#setting]: Number(enabled) });
  }
}
