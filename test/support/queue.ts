import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { callPlanner } from "../../core/agent/call.ts";
import { inboxPlanner } from "../../core/agent/inbox.ts";
import { systemClock } from "../../core/contract/clock.ts";
import type { TaskRequest } from "../../core/queue/create.ts";
import { Queue } from "../../core/queue/queue.ts";
import type { QueueOptions } from "../../core/queue/runtime.ts";
import type { Task } from "../../core/store/records.ts";
import { Store } from "../../core/store/store.ts";

export type TestQueueOptions = Pick<QueueOptions, "catalogue" | "phones"> &
  Partial<QueueOptions> & { device: string; folder?: string; inMemory?: boolean };

/** The real queue on real SQLite, in a file unless told. `close` fails if anything went wrong that no caller was told of. */
export function startQueue(options: TestQueueOptions) {
  const { device, clock = systemClock } = options;
  const folder = options.folder ?? mkdtempSync(join(tmpdir(), "antrean-queue-"));
  const store = new Store(options.inMemory ? ":memory:" : join(folder, "antrean.db"), clock);
  const errors: unknown[] = [];
  const queue = new Queue({
    store,
    clock,
    secret: async (name) => `secret-of-${name}`,
    onError: (error) => errors.push(error),
    ...options,
    planners: { call: callPlanner, inbox: inboxPlanner, ...options.planners },
  });
  const create = (request: Partial<TaskRequest>) =>
    queue.create({ request: "a test", principal: { kind: "person" }, planner: "call", device, ...request });
  const approval = (task: Pick<Task, "id">) => {
    const live = store.approvals.live(task.id);
    if (!live) throw new Error(`No approval waits: ${JSON.stringify(queue.task(task.id))}`);
    return live;
  };
  return {
    queue,
    store,
    folder,
    errors,
    create,
    approval,
    /** Starts one call, and gives the task once it has ended or waits. */
    call: (tool: string, input: Record<string, unknown> = {}, request: Partial<TaskRequest> = {}) =>
      queue.atRest(create({ request: tool, input: { tool, input }, ...request }).id),
    /** Approves what the task waits for, and gives it once it has ended or waits again. */
    approve: (task: Pick<Task, "id">) => queue.atRest(queue.approve(approval(task).id).id),
    steps: (task: Pick<Task, "id">) => store.trail.steps(task.id),
    /** Resolves when the condition holds, looking again after each commit. */
    until: (condition: () => unknown) =>
      new Promise<void>((resolve) => {
        if (condition()) return resolve();
        const unsubscribe = store.events.subscribe(() => {
          if (!condition()) return;
          unsubscribe();
          resolve();
        });
      }),
    async close() {
      await queue.shutDown();
      store.close();
      rmSync(folder, { recursive: true, force: true });
      if (errors.length > 0) throw errors[0];
    },
  };
}
