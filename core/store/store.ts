import { z } from "zod";
import type { Clock } from "../contract/clock.ts";
import { Approvals } from "./approvals.ts";
import { Attachments } from "./attachments.ts";
import { Attempts } from "./attempts.ts";
import { backUp } from "./backup.ts";
import { Collection } from "./collection.ts";
import { Conversations } from "./conversations.ts";
import { Database } from "./database.ts";
import { Events } from "./events.ts";
import { openDatabase } from "./open.ts";
import { frontSchema, ruleSchema } from "./records.ts";
import { Restores } from "./restores.ts";
import { Tasks } from "./tasks.ts";
import { Trail } from "./trail.ts";

/** All that Antrean remembers. Only one process may have it open, and task state changes only through the queue. */
export class Store {
  readonly conversations: Conversations;
  readonly tasks: Tasks;
  readonly trail: Trail;
  readonly approvals: Approvals;
  readonly restores: Restores;
  readonly attempts: Attempts;
  readonly attachments: Attachments;
  readonly events: Events;
  readonly rules: Collection<typeof ruleSchema>;
  /** `from-backup` says that this file is a copy, in which nothing has run yet. */
  readonly marks: Collection<z.ZodBoolean>;
  /** The ids of the phones that the person holds. */
  readonly takeovers: Collection<z.ZodString>;
  /** By phone, the task that was last on its screen. */
  readonly fronts: Collection<typeof frontSchema>;
  readonly #db: Database;

  constructor(path: string, clock: Clock) {
    const db = new Database(openDatabase(path), clock);
    this.#db = db;
    this.conversations = new Conversations(db);
    this.tasks = new Tasks(db);
    this.trail = new Trail(db);
    this.approvals = new Approvals(db);
    this.restores = new Restores(db);
    this.attempts = new Attempts(db);
    this.attachments = new Attachments(db);
    this.events = new Events(db);
    this.rules = this.collection("rules", ruleSchema);
    this.marks = this.collection("marks", z.boolean());
    this.takeovers = this.collection("takeovers", z.string());
    this.fronts = new Collection(db, "fronts", frontSchema, { quiet: true });
  }

  collection<Schema extends z.ZodType>(name: string, schema: Schema): Collection<Schema> {
    return new Collection(this.#db, name, schema);
  }

  transaction<Result>(work: () => Result): Result {
    return this.#db.transaction(work);
  }

  largeTransaction<Result>(work: () => Result): Result {
    return this.#db.largeTransaction(work);
  }

  groupedTransaction<Result>(work: () => Result, options?: { mayLinger: boolean }): Result {
    return this.#db.groupedTransaction(work, options);
  }

  lingeringTransaction<Result>(work: () => Result): Promise<Result> {
    return this.#db.lingeringTransaction(work);
  }

  purge(): void {
    this.#db.purge();
  }

  flush(): void {
    this.#db.flush();
  }

  /** Calls back when grouped work could not be committed after all. */
  onLost(listener: (error: unknown) => void): void {
    this.#db.events.on("lost", listener);
  }

  afterCommit(effect: () => void): void {
    this.#db.afterCommit(effect);
  }

  backUp(file: string): Promise<void> {
    return backUp(this.#db, file);
  }

  close(): void {
    this.#db.close();
  }
}
