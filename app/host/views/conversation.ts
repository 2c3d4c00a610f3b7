import { isWaiting, type Status } from "../../../core/contract/vocabulary.ts";
import type { Conversation } from "../../../core/store/records.ts";
import type { ConversationView } from "../../api/operations/conversations.ts";
import type { Services } from "../services.ts";
import { iso } from "./time.ts";

export function conversationView(services: Services, conversation: Conversation): ConversationView {
  const { createdAt, updatedAt } = conversation;
  return {
    ...conversation,
    status: statusOf(services, conversation.id),
    createdAt: iso(createdAt),
    updatedAt: iso(updatedAt),
  };
}

function statusOf({ store }: Services, conversation: string): Status | null {
  const active = store.tasks.active(conversation).map(({ status }) => status);
  const pressing = active.find(isWaiting) ?? active.find((status) => status !== "queued") ?? active[0];
  return pressing ?? store.tasks.list({ conversation, inLine: true, limit: 1 })[0]?.status ?? null;
}
