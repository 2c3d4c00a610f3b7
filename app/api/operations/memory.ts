import { z } from "zod";
import { id, operatorOnly, time } from "../operation.ts";

export const factText = z.string().trim().min(1).max(500);

export const factSchema = z.object({ id: z.string(), text: z.string(), savedAt: time });
export type FactView = z.infer<typeof factSchema>;

/** The facts that the person chose to have remembered. */
export const memory = {
  /** Oldest first. */
  list: operatorOnly.output(z.array(factSchema)),
  add: operatorOnly.input(z.object({ text: factText })).output(factSchema),
  edit: operatorOnly.input(z.object({ fact: id, text: factText })).output(factSchema),
  delete: operatorOnly.input(z.object({ fact: id })).output(z.void()),
};
