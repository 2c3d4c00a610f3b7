import { Fault } from "../contract/fault.ts";
import { newId } from "../store/ids.ts";
import type { Approval, Task } from "../store/records.ts";
import { endWords, refusalWords } from "../wording/queue.ts";
import { ownerOf } from "./create.ts";
import { requestStop } from "./endings.ts";
import { DEFAULT_APPROVAL_LIFETIME_MS } from "./limits.ts";
import { type Runtime, taskOf } from "./runtime.ts";
import { move, wake } from "./status.ts";
import { settleStep } from "./steps.ts";

/** How far an approval reaches: this step, this risk for the rest of the task, or this tool from now on. */
export type ApprovalScope = "once" | "task" | "always";

export type Card = Omit<Approval, "id" | "task" | "device" | "state" | "requestedAt" | "expiresAt">;

export function ask(runtime: Runtime, task: Task, card: Card): Approval {
  const requestedAt = runtime.clock.now();
  const expiresAt = requestedAt + (runtime.approvalLifetimeMs?.() ?? DEFAULT_APPROVAL_LIFETIME_MS);
  const binding = { id: newId("a"), task: task.id, device: task.device };
  const approval: Approval = { ...card, ...binding, state: "pending", requestedAt, expiresAt };
  runtime.store.approvals.save(approval);
  move(runtime, task, "waiting_approval", { kind: "approval", approval: approval.id });
  runtime.store.afterCommit(() => runtime.alarm.ringBy(expiresAt));
  return approval;
}

export function scopesOf({ position, risk, causes }: Approval, { principal }: Task): ApprovalScope[] {
  if (position === null || !causes.includes("risk") || causes.includes("always")) return ["once"];
  const lasting = (risk === "private" || risk === "change") && principal.kind !== "schedule";
  return lasting ? ["once", "task", "always"] : ["once", "task"];
}

export function approve(runtime: Runtime, id: string, scope: ApprovalScope): Task {
  const { store, clock } = runtime;
  const approval = pendingApproval(runtime, id);
  const task = taskOf(runtime, approval.task);
  const { risk, causes, position } = approval;
  const { app } = approval.prepared.preview;
  const now = clock.now();
  const widens = scopesOf(approval, task).includes(scope);
  if (scope === "always" && !widens) throw new Fault("usage", refusalWords.noStandingRule());
  if (causes.includes("app")) task.grants.push({ app });
  if (scope === "task" && widens) task.grants.push({ risks: [risk], app });
  if (scope === "always") {
    const rule = { id: newId("s"), agent: ownerOf(task.principal), tools: [approval.call.tool], app, risks: [risk] };
    store.rules.save(rule.id, { ...rule, createdAt: now });
  }
  store.approvals.save({ ...approval, state: position === null ? "used" : "approved", decidedAt: now });
  if (position === null) store.trail.append(task.id, { at: now, kind: "gate" });
  // The person has just looked at this task, so its age counts from here.
  task.waitedMs = 0;
  task.waitingSince = null;
  wake(runtime, task);
  return task;
}

export function deny(runtime: Runtime, id: string, note: string | undefined): Task {
  const { store, clock } = runtime;
  const approval = pendingApproval(runtime, id);
  const task = taskOf(runtime, approval.task);
  const step = store.trail.openStep(task.id);
  const summary = endWords.denied({ effect: approval.prepared.preview.effect });
  store.approvals.save({ ...approval, state: "denied", decidedAt: clock.now() });
  if (step) settleStep(runtime, step, "denied", summary);
  if (note?.trim()) {
    task.grants = [];
    store.trail.append(task.id, { at: clock.now(), kind: "reply", text: note });
    wake(runtime, task);
  } else requestStop(runtime, task, summary, { close: true });
  return task;
}

export function expire(runtime: Runtime, approval: Approval): void {
  runtime.store.approvals.save({ ...approval, state: "expired" });
  requestStop(runtime, taskOf(runtime, approval.task), endWords.byExpiry());
}

function pendingApproval({ store, clock }: Runtime, id: string): Approval {
  const approval = store.approvals.get(id);
  if (!approval) throw new Fault("not_found", refusalWords.noApproval({ id }));
  // After a laptop's sleep, an answer can come before the alarm does.
  const state = approval.state === "pending" && approval.expiresAt <= clock.now() ? "expired" : approval.state;
  if (state === "pending") return approval;
  const reasons = {
    approved: refusalWords.alreadyApproved({ id }),
    used: refusalWords.alreadyApproved({ id }),
    denied: refusalWords.alreadyDenied({ id }),
    expired: refusalWords.expired({ id, task: approval.task }),
    void: refusalWords.void({ id, cause: approval.voidCause ?? "" }),
  };
  throw new Fault("refused", reasons[state]);
}
