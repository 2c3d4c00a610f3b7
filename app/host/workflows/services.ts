import type { Schedule } from "../../../core/queue/schedules/schedule.ts";
import { Scheduler, type Work } from "../../../core/queue/schedules/scheduler.ts";
import { plannerFor } from "../models/planner.ts";
import type { Services } from "../services.ts";
import { Recorder } from "./recorder.ts";
import { Workflows } from "./workflows.ts";

type Needs = Pick<
  Services,
  "store" | "clock" | "log" | "queue" | "catalogue" | "reader" | "preferences" | "models" | "secrets"
>;

export function createWorkflowServices(needs: Needs): Pick<Services, "workflows" | "scheduler" | "recorder"> {
  const { store, queue, clock, preferences, log } = needs;
  const workflows = new Workflows(needs);
  async function workOf(job: Schedule["job"]): Promise<Work> {
    if ("request" in job) return { request: job.request, planner: plannerFor(needs, job.request) };
    const workflow = workflows.find(job.workflow);
    return { request: workflow.name, planner: "flow", input: await workflows.inputFor(workflow, job.params) };
  }
  const scheduler = new Scheduler({
    store,
    queue,
    clock,
    workOf,
    isPaused: () => preferences.current.paused,
    onError: (error) => log.error(error, "A schedule could not be met"),
  });
  return { workflows, scheduler, recorder: new Recorder() };
}
