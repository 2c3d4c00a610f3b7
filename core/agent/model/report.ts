// What a view shows of a model's task. It loads no model code, and finds nothing in another planner's journal.
import type { Entry } from "../../contract/planner.ts";
import {
  type ModelRequest,
  type PlanItem,
  type Replied,
  type Role,
  recordIn,
  requestOf,
  type Tokens,
} from "./records.ts";

export interface LoopReport {
  plan: PlanItem[];
  notes: string[];
  /** Of this task alone; its children count their own. */
  tokens: Tokens;
  /** How many requests went to the model. */
  requests: number;
  verdicts: { accepted: boolean; reason: string }[];
}

export interface Exchange extends ModelRequest {
  at: number;
  role: Role;
  model: string;
  /** Missing if the call failed or was stopped. */
  reply?: Pick<Replied, "parts" | "tokens">;
}

export function reportOf(entries: readonly Entry[]): LoopReport {
  const tokens = { input: 0, output: 0, cached: 0 };
  const report: LoopReport = { plan: [], notes: [], tokens, requests: 0, verdicts: [] };
  for (const record of entries.map(recordIn)) {
    if (record?.loop === "plan") report.plan = record.items;
    if (record?.loop === "note") report.notes.push(record.text);
    if (record?.loop === "sent") report.requests++;
    if (record?.loop === "judged") report.verdicts.push({ accepted: record.accepted, reason: record.reason });
    if (record?.loop !== "replied") continue;
    for (const kind of ["input", "output", "cached"] as const) tokens[kind] += record.tokens[kind];
  }
  return report;
}

/** Every request exactly as it was sent, oldest first. They share their pieces, so this is cheap until serialised. */
export function exchangesOf(entries: readonly Entry[]): Exchange[] {
  const pieces: unknown[] = [];
  const exchanges: Exchange[] = [];
  for (const entry of entries) {
    const record = recordIn(entry);
    const last = exchanges.at(-1);
    if (record?.loop === "replied" && last) last.reply = { parts: record.parts, tokens: record.tokens };
    if (record?.loop !== "sent") continue;
    pieces.push(...record.added);
    exchanges.push({ at: entry.at, role: record.role, model: record.model, ...requestOf(record, pieces) });
  }
  return exchanges;
}
