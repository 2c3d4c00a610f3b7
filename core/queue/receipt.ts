import { isDeepStrictEqual } from "node:util";
import { type Message, verbatim } from "../contract/message.ts";
import type { Catalogue, ToolCall } from "../contract/tool.ts";
import type { Restore, Step, Task } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { shownCall } from "./passwords.ts";

export interface Receipt {
  cause: Message;
  happened: Message[];
  notHappened: Message[];
  unknown: Message[];
  restores: Restore[];
}

/** What a stopped or closed task and its children did to the phone, read from their trails. */
export function receiptOf(store: Store, task: Task, catalogue: Catalogue = new Map()): Receipt | undefined {
  if (!task.stop || task.status === "stopping") return undefined;
  const family = familyOf(store, task);
  const receipt: Receipt = { cause: task.stop.cause, happened: [], notHappened: [], unknown: [], restores: [] };
  for (const member of family) {
    const steps = store.trail.steps(member.id);
    for (const [at, step] of steps.entries())
      if (!wasTakenUpAgain(step, steps[at + 1])) addStep(receipt, step, catalogue);
    for (const call of member.stop?.remaining ?? [])
      receipt.notHappened.push(call.label ?? describeCall(catalogue, call));
  }
  receipt.restores = store.restores.all().filter((restore) => family.some(({ id }) => id === restore.task));
  return receipt;
}

function familyOf(store: Store, task: Task): Task[] {
  return [task, ...store.tasks.children(task.id).flatMap((child) => familyOf(store, child))];
}

/** A step that a stop cut short is proposed again after a resume, and only that later one says what became of it. */
function wasTakenUpAgain(step: Step, next: Step | undefined): boolean {
  return step.outcome === "not_run" && next?.prepared !== undefined && isDeepStrictEqual(step.call, next.call);
}

/** What a step was to do, in the best words that there are for it so far. */
export function intentOf(catalogue: Catalogue, { prepared, label, call }: Step): Message {
  return prepared?.preview.effect ?? label ?? describeCall(catalogue, call);
}

function addStep(receipt: Receipt, step: Step, catalogue: Catalogue): void {
  const intended = intentOf(catalogue, step);
  const summary = step.summary ?? intended;
  const partly =
    step.outcome === "failed" && step.actions.some(({ state, incidental }) => state === "sent" && !incidental);
  if (step.outcome === "confirmed" || step.personSaid === "happened") receipt.happened.push(summary);
  else if (step.outcome === "unconfirmed" || step.outcome === "unknown" || partly) receipt.unknown.push(summary);
  else receipt.notHappened.push(intended);
}

export function describeCall(catalogue: Catalogue, call: ToolCall): Message {
  const { tool, input } = shownCall(catalogue, call);
  const fields = Object.entries(input).map(([field, value]) => `${field}: ${JSON.stringify(value)}`);
  return verbatim(fields.length === 0 ? tool : `${tool} (${fields.join(", ")})`);
}
