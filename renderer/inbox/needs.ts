import type { RestoreView, TaskView } from "../../app/api/task.ts";
import { isWaiting } from "../../app/api/vocabulary.ts";
import { useActiveTasks, useRestores } from "../data/queries.ts";

export interface Needs {
  tasks: TaskView[];
  restores: RestoreView[];
  count: number;
}

export function needsPerson({ status }: TaskView): boolean {
  return isWaiting(status) && status !== "waiting_device";
}

function waitingSince(task: TaskView): number {
  return Date.parse(task.approval?.requestedAt ?? task.waiting?.since ?? task.updatedAt);
}

/** All that cannot go on without the person. The newest comes last, so that it moves no card above it. */
export function useNeeds(): Needs {
  const tasks = (useActiveTasks().data ?? []).filter(needsPerson).sort((a, b) => waitingSince(a) - waitingSince(b));
  const restores = (useRestores().data ?? []).filter(({ overdue }) => overdue);
  return { tasks, restores, count: tasks.length + restores.length };
}
