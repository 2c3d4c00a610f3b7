import { EventEmitter } from "node:events";
import Sqlite from "better-sqlite3";
import type { Clock } from "../contract/clock.ts";
import type { StoredEvent } from "./records.ts";
import { Statements } from "./statements.ts";

type Change = Pick<StoredEvent, "topic"> & Partial<Pick<StoredEvent, "conversation" | "task" | "status">>;

/** About what a sync takes on a slow disk, so waiting for company never costs much more than it can save. */
const LINGER_MS = 3;

/** Transactions. What one has changed is announced only once it has committed. */
export class Database extends Statements {
  readonly events = new EventEmitter<{ change: [StoredEvent]; lost: [unknown] }>().setMaxListeners(0);
  readonly #clock: Clock;
  readonly #changes: Change[] = [];
  readonly #effects: (() => void)[] = [];
  #working = false;
  /** Grouped work awaits its commit. */
  #grouped = false;
  /** Those who wait for that commit, and the way to cancel their deadline. */
  #lingering: (PromiseWithResolvers<void> & { cancel(): void }) | undefined;
  #backups = 0;
  /** Grouped work was lost, so nothing is grouped until a commit succeeds. */
  #failing = false;

  constructor(sqlite: Sqlite.Database, clock: Clock) {
    super(sqlite);
    this.#clock = clock;
  }

  /** Runs `work` atomically, and returns once it is on disk. Inside another transaction it is part of that one. */
  transaction<Result>(work: () => Result): Result {
    if (this.#working) return work();
    const result = this.#apply(work);
    this.#commit();
    return result;
  }

  /** For deleting much. After grouped work it would be a savepoint, which holds in memory every page that it changes. */
  largeTransaction<Result>(work: () => Result): Result {
    if (!this.#working) this.flush();
    return this.transaction(work);
  }

  /**
   * Runs `work` atomically, and commits it with the next transaction or at the end of this tick, whichever is first.
   * That saves a sync for work that acknowledges nothing and lets nothing act. If that commit fails, the `lost`
   * listeners are told. With `mayLinger` it does not hurry lingering work, and so may wait as long.
   */
  groupedTransaction<Result>(work: () => Result, { mayLinger = false } = {}): Result {
    if (this.#working || this.#failing) return this.transaction(work);
    const result = this.#apply(work);
    this.#grouped = true;
    if (!mayLinger || !this.#lingering) process.nextTick(() => this.flush());
    return result;
  }

  /** Runs `work` atomically, and resolves once it is on disk: with the next commit, or alone after a few milliseconds. */
  async lingeringTransaction<Result>(work: () => Result): Promise<Result> {
    if (this.#working || this.#failing || this.#backups > 0) return this.transaction(work);
    const result = this.#apply(work);
    this.#grouped = true;
    this.#lingering ??= {
      ...Promise.withResolvers(),
      cancel: this.#clock.at(this.#clock.now() + LINGER_MS, () => this.flush()),
    };
    await this.#lingering.promise;
    return result;
  }

  /** Commits whatever is grouped or lingers. */
  flush(): void {
    try {
      if (this.#grouped) this.#commit();
    } catch (error) {
      // Otherwise the `lost` listeners have it.
      if (!this.#failing) throw error;
    }
  }

  /** SQLite copies nothing while a transaction is open, so none lingers meanwhile. */
  async copyTo(file: string): Promise<void> {
    this.flush();
    this.#backups++;
    await this.sqlite.backup(file).finally(() => this.#backups--);
  }

  /** Does something outside the database once the present transaction has committed, and never if it fails. */
  afterCommit(effect: () => void): void {
    if (this.#working) this.#effects.push(effect);
    else effect();
  }

  /** Notes a change for the event stream. A commit gives one event for each thing that it changed. */
  changed(change: Change): void {
    if (!this.#working) throw new Error("A change needs a transaction");
    this.#changes.push(change);
  }

  /** Gives the pages that this transaction frees back to the disk, and empties the log, which holds their old text. */
  purge(): void {
    if (!this.#effects.includes(this.#shrink)) this.afterCommit(this.#shrink);
  }

  close(): void {
    this.flush();
    this.sqlite.close();
  }

  readonly #shrink = (): void => {
    try {
      this.sqlite.pragma("incremental_vacuum");
      this.sqlite.pragma("wal_checkpoint(TRUNCATE)");
    } catch (error) {
      // The commit stands, and its other effects must follow. The next purge does this one's work too.
      this.faultOf(error);
    }
  };

  #apply<Result>(work: () => Result): Result {
    if (this.damage) throw this.damage;
    const [changes, effects] = [this.#changes.length, this.#effects.length];
    this.#working = true;
    try {
      this.#assertGroupStands();
      this.run(this.#grouped ? "SAVEPOINT work" : "BEGIN IMMEDIATE");
      return work();
    } catch (error) {
      // Before the `lost` listeners run, whose own work is no part of this.
      this.#working = false;
      if (!this.#grouped || !this.sqlite.inTransaction) throw this.#rollBack(error);
      this.run("ROLLBACK TO work");
      this.#changes.length = changes;
      this.#effects.length = effects;
      throw this.faultOf(error);
    } finally {
      this.#working = false;
    }
  }

  #commit(): void {
    const latest = new Map(
      this.#changes.map((change) => [`${change.topic} ${change.task ?? change.conversation}`, change]),
    );
    let events: StoredEvent[];
    try {
      this.#assertGroupStands();
      events = Array.from(latest.values(), (change) => this.#storeEvent(change));
      this.run("COMMIT");
    } catch (error) {
      throw this.#rollBack(error);
    }
    this.#grouped = this.#failing = false;
    this.#endLingering()?.resolve();
    this.#changes.length = 0;
    for (const effect of this.#effects.splice(0)) effect();
    for (const event of events) this.events.emit("change", event);
  }

  /** A failing disk makes SQLite roll back by itself, even under a read. A savepoint would then quietly begin anew. */
  #assertGroupStands(): void {
    if (this.#grouped && !this.sqlite.inTransaction) throw new Sqlite.SqliteError("rolled back", "SQLITE_IOERR");
  }

  #endLingering(): PromiseWithResolvers<void> | undefined {
    const lingering = this.#lingering;
    this.#lingering = undefined;
    lingering?.cancel();
    return lingering;
  }

  #rollBack(error: unknown): unknown {
    const fault = this.faultOf(error);
    if (this.sqlite.inTransaction) this.run("ROLLBACK");
    this.#changes.length = this.#effects.length = 0;
    if (this.#grouped) {
      this.#grouped = false;
      this.#failing = true;
      this.#endLingering()?.reject(fault);
      this.events.emit("lost", fault);
    }
    return fault;
  }

  #storeEvent({ topic, conversation = null, task = null, status = null }: Change): StoredEvent {
    const at = this.#clock.now();
    const sql = "INSERT INTO events (at, topic, conversation, task, status) VALUES (?, ?, ?, ?, ?)";
    const { lastInsertRowid } = this.run(sql, at, topic, conversation, task, status);
    return { cursor: Number(lastInsertRowid), at, topic, conversation, task, status };
  }
}
