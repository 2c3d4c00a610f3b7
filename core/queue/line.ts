import type { Task } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import type { Runtime } from "./runtime.ts";
import { wake } from "./status.ts";

/** The tasks that hold a place in a conversation, first to last. */
export function lineOf(store: Store, conversation: string): (Task & { place: number })[] {
  return store.tasks
    .active(conversation)
    .filter((task): task is Task & { place: number } => task.place !== null)
    .sort((a, b) => a.place - b.place);
}

export function nextPlace(line: readonly { place: number }[]): number {
  return (line.at(-1)?.place ?? 0) + 1;
}

/** Starts the conversation's first task, if that was waiting for an earlier one. */
export function advanceLine(runtime: Runtime, conversation: string): void {
  const [first] = lineOf(runtime.store, conversation);
  if (first?.wait?.kind === "conversation") wake(runtime, first);
}
