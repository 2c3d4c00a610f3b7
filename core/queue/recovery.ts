import { hasEnded, STATUSES } from "../contract/vocabulary.ts";
import type { Task } from "../store/records.ts";
import { endWords } from "../wording/queue.ts";
import { meetDeadlines } from "./deadlines.ts";
import { finishStop, hasActiveChildren, requestStop } from "./endings.ts";
import { LONG_WAIT_MS } from "./limits.ts";
import { phoneChanged, retryNow } from "./phone-waits.ts";
import { type Runtime, taskOf } from "./runtime.ts";

function isAtWork({ status, wait }: Task): boolean {
  return (status === "running" && wait === null) || wait?.kind === "turn";
}

/** Stops the tasks that were at work when the host ended, or is about to. Those that wait go on waiting. */
export function stopInterrupted(runtime: Runtime): void {
  const { store } = runtime;
  store.transaction(() => {
    for (const { id } of store.tasks.withStatus("running", "queued")) {
      const task = taskOf(runtime, id);
      // A restore goes on by itself: it is safe to try again, and nobody is watching for it.
      if (isAtWork(task) && task.planner !== "restore") requestStop(runtime, task, endWords.byRestart());
    }
  });
}

/** After the copy was made its tasks may have gone on, so none goes on by itself, and a resumed one asks before it acts. */
function disarmBackup(runtime: Runtime): void {
  const { store, clock } = runtime;
  for (const { device, key, dueAt, runningTask } of store.restores.all()) {
    if (dueAt <= clock.now() || runningTask !== null) store.restores.delete(device, key);
  }
  for (const device of store.takeovers.all()) store.takeovers.delete(device);
  const unfinished = STATUSES.filter((status) => !hasEnded(status));
  for (const { id } of store.tasks.withStatus(...unfinished).reverse()) {
    const task = { ...taskOf(runtime, id), grants: [], waitedMs: LONG_WAIT_MS + 1 };
    store.tasks.save(task);
    requestStop(runtime, task, endWords.byBackup(), { close: task.planner === "restore" });
  }
}

export function recover(runtime: Runtime): void {
  const { store } = runtime;
  store.transaction(() => {
    if (store.marks.delete("from-backup")) disarmBackup(runtime);
    stopInterrupted(runtime);
    // Newest first, so that a child is settled before its parent.
    for (const task of store.tasks.withStatus("stopping").reverse()) {
      if (!hasActiveChildren(runtime, task)) finishStop(runtime, task);
    }
    for (const task of store.tasks.withStatus("waiting_permission")) retryNow(runtime, task);
  });
  for (const device of store.takeovers.all()) void runtime.turns.takeOver(device);
  for (const { id } of store.tasks.withStatus("running", "queued", "stopping")) runtime.runs.start(id);
  for (const device of store.tasks.awaitedPhones()) phoneChanged(runtime, device);
  meetDeadlines(runtime);
}
