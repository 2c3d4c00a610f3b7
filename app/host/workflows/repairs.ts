import { recordingOf } from "../../../core/flows/record/deeds.ts";
import type { FlowResult } from "../../../core/flows/result.ts";
import type { Task } from "../../../core/store/records.ts";
import type { Services } from "../services.ts";
import type { Workflow } from "./workflows.ts";

type Needs = Pick<Services, "store" | "preferences">;

/** The newest run that passed with the model's help, and the model's task for each line that it took over. */
export function repairedRun(
  { store }: Needs,
  workflow: Workflow,
): { task: string; lines: [number, Task][] } | undefined {
  for (const task of workflow.repairRuns) {
    const run = store.tasks.get(task);
    const commands = run?.status === "completed" ? (run.output as FlowResult).commands : [];
    const lines = commands.flatMap(({ line, repairedBy = "" }): [number, Task][] => {
      const child = repairedBy ? store.tasks.get(repairedBy) : undefined;
      return child && recordingOf(store, child).deeds.length > 0 ? [[line, child]] : [];
    });
    if (lines.length > 0) return { task, lines };
  }
  return undefined;
}

export async function proposedRepair(
  needs: Needs,
  workflow: Workflow,
): Promise<{ task: string; text: string; diff: string } | undefined> {
  const run = repairedRun(needs, workflow);
  if (!run) return undefined;
  const repairs = new Map(run.lines.map(([line, child]) => [line, recordingOf(needs.store, child)]));
  const { repairFlow } = await import("../../../core/flows/record/write.ts");
  return { task: run.task, ...repairFlow(workflow.text, repairs, needs.preferences.say) };
}
