import type { Message } from "../../../core/contract/message.ts";
import { isActive } from "../../../core/contract/vocabulary.ts";
import { FlowProgress } from "../../../core/flows/result.ts";
import type { Task } from "../../../core/store/records.ts";
import { waitWords } from "../../../core/wording/queue.ts";
import { suiteWords } from "../../../core/wording/runs.ts";
import type { RunEvent } from "../../api/operations/runs.ts";
import type { RunServices } from "../services.ts";
import { commandView } from "./views.ts";

export const LOST_AFTER_MS = 60_000;

export interface Watched {
  /** Ended or stopped. */
  task: Task;
  /** It was given up, since its phone stayed lost or locked. */
  lost: Message | undefined;
}

/** Stays with one of a run's tasks to its end, tells of its progress, and gives it up if its phone is gone. */
export class Watch {
  readonly #services: RunServices;
  readonly #first: Task;
  readonly #device: string;
  readonly #tell: (event: RunEvent) => void;
  readonly #progress = new FlowProgress();
  #entriesRead = 0;
  #stepsTold = 0;
  #activityTold = "";
  /** A task that looks again is running for a moment, so the time counts for as long as it is at the same step. */
  #heldUp: { step: string; until: number } | undefined;

  constructor(services: RunServices, task: Task, device: string, tell: (event: RunEvent) => void) {
    this.#services = services;
    this.#first = task;
    this.#device = device;
    this.#tell = tell;
  }

  async toEnd(): Promise<Watched> {
    const { queue, clock } = this.#services;
    let lost: Message | undefined;
    for (;;) {
      const task = queue.task(this.#first.id);
      const family = this.#services.store.tasks.active(task.conversation);
      this.#tellProgress(task, family);
      if (!isActive(task.status)) return { task, lost };
      const obstacle = lost ? undefined : this.#obstacle(family);
      if (obstacle && obstacle.until <= clock.now()) {
        lost = suiteWords.lost({ time: LOST_AFTER_MS, cause: obstacle.cause });
        queue.close(task.id, lost);
      } else await this.#change(obstacle?.until);
    }
  }

  #change(until: number | undefined): Promise<void> {
    const { store, clock } = this.#services;
    return new Promise((resolve) => {
      const wake = (): void => {
        unsubscribe();
        cancel?.();
        resolve();
      };
      const unsubscribe = store.events.subscribe((event) => event.conversation === this.#first.conversation && wake());
      const cancel = until === undefined ? undefined : clock.at(until, wake);
    });
  }

  #obstacle(family: Task[]): { cause: Message; until: number } | undefined {
    const { store, clock, phones, queue } = this.#services;
    const waiting = family.find(({ status }) => status === "waiting_device" || status === "waiting_permission");
    const cause = waiting && reasonOf(waiting);
    if (!waiting || !cause) return undefined;
    const { state, inUse } = phones.status(this.#device);
    const withPerson = inUse || queue.turns(this.#device).holder?.kind === "person";
    if (waiting.status === "waiting_device" && state === "online" && withPerson) {
      this.#heldUp = undefined;
      return undefined;
    }
    const step = `${waiting.id} ${store.trail.stepCount(waiting.id)}`;
    if (this.#heldUp?.step !== step) this.#heldUp = { step, until: clock.now() + LOST_AFTER_MS };
    return { cause, until: this.#heldUp.until };
  }

  #tellProgress(task: Task, family: Task[]): void {
    const { store, preferences } = this.#services;
    const device = this.#device;
    const entries = store.trail.entries(task.id, this.#entriesRead);
    this.#entriesRead += entries.length;
    const commands = this.#progress.read(entries).result?.commands ?? [];
    const current = commands.at(-1)?.status === "running" ? commands.at(-1) : undefined;
    for (const command of commands.slice(this.#stepsTold, current ? -1 : undefined)) {
      this.#stepsTold++;
      this.#tell({ type: "step", device, step: commandView(this.#services, command) });
    }
    const asking = family.find(({ status }) => status === "waiting_approval" || status === "waiting_clarification");
    const reason = family.map(reasonOf).find(Boolean);
    const activity = {
      doing: current?.label ?? (task.title && isActive(task.status) ? preferences.say(task.title) : null),
      waiting: reason ? preferences.say(reason) : null,
      asking: asking?.id ?? null,
    };
    const text = JSON.stringify([activity, asking?.wait]);
    if (text !== this.#activityTold) this.#tell({ type: "activity", device, ...activity });
    this.#activityTold = text;
  }
}

function reasonOf({ wait }: Task): Message | undefined {
  if (wait?.kind === "permission") return wait.remedy;
  if (wait?.kind === "turn") return waitWords.turn();
  return wait?.kind === "device" || wait?.kind === "timer" ? wait.reason : undefined;
}
