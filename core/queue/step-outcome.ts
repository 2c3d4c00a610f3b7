import { type Fault, isFault, reasonOf } from "../contract/fault.ts";
import type { Message } from "../contract/message.ts";
import type { Report } from "../contract/tool.ts";
import { isConsequential, type Outcome } from "../contract/vocabulary.ts";
import type { Step, Task } from "../store/records.ts";
import { endWords } from "../wording/queue.ts";
import { clearAttempt, recordAttempt } from "./attempts.ts";
import { noteFront } from "./front.ts";
import { MAX_RETRIES } from "./limits.ts";
import { waitAndRetry } from "./phone-waits.ts";
import { rollBackRestore } from "./restores.ts";
import { type Runtime, taskOf, update } from "./runtime.ts";
import { proceed } from "./status.ts";
import type { StepWork } from "./step-work.ts";
import { settleStep } from "./steps.ts";

export function conclude(runtime: Runtime, step: Step, outcome: Outcome, summary: Message): void {
  update(runtime, step.task, (task) => {
    settleStep(runtime, step, outcome, summary);
    proceed(runtime, task);
  });
}

export function concludeWith(work: StepWork, report: Report): void {
  const { runtime, step, device } = work;
  const { outcome, summary, output, attachments } = report;
  const delivered = work.sent.some(({ state }) => state === "sent");
  const app = work.holds === "screen" ? (report.app ?? step.prepared?.preview.app) : undefined;
  runtime.store.groupedTransaction(() => {
    const task = taskOf(runtime, step.task);
    // A warning is spent only by a repeat that really went out.
    if (delivered) for (const attempt of work.warnedOf) runtime.store.attempts.delete(attempt);
    // An action that went out and shows no effect may still have one.
    if (outcome === "unconfirmed" || (outcome === "failed" && delivered))
      recordAttempt(runtime, task, step, "unconfirmed");
    else if (step.phase === "checking") clearAttempt(runtime, task, step);
    else if (outcome === "failed") rollBackRestore(runtime, task, step);
    if (device !== null && app !== undefined) {
      noteScreen(task, step, report, app);
      noteFront(runtime, device, task.id, true);
    }
    settleStep(runtime, { ...step, output, attachments }, outcome, summary);
    proceed(runtime, task);
  });
}

function noteScreen(task: Task, step: Step, report: Report, app: string): void {
  task.app = app;
  if (report.unsentInput) task.unsentIn = app;
  else if (step.risk && isConsequential(step.risk) && step.prepared?.preview.app === task.unsentIn)
    task.unsentIn = null;
}

/** The pass ended with nothing sent: the step waits, starts over or fails, by what went wrong. */
export function setBack(work: StepWork, error: unknown): void {
  const { runtime, step, signal } = work;
  update(runtime, step.task, (task) => {
    if (step.phase === "acting") withdrawIntent(runtime, task, step);
    if (signal.aborted) runtime.store.trail.saveStep(step);
    else if (mustWait(work, error)) waitAndRetry(runtime, task, step, error, work.holds);
    else if (isFault(error, "stale", "lost") && step.retries++ < MAX_RETRIES) {
      runtime.store.trail.saveStep(step);
      proceed(runtime, task);
    } else if (isFault(error, "not_found", "stale") && runtime.store.approvals.live(task.id)) {
      conclude(runtime, step, "failed", endWords.changedSinceApproval({ cause: error.reason }));
    } else conclude(runtime, step, step.outcome ?? "failed", step.summary ?? reasonOf(error));
  });
}

function mustWait({ runtime, device }: StepWork, error: unknown): error is Fault {
  if (isFault(error, "permission", "offline")) return true;
  return isFault(error, "lost") && device !== null && runtime.phones.status(device).state !== "online";
}

/** Nothing happened, so the approval is good again until it expires. */
function withdrawIntent(runtime: Runtime, task: Task, step: Step): void {
  const { store, alarm } = runtime;
  step.phase = "proposed";
  rollBackRestore(runtime, task, step);
  const approval = step.approval === undefined ? undefined : store.approvals.get(step.approval);
  if (approval?.state !== "used") return;
  store.approvals.save({ ...approval, state: "approved" });
  store.afterCommit(() => alarm.ringBy(approval.expiresAt));
}
