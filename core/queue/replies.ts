import { Fault } from "../contract/fault.ts";
import { type Message, word } from "../contract/message.ts";
import type { Doubt } from "../contract/tool.ts";
import { hasEnded } from "../contract/vocabulary.ts";
import type { Step, Task } from "../store/records.ts";
import { endWords, refusalWords, waitWords } from "../wording/queue.ts";
import { resolveCall } from "./calls.ts";
import { requestStop } from "./endings.ts";
import type { Runtime } from "./runtime.ts";
import { wake } from "./status.ts";
import { settleStep, voidApproval } from "./steps.ts";

export const UNKNOWN_CHOICES = [waitWords.happened(), waitWords.tryAgain(), waitWords.giveUp()];

/** Answers the task's question, or steers it. No reply ever approves anything. */
export function reply(runtime: Runtime, task: Task, text: string): void {
  const { store, clock } = runtime;
  assertLive(task);
  const { wait } = task;
  const step = store.trail.openStep(task.id);
  if (wait?.kind === "unknown" && step) answerUnknown(runtime, task, step, text);
  else if (wait?.kind === "doubt" && step) answerDoubt(runtime, task, step, wait.doubt, text);
  else {
    // What is in flight settles first, and a task that has not begun keeps its place.
    const heardLater = (step && step.phase !== "proposed") || wait?.kind === "conversation" || task.awaiting.length > 0;
    if (!heardLater) {
      voidApproval(runtime, store.approvals.live(task.id), endWords.withdrawn());
      if (step) settleStep(runtime, step, "not_run", endWords.withdrawn());
      store.afterCommit(() => runtime.runs.interrupt(task.id));
      wake(runtime, task);
    }
    const choice = wait?.kind === "question" ? choiceNamed(text, wait.choices) : undefined;
    store.trail.append(task.id, { at: clock.now(), kind: "reply", text, choice });
    store.tasks.announce(task);
  }
}

export function assertLive({ id, status }: Task): void {
  if (hasEnded(status)) throw new Fault("refused", refusalWords.ended({ id, status }));
  if (status === "stopped" || status === "stopping") throw new Fault("refused", refusalWords.stopped({ id }));
}

function answerDoubt(runtime: Runtime, task: Task, step: Step, { field, choices = [] }: Doubt, text: string): void {
  const choice = choiceNamed(
    text,
    choices.map(({ label }) => label),
  );
  const value = choice === undefined ? text.trim() : choices[choice]?.value;
  const call = { tool: step.call.tool, input: { ...step.call.input, [field]: value } };
  resolveCall(runtime.catalogue, call, task.planner);
  runtime.store.trail.saveStep({ ...step, call });
  wake(runtime, task);
}

function answerUnknown(runtime: Runtime, task: Task, step: Step, text: string): void {
  const choice = choiceNamed(text, UNKNOWN_CHOICES);
  if (choice === undefined) throw new Fault("usage", refusalWords.answerWith({ choices: UNKNOWN_CHOICES }));
  const personSaid = (["happened", "try_again", undefined] as const)[choice];
  settleStep(runtime, { ...step, personSaid }, "unknown", step.summary ?? endWords.closed());
  if (personSaid) wake(runtime, task);
  else requestStop(runtime, task, endWords.closed(), { close: true });
}

/** The choice that a reply names: by its label in either language, its number, or words that only its label has. */
function choiceNamed(text: string, choices: readonly Message[]): number | undefined {
  const said = plain(text);
  const labels = choices.map((choice) => [plain(word(choice, "en")), plain(word(choice, "id"))]);
  const exact = labels.findIndex((label) => label.includes(said));
  if (exact >= 0) return exact;
  if (/^\d+$/.test(said) && choices[Number(said) - 1]) return Number(said) - 1;
  const partial = labels.flatMap((label, index) =>
    label.some((each) => ` ${each} `.includes(` ${said} `)) ? [index] : [],
  );
  return partial.length === 1 ? partial[0] : undefined;
}

function plain(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(" ");
}
