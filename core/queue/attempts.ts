import { verbatim } from "../contract/message.ts";
import { isConsequential } from "../contract/vocabulary.ts";
import type { Attempt, Step, Task } from "../store/records.ts";
import { endWords } from "../wording/queue.ts";
import { ATTEMPT_SHARED_MS } from "./limits.ts";
import type { Runtime } from "./runtime.ts";

function keyOf(task: Task, step: Step): Pick<Attempt, "device" | "action" | "task"> {
  const input = Object.entries(step.call.input).sort(([a], [b]) => (a < b ? -1 : 1));
  const action = step.prepared?.action ?? JSON.stringify([step.call.tool, input]);
  return { device: task.device ?? "", action, task: task.id };
}

/** Remembers an action that nothing has proved, so that a repeat of it asks. */
export function recordAttempt(runtime: Runtime, task: Task, step: Step, outcome: Attempt["outcome"]): void {
  const { risk } = step;
  if (!risk || !isConsequential(risk)) return;
  runtime.store.attempts.save({
    ...keyOf(task, step),
    conversation: task.conversation,
    risk,
    outcome,
    at: runtime.clock.now(),
  });
}

export function clearAttempt({ store }: Runtime, task: Task, step: Step): void {
  store.attempts.delete(keyOf(task, step));
}

/** The unproven actions that this step could be a repeat of. */
export function earlierAttempts({ store, clock }: Runtime, task: Task, step: Step): Attempt[] {
  const { device, action } = keyOf(task, step);
  return store.attempts.related(device, action, task.id).filter((attempt) => {
    if (attempt.action !== action) {
      // Another tool may be another route to the same effect, and only a person can tell.
      return attempt.outcome === "unknown" || (attempt.risk === "external" && step.risk === "external");
    }
    if (attempt.conversation === task.conversation) return true;
    // A new run of a flow starts from the beginning, on purpose.
    return step.origin?.kind !== "flow_command" && clock.now() - attempt.at < ATTEMPT_SHARED_MS;
  });
}

/** The intent was committed and no outcome came: after a lost reply or a crash. */
export function markLost(runtime: Runtime, task: Task, step: Step): void {
  step.phase = "checking";
  step.outcome = "unknown";
  step.summary = endWords.lost({ effect: step.prepared?.preview.effect ?? verbatim(step.call.tool) });
  runtime.store.trail.saveStep(step);
  recordAttempt(runtime, task, step, "unknown");
}
