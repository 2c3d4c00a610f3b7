import { z } from "zod";
import { language, time } from "./operation.ts";
import { attachmentSchema } from "./task.ts";

// As in a task, every sentence is already worded, and may quote the phone: treat it as text.

/**
 * `flaky` passed after a retry. `failed` is the flow's own verdict, and `error` means that it could not reach one.
 * `skipped` never began.
 */
export const flowStatus = z.enum(["pending", "running", "passed", "flaky", "failed", "error", "stopped", "skipped"]);
const runStatus = z.enum(["running", "passed", "failed", "stopped"]);
/** `split`: each flow runs once, on the next free phone. `all`: each runs on every phone. */
export const runMode = z.enum(["split", "all"]);

export const problemSchema = z.object({
  severity: z.enum(["error", "warning"]),
  file: z.string(),
  line: z.number().nullable(),
  message: z.string(),
});

const place = { file: z.string(), line: z.number(), label: z.string() };

export const commandSchema = z.object({
  ...place,
  command: z.string(),
  /** One more inside each `runFlow`, `repeat` or `retry`. */
  depth: z.number(),
  /** `running` is also where a flow was stopped. `warned` fell short, and the flow went on. */
  status: z.enum(["running", "passed", "failed", "skipped", "warned"]),
  /** It failed inside a `retry`, which then tried again. */
  retried: z.boolean(),
  durationMs: z.number(),
  cause: z.string().nullable(),
  logs: z.array(z.string()),
  attachments: z.array(attachmentSchema),
  files: z.array(z.string()),
});

const failureSchema = z.object({
  ...place,
  /** What was on the screen that comes nearest to a selector that matched nothing. */
  nearest: z.array(z.string()),
  screenshot: attachmentSchema.nullable(),
  tree: z.string().nullable(),
  logcat: z.string().nullable(),
});

/** One task. Once its conversation has been deleted, it has no steps, failure or outputs. */
const attemptSchema = z.object({
  task: z.string(),
  conversation: z.string(),
  device: z.string(),
  status: flowStatus,
  cause: z.string().nullable(),
  startedAt: time,
  durationMs: z.number(),
  steps: z.array(commandSchema),
  failure: failureSchema.nullable(),
  outputs: z.record(z.string(), z.unknown()),
});

export const flowSchema = z.object({
  name: z.string(),
  file: z.string(),
  tags: z.array(z.string()),
  properties: z.record(z.string(), z.string()),
  status: flowStatus,
  /** The phone of its last attempt, or the one that it is meant for. */
  device: z.string().nullable(),
  /** Why it did not pass. */
  cause: z.string().nullable(),
  /** Of all its attempts. */
  durationMs: z.number(),
  attempts: z.array(attemptSchema),
});

export const runPhoneSchema = z.object({
  id: z.string(),
  name: z.string(),
  android: z.string().nullable(),
  virtual: z.boolean(),
  /** Why it left the pool. */
  left: z.string().nullable(),
});

export const runSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  /** `passed` only if every flow is `passed` or `flaky`. */
  status: runStatus,
  /** Why it was stopped. */
  cause: z.string().nullable(),
  mode: runMode,
  /** The outside agent that started it. */
  owner: z.string().nullable(),
  phones: z.array(runPhoneSchema),
  totals: z.record(flowStatus, z.number()),
  startedAt: time,
  durationMs: z.number(),
  language,
});

/** The one result, from which the summary, every report and the exit code come. */
export const runSchema = runSummarySchema.extend({ flows: z.array(flowSchema) });

export type FlowStatus = z.infer<typeof flowStatus>;
export type ProblemView = z.infer<typeof problemSchema>;
export type CommandView = z.infer<typeof commandSchema>;
export type AttemptView = z.infer<typeof attemptSchema>;
export type FlowView = z.infer<typeof flowSchema>;
export type RunPhone = z.infer<typeof runPhoneSchema>;
export type RunSummary = z.infer<typeof runSummarySchema>;
export type RunView = z.infer<typeof runSchema>;
