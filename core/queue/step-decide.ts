import { isDeepStrictEqual } from "node:util";
import { Fault } from "../contract/fault.ts";
import type { Message } from "../contract/message.ts";
import type { Prepared, Tool } from "../contract/tool.ts";
import { higherRisk, isConsequential, type Risk } from "../contract/vocabulary.ts";
import type { Approval, AskCause, Attempt, Task } from "../store/records.ts";
import { askWords, endWords } from "../wording/queue.ts";
import { ask } from "./approvals.ts";
import { earlierAttempts } from "./attempts.ts";
import { decide } from "./decide.ts";
import { STOPPED_INPUT_MS } from "./limits.ts";
import { restoreNotes } from "./restores.ts";
import { taskOf, update } from "./runtime.ts";
import { waitedMs } from "./status.ts";
import { conclude } from "./step-outcome.ts";
import type { StepWork } from "./step-work.ts";
import { voidApproval } from "./steps.ts";

/** On what grounds a step may run. */
export interface Clearance {
  approval: Approval | undefined;
  /** Those that the person has been warned of, when there is an approval. */
  attempts: Attempt[];
  besideUnsent: string[];
}

/** Decides a prepared step and rechecks its approval. Undefined if it may not run now. */
export async function clearToRun(work: StepWork, prepared: Prepared): Promise<Clearance | undefined> {
  const { runtime, step, tool } = work;
  const { store, clock } = runtime;
  const task = taskOf(runtime, work.task.id);
  const risk = higherRisk(prepared.preview.risk ?? tool.risk, step.raisedRisk ?? "read");
  step.prepared = prepared;
  step.risk = risk;
  const attempts = isConsequential(risk) ? earlierAttempts(runtime, task, step) : [];
  const besideUnsent = othersWithUnsentInput(work, task, prepared.preview.app);
  const { verdict, causes } = decide({
    ...task,
    tool,
    risk,
    app: prepared.preview.app,
    origin: step.origin,
    rules: store.rules.all(),
    package: prepared.preview.package,
    usesSecret: prepared.preview.usesSecret,
    earlierAttempt: attempts.find(({ outcome }) => outcome === "unknown")?.outcome ?? attempts[0]?.outcome,
    othersUnsentInput: besideUnsent.length > 0,
    waitedMs: waitedMs(task, clock.now()),
  });
  const approval = store.approvals.live(task.id);
  const changes = approval ? changesSince(approval, tool, prepared, risk) : [];
  if (changes.length > 0) causes.push("changed");
  const cleared = approval ? causes.every((cause) => covers(approval, cause)) : verdict === "run";
  if (cleared) return { approval, attempts, besideUnsent };

  if (step.ifAllowed) {
    conclude(runtime, step, "not_run", endWords.notRun());
    return undefined;
  }
  const reasons = reasonsFor(work, task, prepared, causes);
  if (verdict === "refuse") {
    const flagHelps = causes.length === 1 && causes[0] === "risk";
    throw new Fault("refused", flagHelps ? askWords.needsAllow({ risk }) : askWords.needsPerson({ reasons }));
  }
  const picture = await work.picture(prepared);
  work.signal.throwIfAborted();
  update(runtime, task.id, (current) => {
    voidApproval(runtime, approval, reasons.at(-1) ?? askWords.changed());
    if (work.holds === "screen") current.app ??= prepared.preview.app ?? null;
    const notes = [...(prepared.preview.warnings ?? []), ...restoreNotes(runtime, current, prepared)];
    const { position, call } = step;
    step.approval = ask(runtime, current, {
      position,
      call,
      prepared,
      risk,
      causes,
      reasons,
      notes,
      picture,
      changes,
    }).id;
    store.trail.saveStep(step);
  });
  return undefined;
}

/** An approval answers for the step's risk, and for each warning that its card showed. */
function covers(approval: Approval, cause: AskCause): boolean {
  if (approval.state !== "approved" || cause === "changed" || cause === "waited") return false;
  return cause === "risk" || approval.causes.includes(cause);
}

function changesSince(approval: Approval, tool: Tool, now: Prepared, risk: Risk): Message[] {
  const before = approval.prepared;
  // The earlier facts have been through JSON, so these go the same way.
  const equal = (): boolean => isDeepStrictEqual(before.facts ?? null, JSON.parse(JSON.stringify(now.facts ?? null)));
  const changes = tool.differences?.(before, now) ?? (equal() ? [] : [askWords.was({ effect: before.preview.effect })]);
  return higherRisk(approval.risk, risk) === approval.risk ? changes : [...changes, askWords.riskRose({ risk })];
}

function othersWithUnsentInput({ runtime }: StepWork, task: Task, app: string | undefined): string[] {
  if (app === undefined) return [];
  const recently = runtime.clock.now() - STOPPED_INPUT_MS;
  return runtime.store.tasks
    .withUnsentInput(app)
    .filter((other) => other.device === task.device && other.conversation !== task.conversation)
    .filter(
      (other) => (other.status !== "stopped" || other.updatedAt > recently) && !task.besideUnsent.includes(other.id),
    )
    .map(({ id }) => id);
}

function reasonsFor({ runtime, step }: StepWork, task: Task, { preview }: Prepared, causes: AskCause[]): Message[] {
  const { risk, origin } = step;
  const ofRisk = risk && risk !== "read" && risk !== "navigate" ? askWords[risk]() : undefined;
  const byCause: Record<AskCause, Message | undefined> = {
    risk: preview.reason ?? ofRisk,
    app: askWords.app({ app: preview.app ?? "" }),
    always: askWords.always(),
    phone_text: origin?.kind === "phone" ? askWords.phoneText({ source: origin.source }) : undefined,
    repeat: askWords.repeat(),
    unsent_input: askWords.unsentInput(),
    waited: askWords.waited({ age: waitedMs(task, runtime.clock.now()) }),
    changed: askWords.changed(),
  };
  return [step.reason, ...causes.map((cause) => byCause[cause])].filter((reason) => reason !== undefined);
}
