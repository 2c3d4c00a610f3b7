import type { Clock } from "../../contract/clock.ts";
import { Fault, reasonOf } from "../../contract/fault.ts";
import { isActive } from "../../contract/vocabulary.ts";
import type { Collection } from "../../store/collection.ts";
import { newId } from "../../store/ids.ts";
import { StorageFault } from "../../store/open.ts";
import type { Task } from "../../store/records.ts";
import type { Store } from "../../store/store.ts";
import { hostWords } from "../../wording/host.ts";
import { scheduleWords as words } from "../../wording/workflows.ts";
import { Alarm } from "../alarm.ts";
import type { TaskRequest } from "../create.ts";
import type { Queue } from "../queue.ts";
import { type Due, type Schedule, scheduleSchema, type Terms } from "./schedule.ts";

/** A run that is later than this is missed. */
const GRACE_MS = 120_000;
const MOST_COUNTED = 1000;
const HISTORY = 20;
const RETRY_MS = 60_000;

export type Work = Pick<TaskRequest, "request" | "planner" | "input">;

export interface SchedulerOptions {
  store: Store;
  queue: Queue;
  clock: Clock;
  /** What a run of this job is to do now. Throws a `Fault` if it cannot be started. */
  workOf(job: Schedule["job"]): Promise<Work>;
  isPaused(): boolean;
  onError(error: unknown): void;
}

/** Starts each schedule's runs. A task commits with the step to the next due time, so none starts twice. */
export class Scheduler {
  readonly #options: SchedulerOptions;
  readonly #stored: Collection<typeof scheduleSchema>;
  readonly #alarm: Alarm;
  #ringing = Promise.resolve();
  #closed = false;

