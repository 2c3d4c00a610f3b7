import type { JSONValue, LanguageModel } from "ai";
import type { Clock } from "../../contract/clock.ts";
import type { Language } from "../../contract/message.ts";
import type { TaskBrief } from "../../contract/planner.ts";
import type { Catalogue } from "../../contract/tool.ts";

export type ProviderOptions = Record<string, Record<string, JSONValue | undefined>>;

export interface ChosenModel {
  /** It retries by itself, and throws a `Fault` when it gives up. No other error's words are shown. */
  model: Extract<LanguageModel, { specificationVersion: "v4" }>;
  vision: boolean;
  /** Passed on with every call. */
  settings?: { temperature?: number; maxOutputTokens?: number; providerOptions?: ProviderOptions };
}

export interface Limits {
  /** Calls of the model, the verifier's included. */
  turns: number;
  /** Input and output together. */
  tokens: number;
  /** Time at work; waiting for a person does not count. */
  workMs: number;
}

export interface ModelPlannerOptions {
  catalogue: Catalogue;
  /** Asked before every call, so a new setting holds at once. A `Fault` stops the task, to be resumed. */
  model(): ChosenModel | Promise<ChosenModel>;
  clock?: Clock;
  /** The bytes of an attachment, if it belongs to that conversation. */
  attachment?(id: string, conversation: string): Uint8Array | undefined;
  /** What the person chose to have remembered; nothing for a conversation that has opted out. */
  facts?(conversation: string): string[];
  secretNames?(task: TaskBrief): string[];
  /** The phones on which this task may start children, its own included. */
  phones?(task: TaskBrief): { id: string; name: string }[];
  /** For a request whose own language is unclear. */
  language?(): Language;
  limits?: Partial<Limits>;
}
