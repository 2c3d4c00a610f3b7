import type { JSONSchema7 } from "ai";
import type { Entry } from "../../contract/planner.ts";
import type { ToolCall } from "../../contract/tool.ts";
import type { ProviderOptions } from "./options.ts";
import type { Source } from "./origin/sources.ts";

/** The actor does the task. The verifier, in a context of its own, judges what the actor claims. */
export type Role = "actor" | "verifier";

/** `providerOptions` holds what a provider wants back, such as the signature of a thought. */
export interface Prose {
  type: "text" | "reasoning";
  text: string;
  providerOptions?: ProviderOptions;
}

export interface CallPart {
  type: "tool-call";
  toolCallId: string;
  toolName: string;
  input: Record<string, unknown>;
  providerOptions?: ProviderOptions;
}

export interface Picture {
  type: "picture";
  attachment: string;
  mediaType: string;
}

interface ResultPart {
  type: "tool-result";
  toolCallId: string;
  toolName: string;
  output: { type: "text"; value: string };
}

/** A message as the AI SDK takes it, but for pictures, which stand by the id of their attachment. */
export type SentMessage =
  | { role: "user"; content: ({ type: "text"; text: string } | Picture)[] }
  | { role: "assistant"; content: (Prose | CallPart)[] }
  | { role: "tool"; content: ResultPart[] };

export interface ToolDefinition {
  name: string;
  description: string;
  inputSchema: JSONSchema7;
}

export interface ModelRequest {
  instructions: string;
  tools: ToolDefinition[];
  messages: SentMessage[];
}

export interface Tokens {
  input: number;
  output: number;
  /** The part of `input` that the provider read from its cache. */
  cached: number;
}

export interface PlanItem {
  text: string;
  done: boolean;
}

/** A request, as places in the list of all pieces that the task has sent, so that each piece is stored once. */
export interface Sent {
  loop: "sent";
  role: Role;
  model: string;
  added: unknown[];
  instructions: number;
  tools: number;
  messages: number[];
  /** The first turn that it still holds. */
  from: number;
}

export interface Replied {
  loop: "replied";
  parts: (Prose | CallPart)[];
  tokens: Tokens;
  /** Why nothing in it may run: for the whole reply, or by the id of a call. */
  problem?: string;
  callProblems?: Record<string, string>;
}

export type LoopRecord =
  | { loop: "opening"; text: string; sources: Source[] }
  | Sent
  | Replied
  /** The next call has gone to the queue. `naming` is the part of the person's words that it uses up. */
  | { loop: "begun"; until?: number; naming?: string }
  /** The result of the next call, where the loop gives it. */
  | { loop: "answered"; text: string; circling?: true }
  | { loop: "plan"; items: PlanItem[] }
  | { loop: "note"; text: string }
  | { loop: "found"; tools: string[] }
  | { loop: "checking"; reads: ToolCall[] }
  | { loop: "judged"; accepted: boolean; reason: string }
  | { loop: "limit" }
  | { loop: "overflow" };

export function recordIn(entry: Entry): LoopRecord | undefined {
  const data = entry.kind === "record" ? entry.data : undefined;
  return typeof data === "object" && data !== null && "loop" in data ? (data as LoopRecord) : undefined;
}

export function requestOf({ instructions, tools, messages }: Sent, pieces: readonly unknown[]): ModelRequest {
  return {
    instructions: pieces[instructions],
    tools: pieces[tools],
    messages: messages.map((place) => pieces[place]),
  } as ModelRequest;
}
