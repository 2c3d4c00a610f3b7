import { verbatim } from "../contract/message.ts";
import type { Entry, Planner, Proposal } from "../contract/planner.ts";
import { callWords } from "../wording/queue.ts";
import { gotThrough } from "./call.ts";

const UNREAD = verbatim("");

/** Calls run in the order sent, so all that is new comes after the last one that has its result. */
function sinceLastAnswered(entries: readonly Entry[]): readonly Entry[] {
  const key = entries.findLast((entry) => entry.kind === "result")?.step.tag;
  return entries.slice(entries.findLastIndex((entry) => entry.kind === "call" && entry.key === key) + 1);
}

/** Runs an outside client's calls as they come. A step's `tag` is the key of its call. */
export const inboxPlanner: Planner = {
  async next({ entries }): Promise<Proposal> {
    const unanswered = sinceLastAnswered(entries);
    const next = unanswered.find((entry) => entry.kind === "call");
    if (next) return { kind: "step", call: next.call, tag: next.key, origin: { kind: "written" } };
    if (!unanswered.some((entry) => entry.kind === "end")) return { kind: "listen" };
    const steps = entries.filter((entry) => entry.kind === "result").map(({ step }) => step);
    const last = steps.at(-1);
    if (last && !gotThrough(last)) return { kind: "fail", cause: last.summary };
    const done = steps.filter(gotThrough).map(({ position }) => position);
    const summary = callWords.openTaskDone({ count: done.length });
    return { kind: "finish", summary, evidence: { steps: done, note: summary } };
  },
  condense(entry) {
    if (entry.kind !== "result" || !gotThrough(entry.step)) return entry;
    const { position, call, tag, outcome } = entry.step;
    return { ...entry, step: { position, call, tag, outcome, summary: UNREAD } };
  },
  remaining: ({ entries }) =>
    sinceLastAnswered(entries).flatMap((entry) => (entry.kind === "call" ? [entry.call] : [])),
};
