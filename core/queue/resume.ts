import { Fault } from "../contract/fault.ts";
import type { Task } from "../store/records.ts";
import { refusalWords } from "../wording/queue.ts";
import { assertKept } from "./deletion.ts";
import { lineOf, nextPlace } from "./line.ts";
import { type Runtime, taskOf } from "./runtime.ts";
import { move, wake } from "./status.ts";

/** Starts a stopped task again, at the back of its conversation. A child is resumed with the tree above it. */
export function resumeTask(runtime: Runtime, task: Task): void {
  const { store, clock } = runtime;
  if (task.status !== "stopped") {
    throw new Fault("refused", refusalWords.notStopped({ id: task.id, status: task.status }));
  }
  assertKept(runtime, task.conversation);
  const parent = task.parent === null ? undefined : taskOf(runtime, task.parent);
  // A parent resumes its children itself, once it is at the front of its line.
  if (parent && parent.wait?.kind !== "children") {
    if (parent.status !== "running") resumeTask(runtime, parent);
    return;
  }
  task.stop = null;
  task.summary = null;
  store.trail.append(task.id, { at: clock.now(), kind: "resumed" });
  const line = task.place === null ? [] : lineOf(store, task.conversation);
  if (task.place !== null) task.place = nextPlace(line);
  if (line.length > 0) move(runtime, task, "queued", { kind: "conversation" });
  else wake(runtime, task);
}
