import type { Message } from "../../contract/message.ts";
import { modelWords as words } from "../../wording/model.ts";
import { endWords, waitWords } from "../../wording/queue.ts";
import { gotThrough } from "../call.ts";
import { type Context, legacyOf, type Move, modelText } from "./context.ts";
import type { Limits } from "./options.ts";

const LIMITS: Limits = { turns: 150, tokens: 2_000_000, workMs: 30 * 60_000 };

function denialsOf({ transcript }: Context): Message[] {
  return transcript.steps.filter(({ step }) => step.outcome === "denied").map(({ step }) => step.summary);
}

/** Whatever the model says, the outcome shows what was denied, and what was left failed. */
function withSetbacks(context: Context, summary: Message): Message {
  const { steps, children } = context.transcript;
  const last = steps.at(-1)?.step;
  const setbacks = [
    ...denialsOf(context),
    ...(last && last.outcome !== "denied" && !gotThrough(last) ? [last.summary] : []),
    ...children
      .filter(({ status }) => status !== "completed")
      .map(({ request, summary }) =>
        words.childSetback({ request: modelText(context, request), summary: summary ?? "" }),
      ),
  ];
  return setbacks.length > 0 ? words.withSetbacks({ summary, setbacks }) : summary;
}

export function fail(context: Context, cause: Message): Move {
  return { kind: "fail", cause: withSetbacks(context, cause), output: legacyOf(context) };
}

/** No verifier can turn a denial that nothing followed into a success. */
export function failIfDenied(context: Context, claim: string): Move | undefined {
  const last = context.transcript.steps.findLast(({ step }) => step.outcome === "denied" || gotThrough(step));
  if (last?.step.outcome !== "denied") return undefined;
  const cause = words.afterDenial({ denials: denialsOf(context), claim: modelText(context, claim) });
  return { kind: "fail", cause, output: legacyOf(context) };
}

/** Nor a task that tried to act, and in which every call was invalid or failed. */
export function failIfNothingWorked(context: Context, claim: string): Move | undefined {
  const { steps, children, actor } = context.transcript;
  const worked = steps.some(({ step }) => gotThrough(step)) || children.some(({ status }) => status === "completed");
  const tried = actor.everSlipped || children.length > 0 || steps.some(({ step }) => step.outcome !== "not_run");
  return tried && !worked ? fail(context, words.nothingWorked({ claim: modelText(context, claim) })) : undefined;
}

export function finish(context: Context, claim: string, reason: string): Move {
  const { transcript, journal } = context;
  const steps = transcript.steps.map(({ step }) => step).filter(gotThrough);
  const unproven = steps.at(-1)?.outcome === "confirmed" ? undefined : steps.at(-1);
  // The queue says so itself, unless the verifier's reads have come after that step.
  const hidden = unproven && journal.entries.findLast((entry) => entry.kind === "result")?.step !== unproven;
  const summary = withSetbacks(context, modelText(context, claim));
  return {
    kind: "finish",
    summary: hidden ? endWords.notConfirmed({ summary }) : summary,
    output: { answer: claim, ...legacyOf(context) },
    evidence: { steps: steps.map(({ position }) => position), note: words.verified({ reason }) },
    records: [{ loop: "judged", accepted: true, reason }],
  };
}

/** A question, or with nobody to ask a failure, once the task has used what it may. */
export function haltAtLimit(context: Context): Move | undefined {
  const { used, atLimit } = context.transcript;
  const { turns, tokens, workMs } = { ...LIMITS, ...context.options.limits };
  if (atLimit === "given_up") return fail(context, words.endedAtLimit());
  const limit =
    (used.turns >= turns && words.turnLimit({ limit: turns })) ||
    (used.tokens >= tokens && words.tokenLimit({ limit: tokens })) ||
    (used.workMs >= workMs && words.timeLimit({ limit: workMs }));
  if (!limit) return undefined;
  if (context.journal.task.unattended) return fail(context, limit);
  const choices = [words.goOn(), waitWords.giveUp()];
  return { kind: "question", question: words.goOnPast({ limit }), choices, records: [{ loop: "limit" }] };
}
