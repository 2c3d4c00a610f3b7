import { z } from "zod";
import { STATUSES } from "../../../core/contract/vocabulary.ts";
import { anyCaller, id, operatorOnly, time } from "../operation.ts";
import { taskSchema } from "../task.ts";

const conversationSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** The outside agent whose conversation it is. */
  owner: z.string().nullable(),
  device: z.string().nullable(),
  /** Of the task that most needs attention, else of the latest. */
  status: z.enum(STATUSES).nullable(),
  pinned: z.boolean(),
  archived: z.boolean(),
  usesMemory: z.boolean(),
  createdAt: time,
  updatedAt: time,
});
export type ConversationView = z.infer<typeof conversationSchema>;

const named = z.object({ conversation: id });

/** A conversation begins with its first task. */
export const conversations = {
  /** Pinned ones first, then the most recent. `search` looks in names and requests. */
  list: anyCaller
    .input(
      z.object({
        search: z.string().max(200).optional(),
        archived: z.boolean().default(false),
        limit: z.int().min(1).max(1000).default(100),
        offset: z.int().min(0).default(0),
      }),
    )
    .output(z.array(conversationSchema)),
  get: anyCaller.input(named).output(conversationSchema),
  update: operatorOnly
    .input(
      named.extend({
        name: z.string().trim().min(1).max(200).optional(),
        pinned: z.boolean().optional(),
        archived: z.boolean().optional(),
        usesMemory: z.boolean().optional(),
      }),
    )
    .output(conversationSchema),
  delete: operatorOnly.input(named).output(z.void()),
  /** Every task with its whole trail, oldest first. */
  export: operatorOnly.input(named).output(z.object({ conversation: conversationSchema, tasks: z.array(taskSchema) })),
};
