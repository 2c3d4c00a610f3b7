import { z } from "zod";
import { id, operatorOnly } from "../operation.ts";

export const CHECKS = ["conversation", "statuses", "card", "independent", "reread", "stop", "disturbance"] as const;

const answerSchema = z.object({
  passed: z.boolean(),
  question: z.string(),
  /** What was seen. `holds` is false where it is not what should have been. */
  evidence: z.array(z.object({ holds: z.boolean(), text: z.string() })),
});

const reportSchema = z.object({
  passed: z.boolean(),
  device: z.object({ id: z.string(), name: z.string(), virtual: z.boolean() }),
  checks: z.array(answerSchema.extend({ id: z.enum(CHECKS) })),
  /** Whether the phone is as it was found. */
  restored: answerSchema,
});
export type ScorecardReport = z.infer<typeof reportSchema>;

const onDevice = z.object({ device: id.optional() });

export const scorecard = {
  /** Which phone and which setting a run would change. It only reads. */
  plan: operatorOnly.input(onDevice).output(z.object({ device: reportSchema.shape.device, setting: z.string() })),
  /** A real phone is refused unless `confirmed`. A run goes to its end and restores, even if its caller leaves. */
  run: operatorOnly.input(onDevice.extend({ confirmed: z.boolean().default(false) })).output(reportSchema),
};
