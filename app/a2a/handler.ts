import { type StreamResponse, type Task, TaskState } from "@a2a-js/sdk";
import {
  A2AError,
  PushNotificationNotSupportedError,
  RequestMalformedError,
  TaskNotCancelableError,
  TaskNotFoundError,
  UnsupportedOperationError,
} from "@a2a-js/sdk/errors";
import type { A2ARequestHandler } from "@a2a-js/sdk/server";
import { describeFailure } from "../api/connect/failure.ts";
import type { Api } from "../api/contract.ts";
import type { TaskView } from "../api/task.ts";
import { isActive, STATUSES } from "../api/vocabulary.ts";
import { agentCard } from "./card.ts";
import { conversationFor, deliver } from "./messages.ts";
import { artifactsOf, contextOf, STATES, statusOf, taskOf } from "./tasks.ts";

const LISTED_TASKS = 1000;
const ERRORS = { usage: RequestMalformedError, not_found: TaskNotFoundError, refused: UnsupportedOperationError };

/** The host's refusal, as the protocol's own error. With `notFound`, what is missing is not a task. */
function rethrow(error: unknown, notFound: typeof TaskNotFoundError = TaskNotFoundError): never {
  const { code, message } = describeFailure(error, "en");
  if (error instanceof A2AError || code === "failed") throw error;
  throw new (code === "not_found" ? notFound : ERRORS[code])(message);
}

/** The stream stays open through an approval, and ends where only the client can go on. */
async function* follow(api: Api, id: string, signal: AbortSignal): AsyncGenerator<StreamResponse, void, undefined> {
  const sent = new Set<string>();
  let told: string | undefined;
  for await (const event of await api.events.follow({}, { signal })) {
    if (told !== undefined && event.task !== id) continue;
    const task = await api.tasks.get({ task: id });
    const artifacts = await artifactsOf(api, task, sent);
    const status = statusOf(task);
    const news = `${status.state} ${status.message?.messageId}`;
    const about = { taskId: id, contextId: contextOf(task), metadata: { status: task.status } };
    if (told === undefined) yield { payload: { $case: "task", value: taskOf(task, artifacts) } };
    else {
      for (const artifact of artifacts) {
        yield { payload: { $case: "artifactUpdate", value: { ...about, artifact, append: false, lastChunk: true } } };
      }
      if (news !== told) yield { payload: { $case: "statusUpdate", value: { ...about, status } } };
    }
    if (!isActive(task.status) || (task.question && told !== undefined)) return;
    for (const { artifactId } of artifacts) sent.add(artifactId);
    told = news;
  }
}

function listTasks(api: Api): A2ARequestHandler["listTasks"] {
  return async ({ contextId, status, pageSize = 50, pageToken, statusTimestampAfter, ...shown }) => {
    if (pageSize < 1 || pageSize > 100) throw new RequestMalformedError("pageSize must be from 1 to 100.");
    const statuses = STATUSES.filter((each) => status === TaskState.TASK_STATE_UNSPECIFIED || STATES[each] === status);
    const conversation = await conversationFor(api, contextId);
    const found = await api.tasks.list({ conversation, statuses, limit: LISTED_TASKS }).catch((error) => {
      return describeFailure(error, "en").code === "not_found" ? [] : rethrow(error);
    });
    const all = found
      .filter(({ updatedAt }) => !statusTimestampAfter || Date.parse(updatedAt) >= Date.parse(statusTimestampAfter))
      .sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
    const start = all.findIndex(({ id }) => id === pageToken) + 1;
    if (pageToken && start === 0) throw new RequestMalformedError("Unknown pageToken.");
    const page = all.slice(start, start + pageSize);
    const show = async (task: TaskView): Promise<Task> =>
      taskOf(task, shown.includeArtifacts ? await artifactsOf(api, task) : [], shown.historyLength);
    const nextPageToken = start + pageSize < all.length ? (page.at(-1)?.id ?? "") : "";
    return { tasks: await Promise.all(page.map(show)), nextPageToken, pageSize, totalSize: all.length };
  };
}

/** One request of one agent. The queue is the only store of tasks, and a dropped request stops none of them. */
export function createHandler(api: Api, url: string, signal: AbortSignal): A2ARequestHandler {
  const get = (task: string): Promise<TaskView> => api.tasks.get({ task }).catch(rethrow);
  const show = async (task: TaskView, historyLength?: number): Promise<Task> =>
    taskOf(task, await artifactsOf(api, task), historyLength);
  const send = (message: Parameters<typeof deliver>[1]): Promise<TaskView> =>
    deliver(api, message).catch((error) => rethrow(error, message?.taskId ? undefined : RequestMalformedError));
  const noPush = (): Promise<never> => Promise.reject(new PushNotificationNotSupportedError());
  return {
    getAgentCard: async () => agentCard(url),
    async sendMessage({ message, configuration }) {
      const task = await send(message);
      const rested = configuration?.returnImmediately ? task : await api.tasks.wait({ task: task.id }, { signal });
      return show(rested, configuration?.historyLength);
    },
    async *sendMessageStream({ message }) {
      yield* follow(api, (await send(message)).id, signal);
    },
    async *resubscribe({ id }) {
      if (!isActive((await get(id)).status)) throw new UnsupportedOperationError("The task has ended. Get it instead.");
      yield* follow(api, id, signal);
    },
    getTask: async ({ id, historyLength }) => show(await get(id), historyLength),
    async cancelTask({ id }) {
      const { status } = await get(id);
      if (!isActive(status) && status !== "stopped") throw new TaskNotCancelableError(`The task is ${status}.`);
      return show(await api.tasks.stop({ task: id }).catch(rethrow));
    },
    listTasks: listTasks(api),
    getAuthenticatedExtendedAgentCard: () => Promise.reject(new UnsupportedOperationError("There is only one card.")),
    createTaskPushNotificationConfig: noPush,
    getTaskPushNotificationConfig: noPush,
    listTaskPushNotificationConfigs: noPush,
    deleteTaskPushNotificationConfig: noPush,
  };
}
