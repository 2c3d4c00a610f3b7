import { Fault } from "../contract/fault.ts";
import { isActive, isWaiting } from "../contract/vocabulary.ts";
import type { Task } from "../store/records.ts";
import { refusalWords } from "../wording/queue.ts";
import { lineOf } from "./line.ts";
import { type Runtime, taskOf } from "./runtime.ts";

/** Whether nothing more will happen to the task until a person, a phone or a client does something. */
export function isAtRest(runtime: Runtime, task: Task): boolean {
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

export interface Patience {
  signal?: AbortSignal;
  /** After this long the task is given as it is. */
  timeoutMs?: number;
}

/** Gives the task once it passes the test, looking again whenever its conversation changes. */
export function whenTask(
  runtime: Runtime,
  id: string,
  test: (task: Task) => boolean,
  { signal, timeoutMs }: Patience,
): Promise<Task> {
  const { store, clock } = runtime;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const first = taskOf(runtime, id);
    if (test(first)) return resolve(first);
    const end = (): void => {
      unsubscribe();
      cancelTimeout?.();
      signal?.removeEventListener("abort", abort);
    };
    const abort = (): void => {
      end();
      reject(signal?.reason);
    };
    const look = (inAnyCase: boolean): void => {
      const task = store.tasks.get(id);
      if (task && !inAnyCase && !test(task)) return;
      end();
      if (task) resolve(task);
      else reject(new Fault("not_found", refusalWords.noTask({ id })));
    };
    const unsubscribe = store.events.subscribe((event) => event.conversation === first.conversation && look(false));
    const cancelTimeout = timeoutMs === undefined ? undefined : clock.at(clock.now() + timeoutMs, () => look(true));
    signal?.addEventListener("abort", abort, { once: true });
  });
}
