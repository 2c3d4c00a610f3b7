import { z } from "zod";
import type { Message } from "../../../core/contract/message.ts";
import type { Collection } from "../../../core/store/collection.ts";
import type { Store } from "../../../core/store/store.ts";
import { flowSchema, flowStatus, runPhoneSchema, runSummarySchema } from "../../api/run.ts";
import { statusOfUnrun, totalsOf, verdictOf } from "../../api/verdict.ts";

const cause = z.custom<Message>((value) => typeof (value as Message | undefined)?.key === "string").nullable();

const attemptRecord = z.object({
  task: z.string(),
  conversation: z.string(),
  device: z.string(),
  status: flowStatus,
  cause,
  startedAt: z.number(),
  endedAt: z.number().nullable(),
});

const flowRecord = flowSchema
  .pick({ name: true, file: true, tags: true, properties: true, status: true, device: true })
  .extend({ index: z.int(), cause, attempts: z.array(attemptRecord) });

const runRecord = runSummarySchema
  .pick({ id: true, name: true, status: true, mode: true, owner: true, totals: true })
  .extend({
    cause,
    requestKey: z.string().optional(),
    /** `installing` is the task that installs the app. */
    phones: z.array(runPhoneSchema.extend({ left: cause, installing: z.string().nullable() })),
    startedAt: z.number(),
    updatedAt: z.number(),
  });

export type AttemptRecord = z.infer<typeof attemptRecord>;
export type FlowRecord = z.infer<typeof flowRecord>;
export type RunRecord = z.infer<typeof runRecord>;
export type PhoneRecord = RunRecord["phones"][number];

/** Runs as they are stored. Steps and pictures stand once, in each task's trail; variables are not kept here. */
export class RunRecords {
  readonly runs: Collection<typeof runRecord>;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
    this.runs = store.collection("runs", runRecord);
  }

  /** A document for each flow, so that saving one does not cost more in a larger suite. */
  flowsOf(run: string): Collection<typeof flowRecord> {
    return this.#store.collection(`runs/${run}`, flowRecord);
  }

  save(run: RunRecord, flows: readonly FlowRecord[], changed: readonly FlowRecord[]): void {
    run.totals = totalsOf(flows);
    this.#store.transaction(() => {
      for (const flow of changed) this.flowsOf(run.id).save(String(flow.index), flow);
      this.runs.save(run.id, run);
    });
  }

  /** Gives a run its verdict. `causeOf` says why a flow never began. */
  conclude(run: RunRecord, flows: readonly FlowRecord[], causeOf: (flow: FlowRecord) => Message): void {
    const stopped = run.cause !== null;
    const unrun = flows.filter(({ status }) => status === "pending");
    const status = statusOfUnrun(flows, stopped);
    for (const flow of unrun) Object.assign(flow, { status, cause: causeOf(flow) });
    run.status = verdictOf(flows, stopped);
    if (run.status === "passed") run.cause = null;
    this.save(run, flows, unrun);
  }

  delete(run: string): void {
    const flows = this.flowsOf(run);
    this.#store.transaction(() => {
      for (const { index } of flows.all()) flows.delete(String(index));
      this.runs.delete(run);
      this.#store.purge();
    });
  }
}

/** Ends a flow's latest attempt. A pass after an earlier attempt is flaky. */
export function endAttempt(flow: FlowRecord, ending: Pick<AttemptRecord, "status" | "cause" | "endedAt">): void {
  Object.assign(flow.attempts.at(-1) ?? {}, ending);
  flow.status = ending.status === "passed" && flow.attempts.length > 1 ? "flaky" : ending.status;
  flow.cause = ending.cause;
}
