// Preparing a step reads the phone before anybody has allowed it, so that the person can see what they would approve.
// An agent gets none of that until the step has been cleared to run.

import type { Message, MessageValue } from "../../../core/contract/message.ts";
import type { Journal, StepResult } from "../../../core/contract/planner.ts";
import type { Preview } from "../../../core/contract/tool.ts";
import type { Step, Task } from "../../../core/store/records.ts";
import type { Store } from "../../../core/store/store.ts";
import { agentWords } from "../../../core/wording/agents.ts";
import { askWords } from "../../../core/wording/queue.ts";
import { personalTools } from "../../../device/tools/catalogue.ts";
import type { ApprovalView, StepView } from "../../api/task.ts";

type Traces = Pick<Step, "call" | "outcome" | "summary"> & { preview?: Preview };
type Say = (message: Message) => string;

const NEEDS_PERSON = askWords.needsPerson({ reasons: [] }).key;

function tracesOf(step: Step): Traces {
  return { ...step, preview: step.prepared?.preview };
}

/** Whether it failed for a cause that may quote what the agent has no grant for. */
function failedEarly({ call, outcome, summary, preview }: Traces): boolean {
  return outcome === "failed" && (summary?.key === NEEDS_PERSON || (!preview && personalTools.has(call.tool)));
}

function isWithheld(step: Traces): boolean {
  return step.outcome === null || step.outcome === "denied" || step.outcome === "not_run" || failedEarly(step);
}

/** Each of the steps' withheld messages, as JSON, with what stands in for it. */
function standInsFor(steps: Traces[]): Map<string, Message> {
  const standIns = new Map<string, Message>();
  for (const step of steps.filter(isWithheld)) {
    const { tool } = step.call;
    if (step.preview) standIns.set(JSON.stringify(step.preview.effect), agentWords.withheld({ tool }));
    if (failedEarly(step)) standIns.set(JSON.stringify(step.summary), agentWords.withheldCause({ tool }));
  }
  return standIns;
}

/** A summary or a receipt is built from its steps' messages, at any depth. */
function replaceIn(message: Message, standIns: Map<string, Message>): Message {
  const replace = (value: MessageValue): MessageValue => {
    if (typeof value !== "object") return value;
    if ("key" in value) return replaceIn(value, standIns);
    return value.map((item) => (typeof item === "string" ? item : replaceIn(item, standIns)));
  };
  const values = Object.entries(message.values ?? {}).map(([name, value]) => [name, replace(value)]);
  return standIns.get(JSON.stringify(message)) ?? { ...message, values: Object.fromEntries(values) };
}

/** Words the messages of these tasks and their children for their agent. */
export function discreetly(store: Store, tasks: string[], say: Say): Say {
  const stepsOf = (id: string): Step[] => [
    ...store.trail.steps(id),
    ...store.tasks.children(id).flatMap((child) => stepsOf(child.id)),
  ];
  let standIns: Map<string, Message> | undefined;
  return (message) => {
    standIns ??= standInsFor(tasks.flatMap(stepsOf).map(tracesOf));
    return say(replaceIn(message, standIns));
  };
}

export function stepForAgent(view: StepView, step: Step, say: Say): StepView {
  // A card's picture, and the one after it, show the whole display, with whatever else is on it.
  const approvals = view.approvals.map((approval) => ({ ...approval, picture: null }));
  const shown = { ...view, approvals, pictureAfter: null };
  const traces = tracesOf(step);
  if (!isWithheld(traces)) return shown;
  const summary = step.summary ? say(replaceIn(step.summary, standInsFor([traces]))) : null;
  // The person's answer to a question becomes part of the input.
  return { ...shown, summary, input: {}, target: null, effect: null };
}

export function cardForAgent(card: ApprovalView, say: Say): ApprovalView {
  const effect = say(agentWords.withheld({ tool: card.tool }));
  const blank = { input: {}, target: "", before: null, after: null, reason: "", picture: null };
  return { ...card, ...blank, effect, notes: [], changes: [], scopes: [] };
}

/** Whether the task's question lists personal data, or asks what only somebody who sees the phone can tell. */
export function asksThePerson(store: Store, { id, wait }: Task): boolean {
  if (wait?.kind === "doubt") return personalTools.has(store.trail.openStep(id)?.call.tool ?? "");
  return wait?.kind === "unknown";
}

/** A model that works for an agent would repeat to it whatever it is told. */
export function journalForAgent(journal: Journal): Journal {
  const withhold = (step: StepResult): StepResult => {
    if (!isWithheld(step)) return step;
    return { ...step, preview: undefined, summary: replaceIn(step.summary, standInsFor([step])) };
  };
  return {
    ...journal,
    entries: journal.entries.map((entry) =>
      entry.kind === "result" ? { ...entry, step: withhold(entry.step) } : entry,
    ),
    earlier: (limit) =>
      journal.earlier(limit).map((task) => ({
        ...task,
        summary: task.summary && replaceIn(task.summary, standInsFor(task.steps)),
        steps: task.steps.map(withhold),
      })),
  };
}
