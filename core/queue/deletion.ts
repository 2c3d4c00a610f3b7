import { setImmediate } from "node:timers/promises";
import { Fault } from "../contract/fault.ts";
import { refusalWords } from "../wording/queue.ts";
import type { Runtime } from "./runtime.ts";

/**
 * Deletes all of them, or refuses with none touched. Pictures go a batch at a time, so that no other task is held up.
 * Meanwhile the conversations count as gone: a task that began in one would leave it half deleted.
 */
export async function deleteConversations(runtime: Runtime, ids: string[]): Promise<void> {
  const { store, deleting } = runtime;
  for (const id of ids) assertDeletable(runtime, id);
  for (const id of ids) deleting.add(id);
  try {
    for (const id of ids) {
      while (store.largeTransaction(() => store.attachments.shed(id))) await setImmediate();
      store.largeTransaction(() => store.conversations.delete(id));
      await setImmediate();
    }
  } finally {
    for (const id of ids) deleting.delete(id);
  }
}

/** Whether the conversation is there, and is not being deleted. */
export function isKept({ store, deleting }: Runtime, id: string): boolean {
  return !deleting.has(id) && store.conversations.get(id) !== undefined;
}

export function assertKept(runtime: Runtime, id: string): void {
  if (!isKept(runtime, id)) throw new Fault("not_found", refusalWords.noConversation({ id }));
}

function assertDeletable(runtime: Runtime, id: string): void {
  const { store } = runtime;
  assertKept(runtime, id);
  if (store.tasks.active(id).length > 0) throw new Fault("refused", refusalWords.conversationBusy());
  if (store.restores.all().some(({ conversation }) => conversation === id)) {
    throw new Fault("refused", refusalWords.conversationRestores());
  }
}
