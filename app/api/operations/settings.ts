import { z } from "zod";
import { RISKS } from "../../../core/contract/vocabulary.ts";
import { id, language, operatorOnly, time } from "../operation.ts";

export const settingsSchema = z.object({
  language,
  theme: z.enum(["light", "dark", "system"]),
  /** Set by `tasks.stopAll`. While it is, schedules and outside agents start nothing. */
  paused: z.boolean(),
  /** Whether the host answers A2A. */
  a2a: z.boolean(),
  approvalMinutes: z.int().min(1).max(1440),
  /** Conversations untouched for this long are deleted, unless pinned or unfinished. Null keeps them all. */
  retentionDays: z.int().min(1).max(3650).nullable(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const settings = {
  get: operatorOnly.output(settingsSchema),
  update: operatorOnly.input(settingsSchema.partial()).output(settingsSchema),
};

const ruleSchema = z.object({
  id: z.string(),
  agent: z.string().nullable(),
  /** Null stands for any. */
  tools: z.array(z.string()).nullable(),
  app: z.string().nullable(),
  /** Also these, where they concern that app alone. */
  packageTools: z.array(z.string()).default([]),
  device: z.string().nullable(),
  risks: z.array(z.enum(RISKS)),
  createdAt: time,
});
export type RuleView = z.infer<typeof ruleSchema>;

export const rules = {
  list: operatorOnly.output(z.array(ruleSchema)),
  revoke: operatorOnly.input(z.object({ rule: id })).output(z.void()),
};
