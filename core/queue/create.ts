import { Fault } from "../contract/fault.ts";
import type { Message } from "../contract/message.ts";
import type { Grant } from "../contract/planner.ts";
import type { Attachment } from "../contract/tool.ts";
import type { PlannerKind, Principal } from "../contract/vocabulary.ts";
import { newId } from "../store/ids.ts";
import type { Conversation, Task } from "../store/records.ts";
import { refusalWords } from "../wording/queue.ts";
import { MAX_ACTIVE_TASKS, MAX_UNFINISHED_PER_CONVERSATION } from "./limits.ts";
import { lineOf, nextPlace } from "./line.ts";
import type { Runtime } from "./runtime.ts";

export interface TaskRequest {
  /** An id, or the name of one of the principal's conversations; an unknown name starts one. Left out, a new one. */
  conversation?: string;
  request: string;
  principal: Principal;
  /** Shown in place of the request, for a task that nobody worded. */
  title?: Message;
  planner: PlannerKind;
  input?: unknown;
  device: string | null;
  grants?: Grant[];
  attachments?: (Omit<Attachment, "id"> & { bytes: Uint8Array })[];
  /** Nobody is there to ask, so a step that would ask fails. */
  unattended?: boolean;
  folder?: string | null;
  /** A second request with the same key, from the same principal, gets the first one's task. */
  requestKey?: string;
}

const NAME_LENGTH = 60;

export function createTask(runtime: Runtime, request: TaskRequest): Task {
  const { store, clock } = runtime;
  const owner = ownerOf(request.principal);
  if (runtime.closing) throw new Fault("refused", refusalWords.shuttingDown());
  if (owner !== null && request.grants?.length) throw new Fault("refused", refusalWords.agentGrant());
  const key = request.requestKey === undefined ? null : JSON.stringify([owner, request.requestKey]);
  const repeated = key === null ? undefined : store.tasks.withRequestKey(key);
  if (repeated) return repeated;

  const name = request.conversation ?? nameFrom(request.request);
  const existing = request.conversation === undefined ? undefined : findConversation(runtime, name, owner);
  const conversation = existing ?? newConversation(runtime, name, owner);
  const line = existing ? lineOf(store, existing.id) : [];
  if (line.length >= MAX_UNFINISHED_PER_CONVERSATION) {
    throw new Fault("refused", refusalWords.queueFull({ limit: MAX_UNFINISHED_PER_CONVERSATION }));
  }
  if (store.tasks.hasActive(MAX_ACTIVE_TASKS)) {
    throw new Fault("refused", refusalWords.hostFull({ limit: MAX_ACTIVE_TASKS }));
  }
  const device = request.device ?? conversation.device;
  store.conversations.save({ ...conversation, device, archived: false, updatedAt: clock.now() });
  const placement = { conversation: conversation.id, place: nextPlace(line), queued: line.length > 0, key };
  return insertTask(runtime, request, placement);
}

export function nameFrom(request: string): string {
  return [...request.replace(/\s+/g, " ").trim()].slice(0, NAME_LENGTH).join("").trimEnd();
}

interface Placement {
  conversation: string;
  /** Left out, the task runs outside its conversation's order. */
  place?: number;
  queued?: boolean;
  parent?: string;
  key?: string | null;
}

export function insertTask(runtime: Runtime, request: TaskRequest, placement: Placement): Task {
  const { store, clock } = runtime;
  const { planner } = request;
  if (!runtime.planners[planner]) throw new Fault("usage", refusalWords.noPlanner({ planner }));
  const now = clock.now();
  const id = newId("t");
  const task: Task = {
    id,
    conversation: placement.conversation,
    parent: placement.parent ?? null,
    place: placement.place ?? null,
    status: placement.queued ? "queued" : "running",
    device: request.device,
    request: request.request,
    title: request.title ?? null,
    principal: request.principal,
    planner,
    attachments: (request.attachments ?? []).map(({ bytes, ...details }) =>
      store.attachments.add({ id, conversation: placement.conversation }, bytes, details),
    ),
    unattended: request.unattended ?? false,
    folder: request.folder ?? null,
    grants: request.grants ?? [],
    wait: placement.queued ? { kind: "conversation" } : null,
    wakeAt: null,
    awaiting: [],
    waitedMs: 0,
    waitingSince: placement.queued ? now : null,
    app: null,
    unsentIn: null,
    besideUnsent: [],
    stop: null,
    summary: null,
    createdAt: now,
    updatedAt: now,
  };
  store.tasks.insert(task, request.input, placement.key ?? null);
  if (!placement.queued) store.afterCommit(() => runtime.runs.start(task.id));
  return task;
}

export function ownerOf(principal: Principal): string | null {
  return principal.kind === "agent" ? principal.name : null;
}

/** By id or by name. Nobody adds to another's conversation. */
export function findConversation(runtime: Runtime, idOrName: string, owner: string | null): Conversation | undefined {
  const { store, deleting } = runtime;
  const byId = store.conversations.get(idOrName);
  const found = byId?.owner === owner ? byId : store.conversations.named(idOrName, owner);
  return found && deleting.has(found.id) ? undefined : found;
}

function newConversation({ clock }: Runtime, name: string, owner: string | null): Conversation {
  const now = clock.now();
  const flags = { pinned: false, archived: false, usesMemory: owner === null };
  return { id: newId("c"), name, owner, device: null, ...flags, createdAt: now, updatedAt: now };
}
