import { hash } from "node:crypto";
import { untilAborted } from "../../core/queue/runs.ts";
import type { Frame } from "../../device/helper/helper.ts";
import type { Phone, PhoneService } from "../../device/phones/phone.ts";
import { watchFrames } from "../../device/screen/frames.ts";

export const FRAME_SIDE = 1200;
// A viewer asks again as soon as it has painted, so a longer silence means that nobody is watching.
const LINGER_MS = 1000;

type MirrorFrame = Frame & { revision: string };

interface Watch {
  frames: AsyncGenerator<Frame>;
  end: AbortController;
  latest?: MirrorFrame;
  next?: Promise<void>;
}

/** One phone's frames, taken once for all viewers and only while one of them waits for the next. */
export class Mirror implements PhoneService {
  readonly #phone: Phone;
  #watch: Watch | undefined;
  #viewers = 0;
  #linger: NodeJS.Timeout | undefined;

  constructor(phone: Phone) {
    this.#phone = phone;
  }

  async frameAfter(revision: string | undefined, signal: AbortSignal): Promise<MirrorFrame> {
    clearTimeout(this.#linger);
    this.#viewers++;
    try {
      for (;;) {
        const watch = this.#start();
        if (watch.latest && watch.latest.revision !== revision) return watch.latest;
        watch.next ??= this.#pull(watch);
        await untilAborted(watch.next, signal);
      }
    } finally {
      if (--this.#viewers === 0) this.#linger = setTimeout(() => this.dispose(), LINGER_MS).unref();
    }
  }

  dispose(): void {
    this.#watch?.end.abort();
    this.#watch?.frames.return(undefined).catch(() => {});
    this.#watch = undefined;
  }

  #start(): Watch {
    const end = new AbortController();
    this.#watch ??= { end, frames: watchFrames(this.#phone, { maxSide: FRAME_SIDE, signal: end.signal }) };
    return this.#watch;
  }

  async #pull(watch: Watch): Promise<void> {
    try {
      const { value: frame, done } = await watch.frames.next();
      if (!done) watch.latest = { ...frame, revision: hash("sha1", frame.jpeg) };
      watch.next = undefined;
    } catch (error) {
      if (this.#watch === watch) this.dispose();
      throw error;
    }
  }
}
