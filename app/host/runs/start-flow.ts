import type { FlowInput } from "../../../core/flows/bundle.ts";
import type { TaskRequest } from "../../../core/queue/create.ts";
import type { Task } from "../../../core/store/records.ts";
import type { Services } from "../services.ts";

export type FlowRequest = Omit<TaskRequest, "request" | "planner" | "input">;

/**
 * Starts one flow as a task. The person's own flow is granted the standard commands that are written in it; an agent's
 * or a schedule's has only the grants that it comes with.
 */
export function startFlow({ queue }: Pick<Services, "queue">, input: FlowInput, request: FlowRequest): Task {
  const grants = [...(request.grants ?? [])];
  if (request.principal.kind === "person") grants.push({ flowCommands: true });
  return queue.create({ ...request, request: input.bundle.main.name, planner: "flow", input, grants });
}
