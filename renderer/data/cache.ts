import { notifyManager, QueryClient } from "@tanstack/react-query";
import type { ConversationView } from "../../app/api/operations/conversations.ts";
import type { TaskView } from "../../app/api/task.ts";
import { isActive } from "../../app/api/vocabulary.ts";

/** Copies of what the host said. Nothing goes stale with time: only an event makes it so. */
export const cache = new QueryClient({
  defaultOptions: {
    queries: { staleTime: Number.POSITIVE_INFINITY, retry: false, refetchOnWindowFocus: false },
    // Never held back for later: a decision must not be sent at some other moment than the click.
    mutations: { networkMode: "always" },
  },
});
notifyManager.setScheduler(queueMicrotask);

export interface Paged<Item> {
  items: Item[];
  more: boolean;
}

export interface ConversationFilter {
  search: string;
  archived: boolean;
}

function withItem<Item extends { id: string }>(items: Item[], item: Item): Item[] {
  const index = items.findIndex(({ id }) => id === item.id);
  return index < 0 ? [...items, item] : items.with(index, item);
}

function byCreation(a: TaskView, b: TaskView): number {
  return Date.parse(a.createdAt) - Date.parse(b.createdAt);
}

export function putTask(task: TaskView): void {
  cache.setQueryData(["task", task.id], task);
  cache.setQueryData<TaskView[]>(["active"], (tasks) => {
    if (!tasks) return undefined;
    return isActive(task.status) ? withItem(tasks, task).sort(byCreation) : tasks.filter(({ id }) => id !== task.id);
  });
  cache.setQueryData<Paged<TaskView>>(["thread", task.conversation.id], (thread) => {
    const oldest = thread?.items[0];
    if (!thread || (thread.more && oldest && byCreation(task, oldest) < 0)) return undefined;
    return { ...thread, items: withItem(thread.items, task).sort(byCreation) };
  });
}

export function putConversation(conversation: ConversationView): void {
  cache.setQueryData(["conversation", conversation.id], conversation);
  for (const [key, list] of cache.getQueriesData<Paged<ConversationView>>({ queryKey: ["conversations"] })) {
    const filter = key[1] as ConversationFilter;
    // Only the host knows what a search matches.
    if (filter.search) void cache.invalidateQueries({ queryKey: key });
    else if (list) {
      const others = list.items.filter(({ id }) => id !== conversation.id);
      const items = filter.archived === conversation.archived ? [conversation, ...others] : others;
      items.sort((a, b) => Number(b.pinned) - Number(a.pinned) || Date.parse(b.updatedAt) - Date.parse(a.updatedAt));
      cache.setQueryData(key, { ...list, items });
    }
  }
}
