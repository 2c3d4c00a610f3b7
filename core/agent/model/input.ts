import { z } from "zod";
import type { TaskBrief } from "../../contract/planner.ts";
import { sourceSchema } from "./origin/sources.ts";

const inputSchema = z.object({
  /** What the verifier must find true. */
  check: z.string().optional(),
  /** The person's own words, where the request is not: a model wrote it, or a workflow filled in text that it read. */
  said: z.array(z.string()).optional(),
  /** What the parent had read, and which of the person's words it had used up. */
  sources: z.array(sourceSchema).default([]),
  spent: z.array(z.string()).default([]),
  /** A leader started it. */
  worker: z.boolean().default(false),
});

/** What a task with the planner `model` may be started with. */
export type ModelTaskInput = z.input<typeof inputSchema>;
export type Brief = z.output<typeof inputSchema>;

export function briefOf(task: TaskBrief): Brief {
  return inputSchema.parse(task.input ?? {});
}
