import type { Restore } from "../../../core/store/records.ts";
import type { RestoreView } from "../../api/task.ts";
import type { Services } from "../services.ts";
import { iso } from "./time.ts";

export function restoreView({ clock, preferences: { say } }: Services, restore: Restore): RestoreView {
  const { id, device, conversation, task, runningTask, originalLabel, dueAt } = restore;
  return {
    id,
    device,
    conversation,
    task,
    runningTask,
    target: say(restore.target),
    original: originalLabel ? say(originalLabel) : String(restore.original),
    dueAt: iso(dueAt),
    overdue: dueAt <= clock.now(),
  };
}
