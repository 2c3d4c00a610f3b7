import type { ConversationView } from "../../app/api/operations/conversations.ts";
import type { HostEvent } from "../../app/api/operations/host.ts";
import type { TaskView } from "../../app/api/task.ts";
import { api, isNotFound } from "./api.ts";
import { cache, putConversation, putTask } from "./cache.ts";

type Refresh = () => Promise<void>;

/** What events have named and is not yet read again. One that fails stays here for the next connection. */
const owed = new Map<string, Refresh>();
const reading = new Set<string>();

/** However many events name a thing, one read of it is in flight, and one more follows. */
async function refresh(key: string, read: Refresh): Promise<void> {
  owed.set(key, read);
  if (reading.has(key)) return;
  reading.add(key);
  try {
    while (owed.delete(key)) await read();
  } catch (error) {
    if (!isNotFound(error)) owed.set(key, read);
  } finally {
    reading.delete(key);
  }
}

function refreshTask(task: string): void {
  void refresh(`task ${task}`, async () => putTask(await api.tasks.get({ task })));
}

function invalidate(...queryKey: string[]): void {
  void cache.invalidateQueries({ queryKey });
}

async function readConversation(id: string): Promise<void> {
  try {
    const conversation = await api.conversations.get({ conversation: id });
    const known = cache.getQueryData<ConversationView>(["conversation", id]);
    putConversation(conversation);
    // Tasks carry their conversation's name.
    if (known?.name !== conversation.name) {
      const tasks = cache.getQueryData<TaskView[]>(["active"]) ?? [];
      if (tasks.some((task) => task.conversation.id === id && task.conversation.name !== conversation.name)) {
        invalidate("active");
      }
      if (known) invalidate("thread", id);
    }
  } catch (error) {
    if (!isNotFound(error)) throw error;
    invalidate("conversations");
    invalidate("conversation", id);
  }
}

/** Any other topic refreshes the queries whose key begins with it, so a new page needs nothing here. */
export function applyEvent({ topic, task, conversation, progress }: HostEvent): void {
  const known = topic === "progress" && cache.getQueryData<TaskView>(["task", task]);
  if (known && progress !== undefined) {
    putTask({ ...known, progress });
    return;
  }
  if (task) refreshTask(task);
  // Who is ahead of a queued task changes with no event of its own.
  for (const other of cache.getQueryData<TaskView[]>(["active"]) ?? []) {
    if (task && other.waiting?.behind === task) refreshTask(other.id);
  }
  if (conversation) void refresh(`conversation ${conversation}`, () => readConversation(conversation));
  if (topic !== "task" && topic !== "conversation") invalidate(topic);
}

/** After a new connection: reads what the lost one cut short, and what no stored event tells of. */
export function catchUp(): void {
  for (const [key, read] of [...owed]) void refresh(key, read);
  void cache.invalidateQueries({
    predicate: ({ queryKey, state }) =>
      state.status === "error" || (state.status === "success" && ["devices", "restores"].includes(String(queryKey[0]))),
  });
}
