import { AntreanError } from "./error.ts";
import type { Abortable, Caller, ToolInput, ToolOutput } from "./tools.ts";

export type Selector = Omit<ToolInput<"screen_wait">, "gone" | "timeoutMs">;
type Match = ToolOutput<"screen_wait">["matches"][number];

export interface WaitOptions extends Abortable {
  /** How long to wait for the element. By default 10 s. */
  timeoutMs?: number;
}

const DEFAULT_WAIT_MS = 10_000;
// One step may hold the screen for no longer, so a longer wait is several.
const LONGEST_STEP_MS = 20_000;

/** Names an element, which is looked for anew at each use. Every action first waits for it to show. */
export class Locator {
  readonly #caller: Caller;
  readonly selector: Selector;

  constructor(caller: Caller, selector: Selector) {
    this.#caller = caller;
    this.selector = selector;
  }

  async waitFor(options: WaitOptions = {}): Promise<void> {
    await this.#wait(this.selector, options);
  }

  async waitUntilGone(options: WaitOptions = {}): Promise<void> {
    await this.#wait({ ...this.selector, gone: true }, options);
  }

  /** How many match now. It does not wait. */
  async count(options: Abortable = {}): Promise<number> {
    return (await this.#caller.call("screen_find", this.selector, options)).count;
  }

  /** A field's content, or else the element's label. */
  async text(options: WaitOptions = {}): Promise<string> {
    return (await this.#one(this.selector, options)).text;
  }

  async tap(options: WaitOptions = {}): Promise<void> {
    await this.waitFor(options);
    await this.#caller.call("screen_tap", this.selector, options);
  }

  async longPress(options: WaitOptions = {}): Promise<void> {
    const { ref } = await this.#one(this.selector, options);
    await this.#caller.call("screen_long_press", { ref }, options);
  }

  /** Replaces what a field holds. For a password, name a stored secret, which then stays out of the trail. */
  async fill(value: string | { secret: string }, options: WaitOptions = {}): Promise<void> {
    const { ref } = await this.#one({ ...this.selector, role: "field" }, options);
    if (value === "") await this.#caller.call("screen_clear", { ref }, options);
    else {
      const content = typeof value === "string" ? { text: value } : value;
      await this.#caller.call("screen_type", { ref, replace: true, ...content }, options);
    }
  }

  async #one(selector: Selector, options: WaitOptions): Promise<Match> {
    const matches = await this.#wait(selector, options);
    const [only] = matches;
    if (only && matches.length === 1) return only;
    const lines = matches.map(({ line }) => line).join("\n");
    throw new AntreanError(
      "usage",
      `${matches.length} elements match ${JSON.stringify(selector)}. Add an index.\n${lines}`,
    );
  }

  async #wait(input: ToolInput<"screen_wait">, { timeoutMs = DEFAULT_WAIT_MS, signal }: WaitOptions): Promise<Match[]> {
    for (let left = timeoutMs; ; left -= LONGEST_STEP_MS) {
      try {
        return (
          await this.#caller.call("screen_wait", { ...input, timeoutMs: Math.min(left, LONGEST_STEP_MS) }, { signal })
        ).matches;
      } catch (error) {
        const timedOut =
          error instanceof AntreanError && error.step?.outcome === "failed" && error.step.output !== null;
        if (!timedOut || left <= LONGEST_STEP_MS) throw error;
      }
    }
  }
}
