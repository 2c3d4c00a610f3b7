import QuickLRU from "quick-lru";
import { recordIn, type SentMessage } from "../../../core/agent/model/records.ts";
import { type Exchange, reportOf } from "../../../core/agent/model/report.ts";
import { hasEnded } from "../../../core/contract/vocabulary.ts";
import type { Task } from "../../../core/store/records.ts";
import type { Store } from "../../../core/store/store.ts";
import type { ExchangeView } from "../../api/operations/models.ts";
import type { ModelWork } from "../../api/task.ts";
import { iso } from "./time.ts";

const NOTHING: ModelWork = { name: "", requests: 0, tokens: { input: 0, output: 0, cached: 0 }, plan: [] };

/** A view follows a task at every step, so each entry of its journal is read once. */
const totals = new QuickLRU<string, { entries: number; work: ModelWork }>({ maxSize: 1000 });

export function modelWorkOf(store: Store, { id: task, status }: Task): ModelWork | null {
  // As a task ends, passwords are erased from the entries that were read before.
  const key = `${task} ${hasEnded(status)}`;
  const { entries: known, work: was } = totals.get(key) ?? { entries: 0, work: NOTHING };
  const entries = store.trail.entries(task, known);
  const { plan, requests, tokens } = reportOf(entries);
  const sum = (kind: keyof typeof tokens): number => was.tokens[kind] + tokens[kind];
  const work = {
    name: entries.map(recordIn).findLast((record) => record?.loop === "sent")?.model ?? was.name,
    requests: was.requests + requests,
    tokens: { input: sum("input"), output: sum("output"), cached: sum("cached") },
    plan: plan.length > 0 ? plan : was.plan,
  };
  totals.set(key, { entries: known + entries.length, work });
  return work.requests > 0 ? work : null;
}

type Part = SentMessage["content"][number];

export function exchangeView({ at, role, model, instructions, tools, messages, reply }: Exchange): ExchangeView {
  return {
    at: iso(at),
    role,
    model,
    instructions,
    tools,
    messages: messages.map(({ role, content }) => ({
      role,
      text: textOf(content),
      pictures: content.flatMap((part) =>
        part.type === "picture" ? [{ id: part.attachment, mediaType: part.mediaType }] : [],
      ),
    })),
    reply: reply ? textOf(reply.parts) : null,
  };
}

function textOf(parts: readonly Part[]): string {
  return parts
    .flatMap((part) => {
      if (part.type === "picture") return [];
      if (part.type === "tool-call") return `${part.toolName} ${JSON.stringify(part.input)}`;
      return part.type === "tool-result" ? `${part.toolName}: ${part.output.value}` : part.text;
    })
    .join("\n\n");
}
