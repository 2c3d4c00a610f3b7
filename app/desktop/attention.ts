import { desktopWords } from "../../core/wording/desktop.ts";
import { type Language, word } from "../../core/wording/message.ts";
import type { Api } from "../api/contract.ts";
import { routes } from "../api/desktop.ts";
import type { Settings } from "../api/operations/settings.ts";
import type { TaskView } from "../api/task.ts";

/** One thing that waits for the person. A replaced card is another. */
export interface Need {
  key: string;
  title: string;
  body: string;
  route: string;
}

export interface Attention {
  needs: Need[];
  settings: Settings;
}

const NEEDING = ["waiting_approval", "waiting_clarification", "waiting_permission"] as const;

function needOf({ id, conversation, approval, question, waiting }: TaskView): Need {
  const body = approval?.effect ?? question?.text ?? waiting?.reason ?? "";
  return {
    key: approval?.id ?? `${id} ${body}`,
    title: conversation.name,
    body,
    route: routes.conversation(conversation.id),
  };
}

async function overdueRestores(api: Api, language: Language): Promise<Need[]> {
  const [restores, held] = await Promise.all([
    api.restores.list(),
    api.tasks.list({ statuses: ["running"], limit: 1000 }),
  ]);
  const title = word(desktopWords.overdue(), language);
  return restores
    .filter(({ overdue, runningTask }) => overdue && !held.some(({ id }) => id === runningTask))
    .map(({ id, target }) => ({ key: id, title, body: target, route: routes.needsYou }));
}

/** What needs the person now, and again after each event that may have changed it. Ends when the host does. */
export async function* followAttention(api: Api, signal?: AbortSignal): AsyncGenerator<Attention> {
  let watched = new Set<string | null>();
  for await (const { topic, task, status } of await api.events.follow({}, { signal })) {
    const taskMatters = topic === "task" && (watched.has(task) || status?.startsWith("waiting_"));
    if (!taskMatters && !["ready", "settings", "restores"].includes(topic)) continue;
    const settings = await api.settings.get();
    const tasks = await api.tasks.list({ statuses: [...NEEDING], limit: 1000 });
    watched = new Set(tasks.map(({ id }) => id));
    yield { settings, needs: [...tasks.map(needOf), ...(await overdueRestores(api, settings.language))] };
  }
}