  constructor(options: SchedulerOptions) {
    this.#options = options;
    this.#stored = options.store.collection("schedules", scheduleSchema);
    this.#alarm = new Alarm(options.clock, () => {
      this.#ringing = this.#ringing.then(() => this.#ring());
    });
    this.#arm();
  }

  all(): Schedule[] {
    return this.#stored.all();
  }

  find(idOrName: string): Schedule {
    const found = this.#stored.get(idOrName) ?? this.#named(idOrName);
    if (!found) throw new Fault("not_found", words.none({ name: idOrName }));
    return found;
  }

  /** Adds a schedule, or changes the one with this id. That one keeps its history and its pause. */
  async save(terms: Terms, id?: string): Promise<Schedule> {
    const { dueTimes } = await import("./times.ts");
    const was = id === undefined ? undefined : this.find(id);
    if ((this.#named(terms.name)?.id ?? id) !== id) throw new Fault("refused", words.taken({ name: terms.name }));
    const [next = null] = dueTimes(terms, this.#options.clock.now());
    const keepsNext = was && (was.nextAt === null || (was.cron === terms.cron && was.zone === terms.zone));
    return this.#save({ id: newId("s"), history: [], ...was, ...terms, nextAt: keepsNext ? was.nextAt : next });
  }

  /** What falls in a pause is not owed afterwards. */
  async setPaused(idOrName: string, paused: boolean): Promise<Schedule> {
    const { dueTimes } = await import("./times.ts");
    const schedule = this.find(idOrName);
    const [next = null] = dueTimes(schedule, this.#options.clock.now());
    return this.#save({ ...schedule, nextAt: paused ? null : (schedule.nextAt ?? next) });
  }

  delete(idOrName: string): void {
    this.#stored.delete(this.find(idOrName).id);
  }

  async runNow(idOrName: string): Promise<Task> {
    const { store, clock, workOf, isPaused } = this.#options;
    const work = await workOf(this.find(idOrName).job);
    const schedule = this.find(idOrName);
    if (isPaused()) throw new Fault("refused", hostWords.paused());
    const unfinished = this.#unfinished(schedule);
    if (unfinished) throw new Fault("refused", words.busy({ task: unfinished.id }));
    return store.transaction(() => this.#start(schedule, work, clock.now()));
  }

  close(): Promise<void> {
    this.#closed = true;
    this.#alarm.switchOff();
    return this.#ringing;
  }

  #named(name: string): Schedule | undefined {
    return this.all().find((each) => each.name.toLowerCase() === name.toLowerCase());
  }

  #save(schedule: Schedule): Schedule {
    this.#stored.save(schedule.id, schedule);
    if (schedule.nextAt !== null) this.#alarm.ringBy(schedule.nextAt);
    return schedule;
  }

  #arm(): void {
    for (const { nextAt } of this.all()) if (nextAt !== null) this.#alarm.ringBy(nextAt);
  }

  async #ring(): Promise<void> {
    const { clock, onError } = this.#options;
    try {
      for (const schedule of this.all()) if ((schedule.nextAt ?? Infinity) <= clock.now()) await this.#meet(schedule);
      this.#arm();
    } catch (error) {
      onError(error);
      this.#alarm.ringBy(clock.now() + RETRY_MS);
    }
  }

  async #meet({ id, job }: Schedule): Promise<void> {
    const { store, clock, workOf, isPaused } = this.#options;
    const { dueTimes } = await import("./times.ts");
    const work = await workOf(job).catch((error: unknown) => ({ cause: reasonOf(error) }));
    // From here on nothing waits, so what is read is what is changed.
    const [now, due] = [clock.now(), this.#closed ? undefined : this.#stored.get(id)];
    if (!due || due.nextAt === null || due.nextAt > now) return;
    const passedSince = (time: number): number[] => {
      const times: number[] = [];
      for (const next of dueTimes(due, time - 1)) if (next > now || times.push(next) === MOST_COUNTED) break;
      return times;
    };
    const at = passedSince(Math.max(due.nextAt, now - GRACE_MS)).at(-1);
    const count = passedSince(due.nextAt).filter((time) => time !== at).length;
    const [nextAt = null] = dueTimes(due, now);
    const schedule = { ...(count > 0 ? noting(due, { at: due.nextAt, outcome: "missed", count }) : due), nextAt };
    if (at === undefined) return void this.#save(schedule);
    const skip = (why: Pick<Due, "outcome" | "cause">): void =>
      void this.#save(noting(schedule, { ...why, at, count: 1 }));
    if (isPaused()) return skip({ outcome: "paused" });
    if (this.#unfinished(schedule)) return skip({ outcome: "overlap" });
    if ("cause" in work) return skip({ outcome: "error", cause: work.cause });
    try {
      store.transaction(() => this.#start(schedule, work, at));
    } catch (error) {
      if (error instanceof StorageFault) throw error;
      skip({ outcome: "error", cause: reasonOf(error) });
    }
  }

  #unfinished({ conversation }: Schedule): Task | undefined {
    const active = conversation === undefined ? [] : this.#options.store.tasks.active(conversation);
    return active.find(({ principal, parent, status, planner }) => {
      return principal.kind === "schedule" && parent === null && planner !== "restore" && isActive(status);
    });
  }

  #start(schedule: Schedule, work: Work, at: number): Task {
    const { queue } = this.#options;
    const { name, device, grants, folder } = schedule;
    const conversation = schedule.conversation && queue.findConversation(schedule.conversation, null)?.id;
    const task = queue.create({ ...work, principal: { kind: "schedule", name }, conversation, device, grants, folder });
    const started = noting(schedule, { at, outcome: "started", count: 1, task: task.id });
    this.#save({ ...started, conversation: task.conversation });
    return task;
  }
}

function noting(schedule: Schedule, due: Due): Schedule {
  const [last, ...older] = schedule.history;
  const joins = last?.outcome === due.outcome && due.outcome !== "started";
  const history = joins
    ? [{ ...due, at: last.at, count: last.count + due.count }, ...older]
    : [due, ...schedule.history];
  return { ...schedule, history: history.slice(0, HISTORY) };
}
