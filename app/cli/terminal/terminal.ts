import { createInterface } from "node:readline/promises";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { oneLine, paint } from "./text.ts";

const CTRL_C = 3;
const CTRL_D = 4;
/** Nobody reads a card faster, so keys that come sooner were meant for something else. */
const DEAF_MS = 400;
const CLEAR_LINE = "\r\u001b[K";

/** The keyboard and the progress line. Keys are read all the time, and dropped unless a prompt is showing. */
export class Terminal {
  readonly #onKeys: (keys: Buffer) => void;
  #prompt: PassThrough | undefined;

  constructor(on: { interrupt(): void; leave(): void }) {
    this.#onKeys = (keys) => {
      if (keys.includes(CTRL_C)) on.interrupt();
      else if (keys.includes(CTRL_D)) on.leave();
      else this.#prompt?.write(keys);
    };
    process.stdin.setRawMode(true).on("data", this.#onKeys).resume();
  }

  write(lines: string[]): void {
    process.stdout.write(CLEAR_LINE + lines.map((line) => `${line}\n`).join(""));
  }

  progress(text: string): void {
    // With wrapping off, a long line is cut by the terminal, and can be written over.
    process.stdout.write(`${CLEAR_LINE}\u001b[?7l${paint("dim", `… ${oneLine(text)}`)}\u001b[?7h`);
  }

  /** One line, typed after the prompt appeared. Undefined once `signal` aborts. */
  async ask(prompt: string, signal: AbortSignal): Promise<string | undefined> {
    await sleep(DEAF_MS, undefined, { signal }).catch(() => {});
    if (signal.aborted) return undefined;
    this.#prompt = new PassThrough();
    const line = createInterface({ input: this.#prompt, output: process.stdout, terminal: true });
    // Suspending would leave the shell a terminal in raw mode.
    line.on("SIGTSTP", () => {});
    try {
      return await line.question(`${paint("bold", prompt)} `, { signal }).catch(() => undefined);
    } finally {
      line.close();
      this.#prompt = undefined;
    }
  }

  close(): void {
    this.write([]);
    process.stdin.off("data", this.#onKeys).setRawMode(false).pause();
  }
}

export function isYes(answer: string | undefined): boolean {
  return /^(y|yes|ya)$/i.test(answer?.trim() ?? "");
}

export async function confirm(prompt: string): Promise<boolean> {
  const giveUp = new AbortController();
  const terminal = new Terminal({ interrupt: () => giveUp.abort(), leave: () => giveUp.abort() });
  try {
    return isYes(await terminal.ask(prompt, giveUp.signal));
  } finally {
    terminal.close();
  }
}
