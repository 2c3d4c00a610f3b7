import { on } from "node:events";
import { Fault } from "../../../core/contract/fault.ts";
import type { Message } from "../../../core/contract/message.ts";
import { isActive } from "../../../core/contract/vocabulary.ts";
import { suiteWords } from "../../../core/wording/runs.ts";
import type { RunEvent } from "../../api/operations/runs.ts";
import type { RunServices } from "../services.ts";
import type { Plan } from "./plan.ts";
import { endAttempt, type RunRecord, RunRecords } from "./records.ts";
import { Suite } from "./suite.ts";

/** The host's test runs, those under way and those that are stored. */
export class Runs {
  readonly records: RunRecords;
  readonly #services: RunServices;
  readonly #live = new Map<string, { suite: Suite; over: Promise<void> }>();

  /** Make it in the same turn as the queue, so that no flow of an earlier host's run goes on for a moment. */
  constructor(services: RunServices) {
    this.#services = services;
    this.records = new RunRecords(services.store);
    for (const run of this.records.runs.all()) if (run.status === "running") this.#recover(run);
  }

  /** The run stops when `signal` aborts. Leaving its events unread does not stop it. */
  start(plan: Plan, signal: AbortSignal | undefined): AsyncIterable<[RunEvent]> {
    signal?.throwIfAborted();
    const { id } = plan.run;
    const { runVariables } = this.#services;
    const suite = new Suite(this.#services, this.records, plan);
    const events = on(suite.events, "event", { close: ["end"] });
    signal?.addEventListener("abort", () => void this.stop(id, suiteWords.abandoned()));
    runVariables.set(id, plan.env);
    const over = suite.run().finally(() => {
      this.#live.delete(id);
      // A stopped flow can still be resumed.
      if (plan.run.totals.stopped === 0) runVariables.delete(id);
    });
    this.#live.set(id, { suite, over });
    return events as AsyncIterable<[RunEvent]>;
  }

  /** Resolves once the run is over. */
  async stop(id: string, cause: Message): Promise<void> {
    const live = this.#live.get(id);
    try {
      live?.suite.stop(cause);
      await live?.over;
    } catch (error) {
      this.#services.log.error(error, "A run could not be stopped");
    }
  }

  async stopAll(cause: Message): Promise<void> {
    await Promise.all([...this.#live.keys()].map((id) => this.stop(id, cause)));
  }

  async delete(run: RunRecord): Promise<void> {
    const { store, queue, runVariables } = this.#services;
    if (this.#live.has(run.id)) throw new Fault("refused", suiteWords.stillRunning({ id: run.id }));
    await queue.deleteConversations(this.#tasksOf(run).flatMap((id) => store.tasks.get(id)?.conversation ?? []));
    this.records.delete(run.id);
    runVariables.delete(run.id);
  }

  /** Forgets the runs that ended before then. Their conversations age like any other. */
  forgetBefore(time: number): void {
    const { store, runVariables } = this.#services;
    const old = this.records.runs.all().filter(({ status, updatedAt }) => status !== "running" && updatedAt < time);
    store.largeTransaction(() => {
      for (const { id } of old) this.records.delete(id);
    });
    for (const { id } of old) runVariables.delete(id);
  }

  #tasksOf(run: RunRecord): string[] {
    const attempts = this.records
      .flowsOf(run.id)
      .all()
      .flatMap((flow) => flow.attempts);
    return [...run.phones.flatMap(({ installing }) => installing ?? []), ...attempts.map(({ task }) => task)];
  }

  /** The queue lets a waiting task wait on over a restart, but nobody is left to want these. */
  #recover(run: RunRecord): void {
    const { store, queue } = this.#services;
    const cause = suiteWords.hostEnded();
    const flows = this.records.flowsOf(run.id).all();
    const begun = flows.filter(({ status }) => status === "running");
    store.transaction(() => {
      for (const task of this.#tasksOf(run).map((id) => store.tasks.get(id))) {
        if (task && isActive(task.status)) queue.stop(task.id, cause);
      }
      for (const flow of begun) endAttempt(flow, { status: "stopped", cause, endedAt: run.updatedAt });
      run.cause = cause;
      this.records.save(run, flows, begun);
      this.records.conclude(run, flows, () => cause);
    });
  }
}
