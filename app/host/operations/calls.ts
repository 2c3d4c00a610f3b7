import { randomUUID } from "node:crypto";
import { Fault } from "../../../core/contract/fault.ts";
import { word } from "../../../core/contract/message.ts";
import { isActive } from "../../../core/contract/vocabulary.ts";
import { resolveCall } from "../../../core/queue/calls.ts";
import type { Patience } from "../../../core/queue/rest.ts";
import type { Task } from "../../../core/store/records.ts";
import { hostWords } from "../../../core/wording/host.ts";
import type { CallAnswer } from "../../api/operations/calls.ts";
import { confinedTo } from "../caller.ts";
import type { Context } from "../services.ts";
import { stepViews } from "../views/step.ts";
import { taskView } from "../views/task.ts";
import { api } from "./base.ts";
import { commonRequest } from "./new-task.ts";

/** One caller's key never meets another's. */
function storedKey({ caller }: Context, key: string): string {
  return JSON.stringify([confinedTo(caller) ?? null, key]);
}

function openTasks({ queue, store, caller }: Context, conversation: string): Task[] {
  const found = queue.findConversation(conversation, confinedTo(caller) ?? null);
  const active = found ? store.tasks.active(found.id) : [];
  return active.filter(
    ({ id, planner, status }) => planner === "inbox" && status !== "stopping" && !store.trail.hasEnd(id),
  );
}

/** `isWorthTelling` says which waits are an answer too. */
async function answer(
  context: Context,
  key: string,
  isWorthTelling: (task: Task) => boolean,
  patience: Patience,
): Promise<CallAnswer> {
  const { store, queue } = context;
  const call = store.trail.findCall(storedKey(context, key));
  if (!call) throw new Fault("not_found", hostWords.noCall({ key }));
  const isAnswered = (task: Task): boolean =>
    store.trail.isDone(task.id, call.position) || !isActive(task.status) || isWorthTelling(task);
  const task = await queue.when(call.task, isAnswered, patience);
  const step = store.trail.step(task.id, call.position);
  const [view = null] = step?.phase === "done" ? stepViews(context, task.id, [step]) : [];
  return { key, task: taskView(context, task, 0), step: view };
}

export const calls = {
  send: api.calls.send.handler(async ({ context, input, signal }) => {
    const { store, queue } = context;
    const { requestKey: key = randomUUID(), timeoutMs, unattended } = input;
    const call = { tool: input.tool, input: input.input, key: storedKey(context, key) };
    resolveCall(context.catalogue, call);
    const common = await commonRequest(context, { ...input, requestKey: undefined });
    await queue.setGoing(() => {
      const known = store.trail.findCall(call.key);
      if (known) return queue.task(known.task);
      const open = openTasks(context, input.conversation);
      // A call must not inherit what an earlier one was granted, nor its phone, so other terms open another task.
      const terms = JSON.stringify([common.device, common.grants, common.folder, unattended]);
      const fitting = open.find(({ id }) => store.tasks.input(id) === terms);
      for (const { id } of open) if (id !== fitting?.id) queue.submit(id);
      const title = hostWords.openTask();
      const task =
        fitting ?? queue.create({ ...common, request: word(title), title, planner: "inbox", input: terms, unattended });
      return queue.submit(task.id, call);
    });
    return answer(context, key, (task) => task.wait?.kind !== "listen" && queue.isAtRest(task), { timeoutMs, signal });
  }),

  result: api.calls.result.handler(({ context, input, signal }) =>
    answer(context, input.key, ({ status }) => input.orApproval && status === "waiting_approval", {
      timeoutMs: input.timeoutMs,
      signal,
    }),
  ),

  end: api.calls.end.handler(({ context, input, signal }) => {
    const ending = openTasks(context, input.conversation).map(({ id }) => context.queue.submit(id));
    return Promise.all(ending.map(async ({ id }) => taskView(context, await context.queue.atRest(id, { signal }))));
  }),
};
