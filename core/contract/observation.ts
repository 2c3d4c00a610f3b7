import { z } from "zod";

/** What a screen tool tells a planner of the screen. It is for programs and models, so it is not translated. */
export const observationSchema = z.object({
  app: z.string().describe("The package in front"),
  view: z.string().optional().describe("The whole screen. Missing where the task may not read this app"),
  changes: z
    .string()
    .optional()
    .describe("Shorter than view, for a reader that has this task's last one: only what differs from it"),
  toasts: z.array(z.string()).optional(),
  settled: z.boolean().describe("False if the screen may still have been moving"),
  driver: z.enum(["helper", "shell"]),
  note: z.string().optional().describe("Why the shell is in use, what it lacks, or what is missing from the view"),
});
export type Observation = z.infer<typeof observationSchema>;
