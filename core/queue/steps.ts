import type { Message } from "../contract/message.ts";
import type { ToolCall } from "../contract/tool.ts";
import type { Outcome } from "../contract/vocabulary.ts";
import type { Approval, Step, Task } from "../store/records.ts";
import type { Runtime } from "./runtime.ts";

export function newStep({ store, clock }: Runtime, task: Task, call: ToolCall): Step {
  const position = store.trail.stepCount(task.id) + 1;
  const blank = { tag: null, actions: [], retries: 0, waits: 0, outcome: null };
  return { task: task.id, position, phase: "proposed", call, ...blank, startedAt: clock.now() };
}

/** Gives a step its one result. An approval that it has not used can then never be used. */
export function settleStep(runtime: Runtime, step: Step, outcome: Outcome, summary: Message): void {
  const { store, clock } = runtime;
  const at = clock.now();
  store.trail.saveStep({ ...step, phase: "done", outcome, summary, endedAt: at });
  store.trail.append(step.task, { at, kind: "result", position: step.position });
  voidApproval(runtime, store.approvals.live(step.task), summary);
}

export function voidApproval({ store }: Runtime, approval: Approval | undefined, voidCause: Message): void {
  if (approval) store.approvals.save({ ...approval, state: "void", voidCause });
}
