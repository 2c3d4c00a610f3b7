import { z } from "zod";
import { PROVIDERS } from "../model-name.ts";
import { id, operatorOnly, time } from "../operation.ts";
import { attachmentSchema } from "../task.ts";
import { placeSchema } from "./secrets.ts";

export const modelChoice = z.object({
  provider: z.enum(PROVIDERS),
  model: z.string().trim().min(1).max(200),
  /** Null stands for the provider's own. */
  url: z.string().trim().min(1).max(2000).nullable().default(null),
  /** Whether the model takes pictures. Null leaves it to the provider's default. */
  vision: z.boolean().nullable().default(null),
});
export type ModelChoice = z.output<typeof modelChoice>;

const modelSchema = modelChoice.extend({
  /** Where requests go. */
  address: z.string(),
  seesPictures: z.boolean(),
  /** `ANTREAN_MODEL` chose it, when the host started. */
  fromEnvironment: z.boolean(),
  /** Where the key for this address is, if there is one. No operation gives a key back. */
  key: z.union([z.object({ place: placeSchema }), z.object({ variable: z.string() })]).nullable(),
});
export type ModelView = z.output<typeof modelSchema>;

const exchangeSchema = z.object({
  at: time,
  role: z.enum(["actor", "verifier"]),
  model: z.string(),
  instructions: z.string(),
  tools: z.array(z.object({ name: z.string(), description: z.string(), inputSchema: z.unknown() })),
  messages: z.array(
    z.object({ role: z.enum(["user", "assistant", "tool"]), text: z.string(), pictures: z.array(attachmentSchema) }),
  ),
  /** Null while the call runs, or if it failed or was stopped. */
  reply: z.string().nullable(),
});
export type ExchangeView = z.output<typeof exchangeSchema>;

export const models = {
  get: operatorOnly.output(modelSchema.nullable()),
  /** A key is saved for this provider and address alone. Left out, the saved one stays; null deletes it. */
  set: operatorOnly
    .input(modelChoice.extend({ key: z.string().trim().min(1).max(2000).nullable().optional() }))
    .output(modelSchema),
  /** Goes on with no model, and deletes every saved key. */
  clear: operatorOnly.output(z.void()),
  /** Asks the model for one tool call. Nothing of any conversation or phone is sent. */
  test: operatorOnly.output(z.object({ ok: z.boolean(), message: z.string() })),
  /** What went to the model in one of a task's requests, counted from 1. */
  sent: operatorOnly.input(z.object({ task: id, request: z.int().min(1) })).output(exchangeSchema),
};
