import type { Clock } from "../../core/contract/clock.ts";

/** A clock that moves only when told to. */
export class ManualClock implements Clock {
  #now = Date.UTC(2027, 0, 4, 9);
  readonly #timers = new Set<{ time: number; callback: () => void }>();

  now() {
    return this.#now;
  }

  at(time: number, callback: () => void) {
    const timer = { time, callback };
    this.#timers.add(timer);
    if (time <= this.#now) queueMicrotask(() => this.advance(0));
    return () => void this.#timers.delete(timer);
  }

  get timerCount() {
    return this.#timers.size;
  }

  /** Fires each timer on the way at its own time. */
  advance(milliseconds: number) {
    const end = this.#now + milliseconds;
    for (;;) {
      const [next] = [...this.#timers].filter(({ time }) => time <= end).sort((a, b) => a.time - b.time);
      if (!next) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.time);
      next.callback();
    }
    this.#now = Math.max(this.#now, end);
  }

  /** Moves on without firing anything, as across a laptop's sleep. */
  jump(milliseconds: number) {
    this.#now += milliseconds;
  }
}
