import { z } from "zod";
import { id, operatorOnly, time } from "../operation.ts";

export const placeSchema = z.enum(["keychain", "file"]);

const secretSchema = z.object({ name: z.string(), place: placeSchema, savedAt: time });
export type SecretView = z.infer<typeof secretSchema>;

/** Values that a step types by name. No operation gives one back. */
export const secrets = {
  list: operatorOnly.output(z.array(secretSchema)),
  set: operatorOnly.input(z.object({ name: id, value: z.string().min(1).max(2000) })).output(secretSchema),
  delete: operatorOnly.input(z.object({ name: id })).output(z.void()),
};
