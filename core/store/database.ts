import type Sqlite from "better-sqlite3";
import type { Clock } from "../contract/clock.ts";
import { storageFault } from "./open.ts";
import type { StoredEvent } from "./records.ts";

type Parameter = string | number | Uint8Array | null;
type Change = Pick<StoredEvent, "topic"> & Partial<Pick<StoredEvent, "conversation" | "task" | "status">>;

/** Statements and transactions. What a transaction changed is announced only once it has committed. */
export class Database {
  readonly sqlite: Sqlite.Database;
  readonly #clock: Clock;
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #listeners = new Set<(event: StoredEvent) => void>();
  #pending: { changes: Map<string, Change>; effects: (() => void)[] } | null = null;

  constructor(sqlite: Sqlite.Database, clock: Clock) {
    this.sqlite = sqlite;
    this.#clock = clock;
  }

  statement(sql: string): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.sqlite.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  run(sql: string, ...parameters: Parameter[]): Sqlite.RunResult {
    return this.statement(sql).run(...parameters);
  }

  /** The first column of the first row. */
  value<Value>(sql: string, ...parameters: Parameter[]): Value | undefined {
    const statement = this.statement(sql).pluck();
    return (statement.get(...parameters) ?? undefined) as Value | undefined;
  }

  /** The record whose JSON the query selects. */
  record<Body>(sql: string, ...parameters: Parameter[]): Body | undefined {
    const body = this.value<string>(sql, ...parameters);
    return body === undefined ? undefined : JSON.parse(body);
  }

  records<Body>(sql: string, ...parameters: Parameter[]): Body[] {
    const statement = this.statement(sql).pluck();
    return statement.all(...parameters).map((body) => JSON.parse(body as string));
  }

  /** Runs `work` atomically. Inside another transaction it is part of that one. */
  transaction<Result>(work: () => Result): Result {
    if (this.#pending) return work();
    const pending = { changes: new Map<string, Change>(), effects: [] as (() => void)[] };
    let result: Result;
    let events: StoredEvent[];
    this.#pending = pending;
    try {
      this.run("BEGIN IMMEDIATE");
      result = work();
      events = [...pending.changes.values()].map((change) => this.#storeEvent(change));
      this.run("COMMIT");
    } catch (error) {
      if (this.sqlite.inTransaction) this.run("ROLLBACK");
      throw storageFault(error, this.sqlite.name);
    } finally {
      this.#pending = null;
    }
    for (const effect of pending.effects) effect();
    for (const event of events) for (const listener of this.#listeners) listener(event);
    return result;
  }

  /** Does something outside the database once the present transaction has committed, and never if it fails. */
  afterCommit(effect: () => void): void {
    if (this.#pending) this.#pending.effects.push(effect);
    else effect();
  }

  /** Notes a change for the event stream. A transaction gives one event for each thing that it changed. */
  changed(change: Change): void {
    if (!this.#pending) throw new Error("A change needs a transaction");
    this.#pending.changes.set(`${change.topic} ${change.task ?? change.conversation}`, change);
  }

  onEvent(listener: (event: StoredEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #storeEvent({ topic, conversation = null, task = null, status = null }: Change): StoredEvent {
    const at = this.#clock.now();
    const sql = "INSERT INTO events (at, topic, conversation, task, status) VALUES (?, ?, ?, ?, ?)";
    const { lastInsertRowid } = this.run(sql, at, topic, conversation, task, status);
    return { cursor: Number(lastInsertRowid), at, topic, conversation, task, status };
  }
}
