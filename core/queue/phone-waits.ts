import { isDeepStrictEqual } from "node:util";
import type { Fault } from "../contract/fault.ts";
import type { Holds } from "../contract/tool.ts";
import type { Step, Task, Wait } from "../store/records.ts";
import { waitWords } from "../wording/queue.ts";
import { FIRST_RETRY_MS, LONGEST_RETRY_MS } from "./limits.ts";
import type { Runtime } from "./runtime.ts";
import { move, wake } from "./status.ts";

type PhoneWait = Extract<Wait, { kind: "device" | "permission" }>;

/** What keeps a step from this phone right now. Its end comes as an event, so nothing needs to poll. */
export function obstacle({ phones, turns }: Runtime, device: string, needs: Holds): PhoneWait | undefined {
  const { state, inUse } = phones.status(device);
  if (state === "unauthorized") return { kind: "permission", remedy: waitWords.unauthorized() };
  if (state === "offline") return { kind: "device", reason: waitWords.offline(), needs };
  if (needs !== "nothing" && turns.isTakenOver(device)) return { kind: "device", reason: waitWords.takenOver(), needs };
  if (needs === "screen" && inUse) return { kind: "device", reason: waitWords.inUse(), needs };
  return undefined;
}

export function waitForPhone(runtime: Runtime, task: Task, wait: PhoneWait, wakeAt: number | null = null): void {
  if (task.status === "stopping") return;
  move(runtime, task, wait.kind === "device" ? "waiting_device" : "waiting_permission", wait, wakeAt);
}

/** The phone refused or did not answer, and no event will say when that ends: look again, less and less often. */
export function waitAndRetry(runtime: Runtime, task: Task, step: Step, fault: Fault, needs: Holds): void {
  const known = task.device === null ? undefined : obstacle(runtime, task.device, needs);
  const delay = Math.min(FIRST_RETRY_MS * 2 ** step.waits, LONGEST_RETRY_MS);
  step.waits++;
  step.refused ||= fault.code === "permission";
  runtime.store.trail.saveStep(step);
  const wait: PhoneWait =
    fault.code === "permission"
      ? { kind: "permission", remedy: fault.reason }
      : { kind: "device", reason: fault.reason, needs };
  waitForPhone(runtime, task, known ?? wait, known ? null : runtime.clock.now() + delay);
}

/** Has a task that waits for its phone try again now. */
export function retryNow(runtime: Runtime, task: Task): void {
  if (task.status === "waiting_device") wake(runtime, task);
  else if (task.status === "waiting_permission") {
    move(runtime, task, task.status, task.wait);
    runtime.store.afterCommit(() => {
      runtime.runs.start(task.id).retryDue = true;
    });
  }
}

/** Lets go on whichever tasks the phone no longer holds up, those that have waited longest first. */
export function phoneChanged(runtime: Runtime, changed: string): void {
  const { store, phones } = runtime;
  const device = phones.canonical(changed);
  const affected = store.tasks
    .awaitedPhones()
    .filter((awaited) => phones.canonical(awaited) === device)
    .flatMap((awaited) => store.tasks.awaiting(awaited))
    .filter(({ wait }) => {
      const blocked = obstacle(runtime, device, wait?.kind === "device" ? wait.needs : "nothing");
      return !isDeepStrictEqual(blocked, wait);
    });
  if (affected.length === 0) return;
  store.transaction(() => {
    for (const task of affected.sort((a, b) => a.updatedAt - b.updatedAt)) retryNow(runtime, task);
  });
}
