// The fixed names of the model. This file imports nothing, so that any view can load it for free.

export const RISKS = ["read", "navigate", "private", "change", "external", "destructive"] as const;
export type Risk = (typeof RISKS)[number];

export const STATUSES = [
  "queued",
  "running",
  "waiting_clarification",
  "waiting_permission",
  "waiting_approval",
  "waiting_device",
  "stopping",
  "stopped",
  "completed",
  "failed",
  "closed",
] as const;
export type Status = (typeof STATUSES)[number];

export const OUTCOMES = ["confirmed", "unconfirmed", "failed", "unknown", "denied", "not_run"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const PLANNER_KINDS = ["reader", "model", "flow", "call", "inbox", "restore"] as const;
export type PlannerKind = (typeof PLANNER_KINDS)[number];

export type Principal = { kind: "person" } | { kind: "agent"; name: string } | { kind: "schedule"; name: string };

export function higherRisk(a: Risk, b: Risk): Risk {
  return RISKS.indexOf(a) >= RISKS.indexOf(b) ? a : b;
}

export function asksByDefault(risk: Risk): boolean {
  return risk !== "read" && risk !== "navigate";
}

/** Whether a step of this risk leaves something behind, so that doing it twice matters. */
export function isConsequential(risk: Risk): boolean {
  return risk === "change" || risk === "external" || risk === "destructive";
}

export function isWaiting(status: Status): boolean {
  return status.startsWith("waiting_");
}

export function hasEnded(status: Status): boolean {
  return status === "completed" || status === "failed" || status === "closed";
}

/** Whether the task still has its place in its conversation. */
export function isActive(status: Status): boolean {
  return status !== "stopped" && !hasEnded(status);
}
