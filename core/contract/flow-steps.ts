import { z } from "zod";
import type { FlowSelector } from "./flow-selector.ts";

/** What the flow planner keeps out of the journal for its open step. */
export interface Held {
  /** The step's input, of which the journal has a copy with the secrets masked. */
  input: Record<string, unknown>;
  secrets: string[];
  /** The person, and no agent, started the flow. */
  trusted: boolean;
}

/** A text whose secrets are replaced by their places in the list, so that the planner alone can put it together. */
const pieces = z.array(z.union([z.string(), z.int()]));
export type Pieces = z.infer<typeof pieces>;

/** What a flow's tools tell its planner. */
export const flowStepOutput = z.object({
  /** How long it looked for an element. */
  waitedMs: z.number().optional(),
  /** Whether a condition held. Missing if the screen could not tell. */
  met: z.boolean().optional(),
  nearest: z.array(z.string()).optional(),
  copied: pieces.optional(),
  /** Whether the text went into a password field. */
  hidden: z.boolean().optional(),
  files: z.array(z.string()).optional(),
  tree: z.string().optional(),
  logcat: z.string().optional(),
});
export type FlowStepOutput = z.infer<typeof flowStepOutput>;

/** A file on this computer. With no folder it must be in the task's own. */
export const flowFile = z.strictObject({ folder: z.string().optional(), name: z.string().min(1) });
export type FlowFile = z.infer<typeof flowFile>;

export const HIDDEN = "••••••";
/** Anything shorter is found by chance in ordinary text. */
export const SHORTEST_SECRET = 4;

// What stands under these keys is the program's own, and has to stay whole.
const STRUCTURE = new Set([
  ...["key", "app", "sight", "type", "guard", "risk", "outcome", "attachments", "file", "files"],
  ...["gesture", "direction", "traits", "point", "start", "end", "action", "mode", "component", "requested", "handler"],
]);
// Under these, the keys are the flow's own, and so mean nothing.
const FREE_FORM = new Set(["arguments", "extras", "outputs"]);

export function toPieces(text: string, secrets: readonly string[]): Pieces {
  // The longest first, since one secret may hold another.
  const ordered = [...secrets.entries()].sort(([, a], [, b]) => b.length - a.length);
  return ordered.reduce<Pieces>(
    (parts, [index, secret]) =>
      parts.flatMap((part): Pieces => {
        if (typeof part === "number") return [part];
        return part.split(secret).flatMap((between, at) => (at === 0 ? [between] : [index, between]));
      }),
    [text],
  );
}

export function fromPieces(parts: Pieces, secrets: readonly string[]): string {
  return parts.map((part) => (typeof part === "number" ? (secrets[part] ?? HIDDEN) : part)).join("");
}

/** A copy of some JSON with every secret masked. */
export function redact<Value>(value: Value, secrets: readonly string[], freeForm = false): Value {
  if (secrets.length === 0) return value;
  if (typeof value === "string") return fromPieces(toPieces(value, secrets), []) as Value;
  if (Array.isArray(value)) return value.map((item) => redact(item, secrets, freeForm)) as Value;
  if (typeof value !== "object" || value === null) return value;
  const pairs = Object.entries(value).map(([key, item]) => [
    key,
    !freeForm && STRUCTURE.has(key) ? item : redact(item, secrets, freeForm || FREE_FORM.has(key)),
  ]);
  return Object.fromEntries(pairs);
}

/** What a recording needs of a step's screen, which is not kept. A screen tool leaves it in its aim, as `mark`. */
export interface Mark {
  /** Whose screen it was. */
  place: "app" | "home" | "system";
  /** Matched the element, and no other, on that screen. A bare `point` where nothing did. */
  target?: FlowSelector;
  /** A swipe's ends, as flows write points. */
  stroke?: { start: string; end: string };
  /** In display pixels, for a gesture that no standard command makes. */
  touch?: { at: { x: number; y: number }; to?: { x: number; y: number } };
  /** Of a field that is typed into. */
  field?: { password: boolean; length: number };
}

/** The key of the timed restore that takes a flow's false location away. */
export const FALSE_LOCATION = "false_location";
