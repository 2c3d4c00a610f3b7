import { isActive, isWaiting } from "../contract/vocabulary.ts";
import type { Task } from "../store/records.ts";
import { lineOf } from "./line.ts";
import { type Runtime, taskOf } from "./runtime.ts";

/** Whether nothing more will happen to the task until a person, a phone or a client does something. */
function isAtRest(runtime: Runtime, task: Task): boolean {
  const { status, wait } = task;
  if (!isActive(status) || isWaiting(status) || wait?.kind === "listen") return true;
  if (wait?.kind === "conversation") {
    const [first] = lineOf(runtime.store, task.conversation);
    return first !== undefined && first.id !== task.id && isAtRest(runtime, first);
  }
  if (wait?.kind !== "children") return false;
  const active = runtime.store.tasks.children(task.id).filter((child) => isActive(child.status));
  return active.length > 0 && active.every((child) => isAtRest(runtime, child));
}

export function whenAtRest(runtime: Runtime, id: string, signal?: AbortSignal): Promise<Task> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const first = taskOf(runtime, id);
    if (isAtRest(runtime, first)) return resolve(first);
    const end = (): void => {
      unsubscribe();
      signal?.removeEventListener("abort", abort);
    };
    const abort = (): void => {
      end();
      reject(signal?.reason);
    };
    const unsubscribe = runtime.store.events.subscribe((event) => {
      const task = event.conversation === first.conversation ? runtime.store.tasks.get(id) : undefined;
      if (!task || !isAtRest(runtime, task)) return;
      end();
      resolve(task);
    });
    signal?.addEventListener("abort", abort, { once: true });
  });
}
