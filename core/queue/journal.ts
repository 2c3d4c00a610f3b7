import type { EarlierTask, Entry, Journal } from "../contract/planner.ts";
import type { Task } from "../store/records.ts";
import { resultOf } from "../store/trail.ts";
import { withoutPasswords } from "./passwords.ts";
import { type Runtime, showProgress } from "./runtime.ts";

const EARLIER_STEPS = 20;

/** All that a planner may know. `entries` is brought up to date in place, so a long task reads each entry once. */
export function journalOf(runtime: Runtime, task: Task, entries: Entry[] = []): Journal {
  const { store } = runtime;
  const planner = runtime.planners[task.planner];
  for (const entry of store.trail.entries(task.id, entries.length)) entries.push(planner?.condense?.(entry) ?? entry);
  const { id, conversation, parent, principal, device, request, attachments, unattended } = task;
  let input: unknown;
  return {
    task: {
      id,
      conversation,
      parent,
      principal,
      device,
      request,
      attachments,
      unattended,
      get input(): unknown {
        input ??= store.tasks.input(id);
        return input;
      },
    },
    entries,
    earlier: (limit) => (parent === null ? earlierTasks(runtime, task, limit) : []),
    progress: (message) => showProgress(runtime, task, message),
  };
}

function earlierTasks({ store }: Runtime, task: Task, limit: number): EarlierTask[] {
  return store.tasks
    .list({ conversation: task.conversation, before: task.id, inLine: true, limit })
    .reverse()
    .map(({ id, request, status, summary, passwords }) => {
      const steps = store.trail.steps(id, EARLIER_STEPS).filter((step) => step.outcome !== null);
      return withoutPasswords({ request, status, summary, steps: steps.map(resultOf) }, { passwords });
    });
}
