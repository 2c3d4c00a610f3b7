import type { Planner, Proposal, StepResult } from "../contract/planner.ts";
import { toolCallSchema } from "../contract/tool.ts";
import { callWords, endWords, waitWords } from "../wording/queue.ts";

export function gotThrough({ outcome, personSaid }: StepResult): boolean {
  return outcome === "confirmed" || outcome === "unconfirmed" || personSaid === "happened";
}

/** Runs the one call that is the task's input. */
export const callPlanner: Planner = {
  async next({ task, entries }): Promise<Proposal> {
    const step = entries.findLast((entry) => entry.kind === "result")?.step;
    if (step && gotThrough(step)) {
      return { kind: "finish", summary: step.summary, output: step.output, evidence: { steps: [step.position] } };
    }
    if (step?.outcome === "failed" || (step?.outcome === "unknown" && !step.personSaid)) {
      return { kind: "fail", cause: step.summary, output: step.output };
    }
    const last = entries.at(-1);
    if (last?.kind === "reply" && last.choice === 1) return { kind: "fail", cause: endWords.closed() };
    if (last?.kind === "reply" && last.choice !== 0) {
      return {
        kind: "question",
        question: callWords.cannotSteer(),
        choices: [waitWords.tryAgain(), waitWords.giveUp()],
      };
    }
    return { kind: "step", call: step?.call ?? toolCallSchema.parse(task.input), origin: { kind: "written" } };
  },
  remaining: ({ task, entries }) =>
    entries.some((entry) => entry.kind === "result") ? [] : [toolCallSchema.parse(task.input)],
};
