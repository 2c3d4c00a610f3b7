import type { Task } from "../store/records.ts";
import { endWords } from "../wording/queue.ts";
import { expire } from "./approvals.ts";
import { requestStop } from "./endings.ts";
import { IDLE_TASK_MS, LONGEST_RETRY_MS } from "./limits.ts";
import { retryNow } from "./phone-waits.ts";
import { startRestore } from "./restores.ts";
import { type Runtime, taskOf } from "./runtime.ts";
import { wake } from "./status.ts";

/** Does what has come due, however late, and sets the alarm for the next. */
export function meetDeadlines(runtime: Runtime): void {
  const { store, clock, alarm } = runtime;
  const now = clock.now();
  try {
    store.transaction(() => {
      for (const approval of store.approvals.due(now)) expire(runtime, approval);
      for (const { id } of store.tasks.due(now)) wakeDue(runtime, taskOf(runtime, id));
      for (const restore of store.restores.all()) {
        if (restore.runningTask === null && restore.dueAt <= now) startRestore(runtime, restore);
      }
    });
    const restore = store.restores.all().find(({ runningTask }) => runningTask === null);
    for (const time of [store.approvals.nextExpiry(), store.tasks.nextWake(), restore?.dueAt]) {
      if (time !== undefined) alarm.ringBy(time);
    }
  } catch (error) {
    runtime.onError(error);
    alarm.ringBy(now + LONGEST_RETRY_MS);
  }
}

function wakeDue(runtime: Runtime, task: Task): void {
  if (task.wait?.kind === "timer") wake(runtime, task);
  else if (task.wait?.kind === "listen") {
    requestStop(runtime, task, endWords.idle({ idle: IDLE_TASK_MS }), { close: true, keepFollowUps: true });
  } else retryNow(runtime, task);
}
