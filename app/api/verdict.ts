// How flows add up to a run. It brings no dependency with it, so that any view can load it.
import type { FlowStatus, RunSummary } from "./run.ts";

export const REPORT_FORMATS = ["junit", "json", "html"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

type Flows = readonly { status: FlowStatus }[];

export function hasPassed({ status }: { status: FlowStatus }): boolean {
  return status === "passed" || status === "flaky";
}

export function wentWrong({ status }: { status: FlowStatus }): boolean {
  return status === "failed" || status === "error" || status === "stopped";
}

export function totalsOf(flows: Flows): RunSummary["totals"] {
  const totals = { passed: 0, flaky: 0, failed: 0, error: 0, stopped: 0, skipped: 0, running: 0, pending: 0 };
  for (const { status } of flows) totals[status]++;
  return totals;
}

/**
 * What the flows that never began are, once a run is over. CI servers take a report of passes and skips for a success,
 * so these are skipped only if another flow shows what went wrong.
 */
export function statusOfUnrun(flows: Flows, stopped: boolean): FlowStatus {
  if (flows.some(wentWrong)) return "skipped";
  return stopped ? "stopped" : "error";
}

export function verdictOf(flows: Flows, stopped: boolean): RunSummary["status"] {
  if (flows.every(hasPassed)) return "passed";
  return stopped ? "stopped" : "failed";
}
