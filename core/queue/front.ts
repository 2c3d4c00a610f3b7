import type { ScreenRequest } from "../contract/phones.ts";
import type { Task } from "../store/records.ts";
import type { Runtime } from "./runtime.ts";

/** Notes that the task was the last on the phone's screen. `known` says whether it left its `app` in front. */
export function noteFront({ store }: Runtime, device: string, task: string, known: boolean): void {
  const last = store.fronts.get(device);
  if (last?.task === task && last.known === known) return;
  store.groupedTransaction(() => store.fronts.save(device, { task, known }));
}

/** The app to bring back for this task, if another task has been on the screen since. */
export function displacement({ store }: Runtime, device: string, { id, app }: Task): ScreenRequest["bringBack"] {
  if (app === null) return undefined;
  const last = store.fronts.get(device);
  if (!last || last.task === id) return undefined;
  const over = last.known ? (store.tasks.get(last.task)?.app ?? undefined) : undefined;
  return over === app ? undefined : { app, over };
}
