import type { Catalogue, ToolCall } from "../../../core/contract/tool.ts";
import { resolveCall } from "../../../core/queue/calls.ts";
import { shownCall, withoutPasswords } from "../../../core/queue/passwords.ts";
import { intentOf } from "../../../core/queue/receipt.ts";
import type { Approval, Step } from "../../../core/store/records.ts";
import { endWords } from "../../../core/wording/queue.ts";
import { words as driverWords } from "../../../device/screen/driver/driver.ts";
import type { StepView } from "../../api/task.ts";
import { stepForAgent } from "../agents/withhold.ts";
import type { Caller } from "../caller.ts";
import type { Services } from "../services.ts";
import { iso } from "./time.ts";

/** The call that puts back what a step did, if it did something and its tool knows a way. */
export function undoOf(catalogue: Catalogue, step: Step): ToolCall | undefined {
  const got = step.outcome === "confirmed" || step.outcome === "unconfirmed";
  if (!got || !step.prepared || !catalogue.get(step.call.tool)?.undo) return undefined;
  const { tool, input } = resolveCall(catalogue, step.call);
  return tool.undo?.({ ...step.prepared, input });
}

/** With no caller, a view is the person's. */
export type Viewer = Services & { caller?: Caller };

export function isForAgent({ caller }: Viewer): boolean {
  return caller?.principal.kind === "agent";
}

export function stepViews(services: Viewer, task: string, steps: Step[]): StepView[] {
  const asked = steps.some((step) => step.approval) ? services.store.approvals.ofTask(task) : [];
  const byPosition = Map.groupBy(asked, (approval) => approval.position);
  const views = steps.map((step) => {
    const view = stepView(services, step, byPosition.get(step.position) ?? []);
    return isForAgent(services) ? stepForAgent(view, step, services.preferences.say) : view;
  });
  return withoutPasswords(views, services.store.tasks.get(task) ?? {});
}

function stepView({ catalogue, preferences: { say } }: Services, step: Step, approvals: Approval[]): StepView {
  const preview = step.prepared?.preview;
  const installed = step.actions.some(
    ({ description, state }) => description.key === driverWords.install().key && state === "sent",
  );
  // A bare "Not run." would not say what.
  const summary = step.summary?.key === endWords.notRun().key ? intentOf(catalogue, step) : step.summary;
  return {
    position: step.position,
    tool: step.call.tool,
    input: shownCall(catalogue, step.call, step.prepared).input,
    outcome: step.outcome,
    risk: step.risk ?? null,
    target: preview ? say(preview.target) : null,
    effect: preview ? say(preview.effect) : null,
    summary: summary ? say(summary) : null,
    output: step.output ?? null,
    actions: step.actions.map(({ description, state }) => ({ description: say(description), state })),
    notice: installed ? say(driverWords.installed()) : null,
    approvals: approvals.map(({ id, state, picture }) => ({ id, state, picture: picture ?? null })),
    attachments: step.attachments ?? [],
    pictureAfter: step.pictureAfter ?? null,
    undoable: undoOf(catalogue, step) !== undefined,
    startedAt: iso(step.startedAt),
    endedAt: step.endedAt === undefined ? null : iso(step.endedAt),
  };
}
