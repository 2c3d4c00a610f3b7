import type { Output } from "./shell/table.ts";

/** Milliseconds that the phone takes, beyond the work itself. */
export interface Delays {
  shellStartMs: number;
  /** The stock `uiautomator dump`. */
  dumpMs: number;
  /** A tree or a frame, read by code on the phone that holds the automation slot. */
  treeMs: number;
  screencapMs: number;
  /** From a radio's switch until it is on or off. */
  radioMs: number;
  /** From a tap until the app reacts. */
  tapMs: number;
  /** Whether a swipe or a long press blocks for its duration. */
  gesturesTakeTime: boolean;
}

export const delayPresets = {
  instant: { shellStartMs: 0, dumpMs: 0, treeMs: 0, screencapMs: 0, radioMs: 0, tapMs: 0, gesturesTakeTime: false },
  realistic: {
    shellStartMs: 30,
    dumpMs: 1500,
    treeMs: 50,
    screencapMs: 600,
    radioMs: 500,
    tapMs: 100,
    gesturesTakeTime: true,
  },
} satisfies Record<string, Delays>;

type Misbehaviour =
  /** Does not run, and answers this. */
  | ({ kind: "refuse" } & Output)
  /** Waits for `release()`, then runs, unless its stream has closed meanwhile. */
  | { kind: "hang" }
  /** Runs, then waits for `release()` before it answers. */
  | { kind: "hang-reply" }
  | { kind: "delay"; ms: number }
  /** Runs, and the stream closes with no answer. */
  | { kind: "drop-reply" }
  /** Runs, and the stream closes after this much output. */
  | { kind: "cut"; bytes: number }
  /** Runs, and the phone leaves before it answers. */
  | { kind: "unplug" }
  /** Does not run: the phone withdraws its authorisation. */
  | { kind: "unauthorize" }
  /** Runs, with this on standard error as well. */
  | { kind: "noise"; stderr: string };

export type FaultRule = Misbehaviour & {
  /** The start of a program's arguments joined by spaces, or a pattern for them. */
  on: string | RegExp;
  /** How often it strikes: once unless told. */
  times?: number;
};

interface InjectedFault {
  /** Resolves when a command has met the fault. */
  reached: Promise<void>;
  /** Lets what hangs go on, and removes the fault. */
  release(): void;
}

export interface ArmedFault {
  rule: FaultRule;
  remaining: number;
  reached: PromiseWithResolvers<void>;
  released: PromiseWithResolvers<void>;
}

/** What goes wrong on purpose. It does not corrupt bytes in transit or reorder them. */
export class Faults {
  /** A foldable's multi-display warning, which lands ahead of the PNG wherever stderr is merged. */
  textBeforePng = false;
  /** The window in front is secure, so captures are black. */
  secureWindow = false;
  /** Accessibility events never stop, as under a video. */
  neverIdle = false;
  /** So many of the next tree reads find no window. */
  nullRoots = 0;
  /** The next text typed loses so many of its first characters. */
  lostCharacters = 0;
  /** The reason with which installs fail, such as `INSTALL_FAILED_INSUFFICIENT_STORAGE`. */
  installFailure: string | undefined;

  readonly #armed = new Set<ArmedFault>();

  inject(rule: FaultRule): InjectedFault {
    const fault: ArmedFault = {
      rule,
      remaining: rule.times ?? 1,
      reached: Promise.withResolvers(),
      released: Promise.withResolvers(),
    };
    this.#armed.add(fault);
    return {
      reached: fault.reached.promise,
      release: (): void => {
        this.#armed.delete(fault);
        fault.released.resolve();
      },
    };
  }

  /** Removes every injected fault, and lets what hangs go on. */
  clear(): void {
    for (const fault of this.#armed) fault.released.resolve();
    this.#armed.clear();
  }

  /** Uses up one strike of the first fault that matches. */
  take(line: string): ArmedFault | undefined {
    for (const fault of this.#armed) {
      const { on } = fault.rule;
      if (fault.remaining <= 0 || !(typeof on === "string" ? line.startsWith(on) : on.test(line))) continue;
      fault.remaining--;
      return fault;
    }
    return undefined;
  }
}
