import type { Clock } from "../contract/clock.ts";

/** One timer for all deadlines, set to the earliest, so that waiting costs nothing however many wait. */
export class Alarm {
  readonly #clock: Clock;
  readonly #ring: () => void;
  #armed: { time: number; cancel(): void } | undefined;
  #off = false;

  constructor(clock: Clock, ring: () => void) {
    this.#clock = clock;
    this.#ring = ring;
  }

  ringBy(time: number): void {
    if (this.#off || (this.#armed && this.#armed.time <= time)) return;
    this.#armed?.cancel();
    const cancel = this.#clock.at(time, () => {
      this.#armed = undefined;
      this.#ring();
    });
    this.#armed = { time, cancel };
  }

  switchOff(): void {
    this.#off = true;
    this.#armed?.cancel();
  }
}
