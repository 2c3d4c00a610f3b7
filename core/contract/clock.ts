export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Calls back once the wall clock has reached `time`. Returns the way to cancel. */
  at(time: number, callback: () => void): () => void;
}

// Node's timers stand still while a laptop sleeps, so a long wait looks at the wall clock again this often.
const LONGEST_TIMER_MS = 30_000;

export const systemClock: Clock = {
  now: () => Date.now(),
  at(time, callback) {
    const arm = (): NodeJS.Timeout => setTimeout(fire, Math.min(Math.max(time - Date.now(), 0), LONGEST_TIMER_MS));
    const fire = (): void => {
      if (Date.now() >= time) callback();
      else timer = arm();
    };
    let timer = arm();
    return () => clearTimeout(timer);
  },
};

export function sleep(clock: Clock, milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      cancel();
      reject(signal?.reason);
    };
    const cancel = clock.at(clock.now() + milliseconds, () => {
      signal?.removeEventListener("abort", abort);
      resolve();
    });
    signal?.addEventListener("abort", abort, { once: true });
  });
}
