import { FLAGS, type Handset, type Shot } from "./handset.ts";
import { foreground, itemsOf, maskPasswords, sameShot } from "./shots.ts";

const QUIET_MS = 120;
const FIRST_LOOK_MS = 40;
const GAP_LIMIT_MS = 1000;

export interface Look {
  shot: Shot | undefined;
  settled: boolean;
  /** The count of changes when it began. */
  seen: number;
}

/** Looks at the screen, and waits by its events until it is at rest. */
export class Watcher {
  changes = 0;
  readonly #handset: Handset;
  readonly #left: AbortSignal;
  #changedAt = Number.NEGATIVE_INFINITY;
  #wake: (() => void) | undefined;

  constructor(handset: Handset, left: AbortSignal) {
    this.#handset = handset;
    this.#left = left;
    left.addEventListener("abort", () => this.#wake?.());
  }

  note(): void {
    this.changes++;
    this.#changedAt = performance.now();
    this.#wake?.();
  }

  async look(): Promise<Look> {
    const seen = this.changes;
    const quiet = this.#quiet;
    const shot = await this.#handset.capture();
    this.#left.throwIfAborted();
    if (!shot) return { shot, seen, settled: false };
    maskPasswords(shot);
    const spinning = itemsOf(foreground(shot)).some((item) => item.flags & FLAGS.spinning);
    return { shot, seen, settled: quiet && !spinning && seen === this.changes };
  }

  /** For a guard: a look during which nothing changed, if three tries give one. */
  async steady(tries = 3): Promise<Look> {
    const look = await this.#pastGap(await this.look());
    return look.seen === this.changes || tries === 1 ? look : this.steady(tries - 1);
  }

  async snapshot(settleMs: number): Promise<Look> {
    const deadline = performance.now() + settleMs;
    const look = settleMs === 0 || this.#quiet ? await this.look() : undefined;
    return look && (look.settled || settleMs === 0) ? this.#pastGap(look) : this.#rest(deadline);
  }

  async afterAction(before: Shot | undefined, settleMs: number, changeMs: number): Promise<Look> {
    this.note();
    const start = performance.now();
    for (;;) {
      const look = await this.#rest(start + settleMs);
      if (!look.settled || !sameShot(look.shot, before)) return look;
      await this.#until(() => (this.changes === look.seen ? start + Math.min(changeMs, settleMs) : 0));
      if (this.changes !== look.seen) continue;
      const last = await this.look();
      if (last.settled && sameShot(last.shot, before)) return last;
      this.note();
    }
  }

  get #quiet(): boolean {
    return performance.now() - this.#changedAt >= QUIET_MS;
  }

  async #rest(deadline: number): Promise<Look> {
    for (let first: Look | undefined; ; ) {
      const silence = first?.seen === this.changes ? QUIET_MS : FIRST_LOOK_MS;
      await this.#until(() => Math.min(this.#changedAt + silence, deadline));
      const look = await this.look();
      const second = first?.seen === look.seen;
      if (second && look.settled && sameShot(look.shot, first?.shot)) return look;
      if (performance.now() >= deadline) return this.#pastGap({ ...look, settled: false });
      if (second) this.note();
      first = look;
    }
  }

  async #pastGap(first: Look): Promise<Look> {
    let look = first;
    for (const end = performance.now() + GAP_LIMIT_MS; !look.shot && performance.now() < end; ) {
      const again = performance.now() + FIRST_LOOK_MS;
      await this.#until(() => again);
      look = { ...(await this.look()), settled: false };
    }
    return look;
  }

  /** Waits until a time that is worked out anew after each change. */
  async #until(time: () => number): Promise<void> {
    while (time() > performance.now()) {
      this.#left.throwIfAborted();
      const woken = Promise.withResolvers<void>();
      this.#wake = woken.resolve;
      const timer = setTimeout(woken.resolve, Math.ceil(time() - performance.now())).unref();
      await woken.promise;
      clearTimeout(timer);
    }
  }
}
