import type { Status } from "../contract/vocabulary.ts";

const WAITS = ["waiting_clarification", "waiting_permission", "waiting_approval", "waiting_device"] as const;

/** Every change of status that may happen. A task is created `queued` or `running`. */
const TRANSITIONS: Record<Status, readonly Status[]> = {
  queued: ["running", "waiting_permission", "waiting_device", "stopping"],
  running: ["queued", ...WAITS, "stopping", "completed", "failed"],
  waiting_clarification: ["running", "stopping"],
  // While it tries again by itself, a task keeps this status until the step gets somewhere.
  waiting_permission: ["running", "waiting_clarification", "waiting_approval", "waiting_device", "stopping"],
  waiting_approval: ["running", "stopping"],
  waiting_device: ["running", "stopping"],
  stopping: ["stopped", "closed"],
  stopped: ["queued", "running", "closed"],
  completed: [],
  failed: [],
  closed: [],
};

export function assertTransition(from: Status, to: Status): void {
  if (from !== to && !TRANSITIONS[from].includes(to)) throw new Error(`A task cannot go from ${from} to ${to}`);
}
