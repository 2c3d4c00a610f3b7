import { z } from "zod";
import { anyCaller, id } from "../operation.ts";
import { stepSchema, taskSchema } from "../task.ts";
import { newTask } from "./tasks.ts";

/** The answer comes by then at the latest, with or without a result. */
const timeoutMs = z.int().min(0).max(86_400_000).optional();

const answerSchema = z.object({
  key: z.string(),
  /** With no steps in it. */
  task: taskSchema,
  /** Null until the call has its result; the task says what it waits for. */
  step: stepSchema.nullable(),
});
export type CallAnswer = z.infer<typeof answerSchema>;

/**
 * A client's consecutive calls in one conversation share an open task, which keeps the screen and its grants between
 * them. It frees the screen after 10 s without a call, and is closed after 10 minutes; the next call opens another.
 */
export const calls = {
  /** Answers once the call has its result, or its task waits for someone. Another phone, folder or grant opens another task. */
  send: anyCaller
    .input(
      newTask.omit({ detach: true }).extend({
        conversation: newTask.shape.conversation.unwrap(),
        tool: id,
        input: z.record(z.string(), z.unknown()).default({}),
        /** Nobody is there to ask, so a step that would ask fails. */
        unattended: z.boolean().default(false),
        timeoutMs,
      }),
    )
    .output(answerSchema),
  /** Answers once the call has its result or can no longer get one, also across a wait; with `orApproval`, at a card too. */
  result: anyCaller
    .input(z.object({ key: id, timeoutMs, orApproval: z.boolean().default(false) }))
    .output(answerSchema),
  /** Lets the conversation's open task finish, and frees its phone. */
  end: anyCaller.input(z.object({ conversation: id })).output(z.array(taskSchema)),
};
