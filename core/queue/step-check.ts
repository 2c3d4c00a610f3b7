import { Fault, isFault } from "../contract/fault.ts";
import { verbatim } from "../contract/message.ts";
import type { Report } from "../contract/tool.ts";
import { endWords, waitWords } from "../wording/queue.ts";
import { MAX_RETRIES } from "./limits.ts";
import { untilAborted } from "./runs.ts";
import { update } from "./runtime.ts";
import { move } from "./status.ts";
import { conclude, concludeWith } from "./step-outcome.ts";
import type { StepWork } from "./step-work.ts";

/** A step whose reply was lost is never sent again: the phone tells whether it happened, or else the person does. */
export async function lookIntoLostStep(work: StepWork, beginTurn: (work: StepWork) => Promise<boolean>): Promise<void> {
  const { runtime, task, step, tool } = work;
  const effect = step.prepared?.preview.effect ?? verbatim(tool.name);
  if (step.risk === "read" || step.risk === "private") {
    // A read that a crash cut short did nothing, and its planner may ask for it again.
    if (work.sent.length === 0) return conclude(runtime, step, "not_run", endWords.notRun());
  }
  if (tool.verify && !(await beginTurn(work))) return;
  const report = await readBackAfterLoss(work);
  work.signal.throwIfAborted();
  if (report?.outcome === "confirmed") concludeWith(work, report);
  else if (task.unattended || task.planner === "restore") conclude(runtime, step, "unknown", endWords.lost({ effect }));
  else {
    const question = waitWords.unknown({ effect });
    update(runtime, task.id, (current) =>
      move(runtime, current, "waiting_clarification", { kind: "unknown", question }),
    );
  }
}

async function readBackAfterLoss(work: StepWork): Promise<Report | undefined> {
  const { tool, step, signal } = work;
  if (!tool.verify || !step.prepared) return undefined;
  try {
    return await untilAborted(tool.verify(work.intentOf(step.prepared), work.context), signal);
  } catch (error) {
    if (isFault(error, "offline", "permission", "lost") && step.retries++ < MAX_RETRIES) {
      throw error.code === "lost" ? new Fault("offline", error.reason) : error;
    }
    return undefined;
  }
}
