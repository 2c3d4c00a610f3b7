import type { MessagePort } from "node:worker_threads";

export const SCRIPT_TIME_MS = 3000;
export const SCRIPT_MEMORY_MB = 64;

export interface Setup {
  seed: number;
  /** What begins the stand-in for a stored secret. */
  secretMark: string;
  /** Scripts are synchronous, so the worker blocks on `flag` until its answer is in `answers`. */
  answers: MessagePort;
  flag: Int32Array;
}

/** Sets a property of a global object, or deletes it if there is no value. */
export type Change = [object: "globalThis" | "output" | "maestro", name: string, value?: unknown];

export interface Job {
  changes: Change[];
  code: string;
  /** The name of a script file. Without it the code is an expression of the flow. */
  file?: string;
  /** Gives the value as JSON, and not as text. */
  asJson?: boolean;
  now: number;
}

export type Question =
  | { kind: "http"; url: string; options: unknown; now: number }
  | { kind: "fake"; provider: string; method: string; values: unknown[] };

export type Answer = { value: unknown; now?: number } | { error: string };

export type Ending = { logs: string[] } & (
  | { value: unknown; now: number }
  | { error: string; limit?: "time" | "memory" }
);

export type FromWorker = { question: Question } | { ending: Ending };
