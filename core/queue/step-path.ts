import { Fault, isFault, reasonOf } from "../contract/fault.ts";
import { word } from "../contract/message.ts";
import type { ActContext, Doubt, Holds } from "../contract/tool.ts";
import { StorageFault } from "../store/open.ts";
import type { Step, Task } from "../store/records.ts";
import { askWords, endWords, refusalWords } from "../wording/queue.ts";
import { markLost } from "./attempts.ts";
import { requestStop } from "./endings.ts";
import { displacement, noteFront } from "./front.ts";
import { notePassword, withoutPasswords } from "./passwords.ts";
import { obstacle, waitForPhone } from "./phone-waits.ts";
import { reasonToLeave } from "./restores.ts";
import { type Run, untilAborted } from "./runs.ts";
import { type Runtime, showProgress, update } from "./runtime.ts";
import { move, proceed } from "./status.ts";
import { act } from "./step-act.ts";
import { lookIntoLostStep } from "./step-check.ts";
import { clearToRun } from "./step-decide.ts";
import { conclude, setBack } from "./step-outcome.ts";
import { StepWork } from "./step-work.ts";
import { voidApproval } from "./steps.ts";

/**
 * Takes a step as far as it can go: turn, prepare, decide, intent, act, verify, outcome. After any wait it comes
 * through here again from the top, which is the recheck.
 */
export async function advanceStep(runtime: Runtime, run: Run, task: Task, step: Step): Promise<void> {
  const { signal } = run.attempt;
  const device = task.device === null ? null : runtime.phones.canonical(task.device);
  if (device !== task.device || step.phase === "acting") {
    update(runtime, task.id, (current) => {
      runtime.store.tasks.save({ ...current, device });
      // The outcome of an earlier pass could not be stored.
      if (step.phase === "acting") markLost(runtime, current, step);
    });
    run.retryDue = true;
    return;
  }
  let work: StepWork | undefined;
  try {
    work = new StepWork(runtime, task, step, signal);
    if (!work.tool.local && device === null) throw new Fault("usage", refusalWords.noPhone({ tool: work.tool.name }));
    if (step.phase === "checking") await lookIntoLostStep(work, beginTurn);
    else if (await beginTurn(work)) await prepareAndRun(work);
  } catch (error) {
    if (error instanceof StorageFault) throw error;
    // Whoever aborted the pass has dealt with the step, unless its intent had been committed.
    if (signal.aborted && work?.step.phase !== "acting") return;
    if (!isFault(error) && !signal.aborted) runtime.onError(error);
    if (work) setBack(work, error);
    else conclude(runtime, step, step.outcome ?? "failed", reasonOf(error));
  } finally {
    if (device !== null) runtime.turns.endStep(device, task.id);
  }
}

/** Waits for the phone and the turn that the step needs. False if the task was set waiting instead. */
async function beginTurn(work: StepWork): Promise<boolean> {
  const { runtime, task, device, signal, holds } = work;
  if (device === null) return true;
  const claim = { task: task.id, keeps: runtime.planners[task.planner]?.keepsTurn ?? false };
  if (isBlocked(work, device, holds)) return false;
  if (holds === "nothing" || runtime.turns.tryBeginStep(device, claim)) {
    if (task.status === "queued") update(runtime, task.id, (current) => proceed(runtime, current));
    return true;
  }
  const showsTurn = task.status !== "waiting_permission";
  if (showsTurn) update(runtime, task.id, (current) => move(runtime, current, "queued", { kind: "turn" }));
  const granted = await runtime.turns.awaitStep(device, claim, signal);
  signal.throwIfAborted();
  if (showsTurn || !granted) update(runtime, task.id, (current) => proceed(runtime, current));
  return !isBlocked(work, device, holds) && granted;
}

function isBlocked({ runtime, task }: StepWork, device: string, holds: Holds): boolean {
  const wait = obstacle(runtime, device, holds);
  if (wait) update(runtime, task.id, (current) => waitForPhone(runtime, current, wait));
  return wait !== undefined;
}

async function prepareAndRun(work: StepWork): Promise<void> {
  const { runtime, task, step, tool, device, signal, context } = work;
  const unsupported = tool.unsupported?.(context.phone);
  if (unsupported) throw new Fault("unsupported", unsupported);
  const hasScreen = work.holds === "screen";
  if (device !== null && hasScreen) await takeScreen(work, device);
  const prepared = await untilAborted(tool.prepare(work.input, { ...context, earlier: step.prepared }), signal);
  signal.throwIfAborted();
  if ("question" in prepared) {
    raiseDoubt(work, prepared);
    return;
  }
  const typed = prepared.isPassword ? work.input[tool.mayBePassword ?? ""] : undefined;
  if (typeof typed === "string") update(runtime, task.id, (current) => notePassword(runtime, current, typed));
  const leftAlone = task.planner === "restore" ? reasonToLeave(runtime, task, prepared) : undefined;
  if (leftAlone) {
    conclude(runtime, step, "not_run", leftAlone);
    return;
  }
  const clearance = await clearToRun(work, prepared);
  if (!clearance) return;
  if (device !== null && prepared.needsScreen && !hasScreen) {
    if (isBlocked(work, device, "screen")) return;
    await takeScreen(work, device);
  }
  signal.throwIfAborted();
  showProgress(runtime, task, prepared.preview.effect);
  await act(work, prepared, clearance);
}

async function takeScreen(work: StepWork, device: string): Promise<void> {
  const { runtime, task, step } = work;
  const { store, turns, phones } = runtime;
  if (!turns.claimScreen(device)) return;
  const journal = (): void => store.transaction(() => store.trail.saveStep(step));
  const context: ActContext = {
    ...work.context,
    send: (description, action) => work.send(description, action, { incidental: true, journal }),
    secret: runtime.secret,
  };
  const request = {
    title: task.title ? word(task.title) : withoutPasswords(task.request, task),
    retry: task.status === "waiting_permission",
    bringBack: displacement(runtime, device, task),
    stop: (): void => update(runtime, task.id, (current) => requestStop(runtime, current, endWords.onPhone())),
  };
  try {
    await phones.takeScreen(device, request, context);
  } catch (error) {
    // The screen is not ready, so the next pass must begin a new turn and take it again.
    turns.release(device, task.id);
    throw error;
  }
  if (request.bringBack) noteFront(runtime, device, task.id, true);
}

function raiseDoubt({ runtime, task, step }: StepWork, doubt: Doubt): void {
  if (task.unattended) throw new Fault("refused", askWords.needsPerson({ reasons: [doubt.question] }));
  update(runtime, task.id, (current) => {
    voidApproval(runtime, runtime.store.approvals.live(task.id), askWords.changed());
    runtime.store.trail.saveStep(step);
    move(runtime, current, "waiting_clarification", { kind: "doubt", doubt });
  });
}
