import { type Message, verbatim, word } from "../contract/message.ts";
import type { Planner } from "../contract/planner.ts";
import { type Intent, type Prepared, type Tool, toolCallSchema } from "../contract/tool.ts";
import { newId } from "../store/ids.ts";
import type { Restore, Step, Task } from "../store/records.ts";
import { restoreWords } from "../wording/queue.ts";
import { insertTask } from "./create.ts";
import { isKept } from "./deletion.ts";
import type { Runtime } from "./runtime.ts";

type Setting = NonNullable<Prepared["setting"]>;

function pendingRestore({ store }: Runtime, task: Task, setting: Setting | undefined): Restore | undefined {
  return setting && task.device !== null ? store.restores.get(task.device, setting.key) : undefined;
}

/** A later timed change keeps the first one's original, unless somebody else has changed the setting since. */
function carriedOver(pending: Restore | undefined, setting: Setting): Restore | undefined {
  return pending?.value === setting.from ? pending : undefined;
}

/** What the card must say of the restore that this step sets or cancels. */
export function restoreNotes(runtime: Runtime, task: Task, { setting, preview }: Prepared): Message[] {
  const pending = pendingRestore(runtime, task, setting);
  if (setting?.forMs === undefined) return pending ? [restoreWords.cancels({ due: pending.dueAt })] : [];
  const original = carriedOver(pending, setting)?.originalLabel ?? preview.before ?? verbatim(String(setting.from));
  return [restoreWords.promise({ duration: setting.forMs, original })];
}

/** Part of the intent's commit, so that no crash can leave a change without its restore. */
export function commitRestore(
  runtime: Runtime,
  task: Task,
  step: Step,
  tool: Tool,
  intent: Intent<Record<string, unknown>>,
): void {
  const { store, clock } = runtime;
  const { setting, preview } = intent;
  if (!setting || task.device === null || task.planner === "restore") return;
  const pending = pendingRestore(runtime, task, setting);
  const earlier = carriedOver(pending, setting);
  const original = earlier?.original ?? setting.from;
  const call = setting.forMs === undefined ? undefined : (earlier?.call ?? tool.undo?.(intent));
  step.displacedRestore = pending ?? null;
  if (setting.forMs === undefined || !call || original === setting.to) {
    store.restores.delete(task.device, setting.key);
    return;
  }
  const dueAt = clock.now() + setting.forMs;
  store.restores.save({
    id: newId("r"),
    device: task.device,
    key: setting.key,
    conversation: task.conversation,
    task: task.id,
    runningTask: null,
    target: preview.target,
    call,
    original,
    value: setting.to,
    dueAt,
    originalLabel: earlier?.originalLabel ?? preview.before,
  });
  store.afterCommit(() => runtime.alarm.ringBy(dueAt));
}

/** The step sent nothing after all, so whatever restore there was before it stands again. */
export function rollBackRestore(runtime: Runtime, task: Task, step: Step): void {
  const { store, alarm } = runtime;
  const { displacedRestore: displaced, prepared } = step;
  if (displaced === undefined || !prepared?.setting || task.device === null) return;
  step.displacedRestore = undefined;
  if (displaced === null || !isKept(runtime, displaced.conversation)) {
    store.restores.delete(task.device, prepared.setting.key);
    return;
  }
  store.restores.save(displaced);
  store.afterCommit(() => alarm.ringBy(displaced.dueAt));
}

export function startRestore(runtime: Runtime, restore: Restore): Task {
  const title = restoreWords.title({ target: restore.target });
  const task = insertTask(
    runtime,
    {
      request: word(title),
      title,
      principal: { kind: "person" },
      planner: "restore",
      input: restore.call,
      device: restore.device,
    },
    { conversation: restore.conversation },
  );
  runtime.store.restores.save({ ...restore, runningTask: task.id });
  return task;
}

/** Checked while the restore holds the phone: why it must leave the setting alone, if it must. */
export function reasonToLeave(runtime: Runtime, task: Task, { setting }: Prepared): Message | undefined {
  const restore = runtime.store.restores.runBy(task.id);
  if (!restore) return restoreWords.superseded();
  return setting?.from === restore.value ? undefined : restoreWords.changedSince();
}

const LEFT_ALONE = [restoreWords.superseded().key, restoreWords.changedSince().key];

export const restorePlanner: Planner = {
  async next({ task, entries }) {
    const step = entries.findLast((entry) => entry.kind === "result")?.step;
    if (step?.outcome === "confirmed" || step?.outcome === "unconfirmed") {
      return { kind: "finish", summary: step.summary, evidence: { steps: [step.position] } };
    }
    if (step && LEFT_ALONE.includes(step.summary.key)) {
      return { kind: "finish", summary: step.summary, evidence: { steps: [], note: step.summary } };
    }
    if (step?.outcome === "failed") return { kind: "fail", cause: step.summary };
    // Trying again is safe whatever happened, since the step runs only while the value is still the one that was set.
    return { kind: "step", call: toolCallSchema.parse(task.input) };
  },
};
