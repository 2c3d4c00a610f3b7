import { randomUUID } from "node:crypto";
import { mapEventIterator } from "@orpc/client";
import { CallSocket } from "../api/connect/call-socket.ts";
import type { Connection } from "../api/connect/connect.ts";
import { shutDownHost } from "../api/connect/find.ts";
import type { Api } from "../api/contract.ts";
import type { DeviceView } from "../api/operations/devices.ts";
import type { HostEvent } from "../api/operations/host.ts";
import type { TaskView } from "../api/task.ts";
import { Conversation, type ConversationOptions } from "./conversation.ts";
import { plainError, plainly } from "./error.ts";
import type { Abortable } from "./tools.ts";

type TaskId = string | Pick<TaskView, "id">;

function idOf(task: TaskId): string {
  return typeof task === "string" ? task : task.id;
}

/** A host, as its operator. What moves a task gives it once it has ended or waits. */
export class Antrean {
  /** Every operation of the host, for what this class leaves out. */
  readonly api: Api;
  readonly #connection: Connection;
  readonly #calls: CallSocket;
  readonly #defaultDevice: string | undefined;

  constructor(connection: Connection, defaultDevice: string | undefined) {
    this.api = connection.api;
    this.#connection = connection;
    this.#calls = new CallSocket(connection);
    this.#defaultDevice = defaultDevice;
  }

  /** The conversation of that name, begun by its first task. With no name, a new one. */
  conversation(name?: string, options: ConversationOptions = {}): Conversation {
    const device = options.device ?? this.#defaultDevice;
    return new Conversation(this.api, this.#calls, name ?? `script ${randomUUID().slice(0, 8)}`, {
      ...options,
      device,
    });
  }

  async devices(): Promise<DeviceView[]> {
    return (await plainly(this.api.devices.list())).devices;
  }

  /** Newest first. */
  tasks(filter: Parameters<Api["tasks"]["list"]>[0] = {}): Promise<TaskView[]> {
    return plainly(this.api.tasks.list(filter));
  }

  task(task: TaskId): Promise<TaskView> {
    return plainly(this.api.tasks.get({ task: idOf(task) }));
  }

  wait(task: TaskId, { signal }: Abortable = {}): Promise<TaskView> {
    return plainly(this.api.tasks.wait({ task: idOf(task) }, { signal }), signal);
  }

  /** Takes the id of the card that was shown, so that a card which has replaced it is never approved unseen. */
  approve(approval: string, scope: "once" | "task" | "always" = "once"): Promise<TaskView> {
    return plainly(this.api.approvals.approve({ approval, scope }));
  }

  deny(approval: string, note?: string): Promise<TaskView> {
    return plainly(this.api.approvals.deny({ approval, note }));
  }

  reply(task: TaskId, text: string): Promise<TaskView> {
    return plainly(this.api.tasks.reply({ task: idOf(task), text }));
  }

  stop(task: TaskId): Promise<TaskView> {
    return plainly(this.api.tasks.stop({ task: idOf(task) }));
  }

  resume(task: TaskId): Promise<TaskView> {
    return plainly(this.api.tasks.resume({ task: idOf(task) }));
  }

  close(task: TaskId): Promise<TaskView> {
    return plainly(this.api.tasks.close({ task: idOf(task) }));
  }

  /** Resolves once the host is listening, so that nothing done after it is missed. An old cursor replays from there. */
  async events({ cursor, signal }: Abortable & { cursor?: number } = {}): Promise<AsyncIterable<HostEvent>> {
    return mapEventIterator(await plainly(this.api.events.follow({ cursor }, { signal }), signal), {
      value: async (event) => event as HostEvent,
      error: async (cause) => plainError(cause, signal),
    });
  }

  /** Ends the host, which otherwise outlives the script. */
  async shutDown(): Promise<void> {
    const { host } = this.#connection;
    await plainly(shutDownHost(host, host.home));
  }
}
