import type { Entry, StepResult } from "../contract/planner.ts";
import type { Database } from "./database.ts";
import type { Step } from "./records.ts";

/** A result is stored as a pointer to its step, so that its output stands once. */
export type StoredEntry = Exclude<Entry, { kind: "result" }> | { at: number; kind: "result"; position: number };

// SQLite finds one field in a long step far sooner than the whole can be parsed.
const IS_DONE = "body ->> 'phase' = 'done'";

/** Each task's steps, and the journal that its planner reads. */
export class Trail {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  step(task: string, position: number): Step | undefined {
    return this.#db.record("SELECT body FROM steps WHERE task = ? AND position = ?", task, position);
  }

  lastStep(task: string): Step | undefined {
    return this.#db.record("SELECT body FROM steps WHERE task = ? ORDER BY position DESC LIMIT 1", task);
  }

  /** A task has at most one step that is not done, and it is the last. */
  openStep(task: string): Step | undefined {
    const last = "SELECT body FROM steps WHERE task = ? ORDER BY position DESC LIMIT 1";
    return this.#db.record(`SELECT body FROM (${last}) WHERE NOT ${IS_DONE}`, task);
  }

  isDone(task: string, position: number): boolean {
    return this.#db.value(`SELECT ${IS_DONE} FROM steps WHERE task = ? AND position = ?`, task, position) === 1;
  }

  stepCount(task: string): number {
    return this.#db.value("SELECT max(position) FROM steps WHERE task = ?", task) ?? 0;
  }

  /** The last `limit` steps before a position, oldest first. */
  steps(task: string, limit = -1, before = Number.MAX_SAFE_INTEGER): Step[] {
    const sql = "SELECT body FROM steps WHERE task = ? AND position < ? ORDER BY position DESC LIMIT ?";
    return this.#db.records<Step>(sql, task, before, limit).reverse();
  }

  saveStep(step: Step): void {
    const sql = "INSERT INTO steps VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body";
    this.#db.run(sql, step.task, step.position, JSON.stringify(step));
  }

  append(task: string, entry: StoredEntry): void {
    const position = (this.#db.value<number>("SELECT max(position) FROM entries WHERE task = ?", task) ?? 0) + 1;
    const [key, step] = entry.kind === "call" ? [entry.key, this.callCount(task) + 1] : [null, null];
    const sql = "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)";
    this.#db.run(sql, task, position, entry.kind, key, step, JSON.stringify(entry));
  }

  /** The journal after its first `known` entries. */
  entries(task: string, known = 0): Entry[] {
    const sql = "SELECT body FROM entries WHERE task = ? AND position > ? ORDER BY position";
    return this.#db.records<StoredEntry>(sql, task, known).map((entry): Entry => {
      if (entry.kind !== "result") return entry;
      return { at: entry.at, kind: "result", step: resultOf(this.step(task, entry.position)) };
    });
  }

  /** Where an outside client's call went. Calls run in order, one step each, so the nth call is step n. */
  findCall(key: string): { task: string; position: number } | undefined {
    const sql = "SELECT json_object('task', task, 'position', call_step) FROM entries WHERE call_key = ?";
    return this.#db.record(sql, key);
  }

  callCount(task: string): number {
    const sql = "SELECT call_step FROM entries WHERE task = ? AND kind = 'call' ORDER BY position DESC LIMIT 1";
    return this.#db.value(sql, task) ?? 0;
  }

  /** Whether an open task's client has said that no more calls will come. */
  hasEnd(task: string): boolean {
    const sql = "SELECT 1 FROM entries INDEXED BY entries_ending WHERE task = ? AND kind = 'end'";
    return this.#db.value(sql, task) !== undefined;
  }

  /** The planner's questions and the replies that it got. */
  messages(task: string): Extract<Entry, { kind: "question" | "reply" }>[] {
    const sql = `SELECT body FROM entries INDEXED BY entries_spoken WHERE task = ? AND kind IN ('question', 'reply')`;
    return this.#db.records(`${sql} ORDER BY position`, task);
  }
}

/** A cascade would delete them too, but would hold every page in memory meanwhile, to be able to undo its statement. */
export function deleteTrails(db: Database, column: "id" | "conversation", value: string): void {
  for (const table of ["steps", "entries"]) {
    db.run(`DELETE FROM ${table} WHERE task IN (SELECT id FROM tasks WHERE ${column} = ?)`, value);
  }
}

export function resultOf(step: Step | undefined): StepResult {
  if (!step?.outcome || !step.summary) throw new Error("The journal names a step that has no result");
  const { position, call, tag, outcome, summary, output, attachments, personSaid } = step;
  return { position, call, tag, outcome, summary, output, attachments, personSaid, preview: step.prepared?.preview };
}
