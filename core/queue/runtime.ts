import type { Clock } from "../contract/clock.ts";
import { Fault } from "../contract/fault.ts";
import type { Message } from "../contract/message.ts";
import type { Phones } from "../contract/phones.ts";
import type { Planner } from "../contract/planner.ts";
import type { Catalogue } from "../contract/tool.ts";
import type { PlannerKind } from "../contract/vocabulary.ts";
import type { Task } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { refusalWords } from "../wording/queue.ts";
import type { Alarm } from "./alarm.ts";
import type { Runs } from "./runs.ts";
import type { Turns } from "./turns.ts";

/** What changes in memory alone, and so has no cursor in the event stream. */
export type LiveEvent =
  { topic: "progress"; task: string; conversation: string; progress: Message } | { topic: "turns"; device: string };

export interface QueueOptions {
  store: Store;
  clock: Clock;
  catalogue: Catalogue;
  phones: Phones;
  planners: Partial<Record<Exclude<PlannerKind, "restore">, Planner>>;
  approvalLifetimeMs?(): number;
  secret(name: string): Promise<string>;
  onLive?(event: LiveEvent): void;
  /** For what no caller can be told, such as a full disk under a running task. */
  onError(error: unknown): void;
}

/** The parts that the queue's functions share. */
export interface Runtime extends QueueOptions {
  planners: Partial<Record<PlannerKind, Planner>>;
  turns: Turns;
  runs: Runs;
  alarm: Alarm;
  /** The conversations whose deletion is under way. */
  deleting: Set<string>;
  closing: boolean;
}

export function taskOf({ store }: Runtime, id: string): Task {
  const task = store.tasks.get(id);
  if (!task) throw new Fault("not_found", refusalWords.noTask({ id }));
  return task;
}

/** Changes a task from its state as it is now, since anything may have happened during an `await`. */
export function update<Result>(runtime: Runtime, id: string, change: (task: Task) => Result): Result {
  return runtime.store.transaction(() => change(taskOf(runtime, id)));
}

export function showProgress(runtime: Runtime, task: Task, progress: Message): void {
  const run = runtime.runs.get(task.id);
  if (!run) return;
  run.progress = progress;
  runtime.onLive?.({ topic: "progress", task: task.id, conversation: task.conversation, progress });
}
