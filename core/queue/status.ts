import { hasEnded, type Status } from "../contract/vocabulary.ts";
import type { Task, Wait } from "../store/records.ts";
import type { Runtime } from "./runtime.ts";
import { assertTransition } from "./transitions.ts";

/** The one place where a status changes. Saves the task, and frees its phone unless it is still at work. */
export function move(
  runtime: Runtime,
  task: Task,
  status: Status,
  wait: Wait | null = null,
  wakeAt: number | null = null,
): void {
  assertTransition(task.status, status);
  const { store, clock } = runtime;
  const now = clock.now();
  const idle = status !== "running" && status !== "stopping" && !hasEnded(status);
  task.waitedMs = waitedMs(task, now);
  task.waitingSince = idle ? now : null;
  task.status = status;
  task.wait = wait;
  task.wakeAt = wakeAt;
  task.updatedAt = now;
  if (hasEnded(status)) task.unsentIn = null;
  store.tasks.save(task);
  const { id, device } = task;
  const atWork = status === "running" && (wait === null || wait.kind === "listen");
  store.afterCommit(() => {
    if (wakeAt !== null) runtime.alarm.ringBy(wakeAt);
    if (device !== null && !atWork) runtime.turns.release(device, id);
  });
}

/** Sets a task going again after a wait. */
export function wake(runtime: Runtime, task: Task): void {
  move(runtime, task, "running");
  runtime.store.afterCommit(() => runtime.runs.start(task.id));
}

/** Saves a task whose step has got somewhere, without undoing a stop that came meanwhile. */
export function proceed(runtime: Runtime, task: Task): void {
  move(runtime, task, task.status === "stopping" ? "stopping" : "running");
}

export function waitedMs(task: Task, now: number): number {
  return task.waitedMs + (task.waitingSince === null ? 0 : Math.max(now - task.waitingSince, 0));
}
