import { Fault } from "../contract/fault.ts";
import type { ChildRequest } from "../contract/planner.ts";
import type { Task } from "../store/records.ts";
import { endWords, refusalWords } from "../wording/queue.ts";
import { insertTask } from "./create.ts";
import { requestStop } from "./endings.ts";
import { MAX_CHILD_DEPTH, MAX_CHILDREN_AT_ONCE } from "./limits.ts";
import { resumeTask } from "./resume.ts";
import { type Runtime, taskOf } from "./runtime.ts";
import { move } from "./status.ts";

export function startChildren(runtime: Runtime, parent: Task, requests: ChildRequest[]): void {
  if (requests.length === 0 || requests.length > MAX_CHILDREN_AT_ONCE || depthOf(runtime, parent) >= MAX_CHILD_DEPTH) {
    throw new Fault("usage", refusalWords.tooManyChildren({ count: MAX_CHILDREN_AT_ONCE, depth: MAX_CHILD_DEPTH }));
  }
  const { principal, unattended, folder, conversation } = parent;
  // The commands of the parent's flow say nothing of what a child may do.
  const grants = parent.grants.filter((grant) => !grant.flowCommands);
  parent.awaiting = requests.map((request) => {
    const child = { ...request, device: request.device ?? parent.device, principal, unattended, folder, grants };
    return insertTask(runtime, child, { conversation, parent: parent.id }).id;
  });
  move(runtime, parent, "running", { kind: "children" });
}

/** No child is active: hands their results to the planner, or carries a stop up the tree or a resume down it. */
export function collectChildren(runtime: Runtime, parent: Task): void {
  const children = parent.awaiting.map((id) => taskOf(runtime, id));
  const stopped = children.filter((child) => child.status === "stopped");
  if (stopped.length === 0) {
    const results = children.map(({ id, request, status, summary, output }) => ({
      id,
      request,
      status,
      summary,
      output,
    }));
    runtime.store.trail.append(parent.id, { at: runtime.clock.now(), kind: "children", children: results });
    parent.awaiting = [];
    move(runtime, parent, "running");
  } else if (parent.wait?.kind === "children") {
    requestStop(runtime, parent, endWords.byChild());
  } else {
    move(runtime, parent, "running", { kind: "children" });
    for (const child of stopped) resumeTask(runtime, child);
  }
}

function depthOf(runtime: Runtime, task: Task): number {
  return task.parent === null ? 0 : 1 + depthOf(runtime, taskOf(runtime, task.parent));
}
