import { Fault, isFault, reasonOf } from "../contract/fault.ts";
import type { ActContext, Prepared, Report } from "../contract/tool.ts";
import { StorageFault } from "../store/open.ts";
import { endWords, refusalWords } from "../wording/queue.ts";
import { expire } from "./approvals.ts";
import { markLost } from "./attempts.ts";
import { noteFront } from "./front.ts";
import { obstacle } from "./phone-waits.ts";
import { commitRestore } from "./restores.ts";
import { taskOf, update } from "./runtime.ts";
import { proceed } from "./status.ts";
import type { Clearance } from "./step-decide.ts";
import { concludeWith } from "./step-outcome.ts";
import type { StepWork } from "./step-work.ts";

/** Commits the intent, acts, verifies and commits the outcome. Throws only while nothing has been sent. */
export async function act(work: StepWork, prepared: Prepared, clearance: Clearance): Promise<void> {
  const { runtime, step, tool, signal } = work;
  const { approval } = clearance;
  if (approval && approval.expiresAt <= runtime.clock.now()) {
    runtime.store.transaction(() => expire(runtime, approval));
    return;
  }
  // A plain read leaves nothing to recover, so it needs no intent unless it comes to send something.
  if (step.risk !== "read" || approval) commitIntent(work, prepared, clearance);
  const context: ActContext = {
    ...work.context,
    async secret(name) {
      if (work.task.principal.kind === "agent" && !approval) throw new Fault("refused", refusalWords.agentSecret());
      return runtime.secret(name);
    },
    send: (description, action, { incidental } = { incidental: false }) =>
      work.send(description, action, {
        incidental,
        journal: () => journalAction(work, prepared, clearance, incidental),
      }),
  };
  let report: Report | undefined;
  try {
    report = (await tool.act(work.intentOf(prepared), context)) ?? undefined;
  } catch (error) {
    if (work.sent.length === 0) throw error;
    await endPartWay(work, prepared, error);
    return;
  }
  report ??= await readBack(work, prepared);
  if (approval?.picture) step.pictureAfter = await work.picture({ ...prepared, aim: undefined });
  if (step.phase !== "acting") signal.throwIfAborted();
  concludeWith(work, report);
}

function commitIntent(work: StepWork, prepared: Prepared, { approval, attempts, besideUnsent }: Clearance): void {
  const { runtime, step, tool, device } = work;
  const { store } = runtime;
  update(runtime, work.task.id, (task) => {
    if (approval) {
      store.approvals.save({ ...approval, state: "used" });
      work.warnedOf = attempts;
      task.besideUnsent.push(...besideUnsent);
    }
    // A step that leaves its task's app, as for Settings, may end anywhere. Only its report can say where.
    if (device !== null && work.holds === "screen" && prepared.preview.app !== task.app) {
      noteFront(runtime, device, task.id, false);
    }
    commitRestore(runtime, task, step, tool, work.intentOf(prepared));
    store.trail.saveStep({ ...step, phase: "acting" });
    if (task.status !== "running" || besideUnsent.length > 0) proceed(runtime, task);
  });
  step.phase = "acting";
}

function journalAction(work: StepWork, prepared: Prepared, clearance: Clearance, incidental: boolean): void {
  const { runtime, step, device } = work;
  const inTheWay = device === null ? undefined : obstacle(runtime, device, work.holds);
  if (inTheWay?.kind === "device") throw new Fault("offline", inTheWay.reason);
  if (step.phase !== "acting") commitIntent(work, prepared, clearance);
  // The intent already stands for the step's first action.
  else if (incidental || work.sent.length > 1) runtime.store.transaction(() => runtime.store.trail.saveStep(step));
}

async function readBack(work: StepWork, prepared: Prepared): Promise<Report> {
  const { effect } = prepared.preview;
  if (!work.tool.verify) return { outcome: "unconfirmed", summary: endWords.noReadBack({ effect }) };
  try {
    return await work.tool.verify(work.intentOf(prepared), work.settlingContext);
  } catch (error) {
    if (work.sent.length === 0) throw error;
    return { outcome: "unconfirmed", summary: endWords.readBackFailed({ effect, cause: reasonOf(error) }) };
  }
}

/** Something went out before the error, so the step is never run again. */
async function endPartWay(work: StepWork, prepared: Prepared, error: unknown): Promise<void> {
  const { runtime, task, step, sent, signal } = work;
  if (!isFault(error) && !signal.aborted) runtime.onError(error);
  if (sent.some(({ state }) => state === "sending")) {
    update(runtime, task.id, (current) => {
      markLost(runtime, current, step);
      proceed(runtime, current);
    });
    return;
  }
  if (error instanceof StorageFault) throw error;
  const delivered = sent.filter(({ state }) => state === "sent").map(({ description }) => description);
  if (delivered.length === 0) {
    concludeWith(work, { outcome: "failed", summary: reasonOf(error) });
    return;
  }
  const report = await readBack(work, prepared);
  const cause = signal.aborted ? (taskOf(runtime, task.id).stop?.cause ?? endWords.notRun()) : reasonOf(error);
  const partial: Report = { outcome: "failed", summary: endWords.partial({ sent: delivered, cause }) };
  concludeWith(work, report.outcome === "confirmed" ? report : partial);
}
