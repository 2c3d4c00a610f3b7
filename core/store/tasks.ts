import { isActive, STATUSES, type Status } from "../contract/vocabulary.ts";
import type { Database } from "./database.ts";
import type { Task } from "./records.ts";
import { deleteTrails } from "./trail.ts";

// Spelt as in the partial indexes, so that SQLite may use them.
const UNFINISHED = "status NOT IN ('completed', 'failed', 'closed')";
const NOT_COMPLETED = "status != 'completed'";
const AWAITS_PHONE = "status IN ('waiting_device', 'waiting_permission')";

export interface TaskFilter {
  conversation?: string;
  /** Only this agent's. */
  owner?: string;
  statuses?: readonly Status[];
  /** Only tasks older than this one, for paging. */
  before?: string;
  /** Leave out children and restores. */
  inLine?: boolean;
  changedSince?: number;
  limit: number;
}

const CHANGED_AT = "body ->> 'updatedAt'";

/** What follows FROM, up to the end of the conditions. */
function matching(filter: TaskFilter): { rows: string; parameters: (string | number)[] } {
  const { conversation, owner, statuses, before, inLine, changedSince } = filter;
  const conditions = Object.entries({
    "conversation = ?": conversation,
    "conversation IN (SELECT id FROM conversations WHERE owner = ?)": owner,
    "status IN (SELECT value FROM json_each(?))": statuses && JSON.stringify(statuses),
    "seq < (SELECT seq FROM tasks WHERE id = ?)": before,
    [`${CHANGED_AT} >= ?`]: changedSince,
  }).filter((condition): condition is [string, string | number] => condition[1] !== undefined);
  const where = [inLine ? "body ->> 'place' IS NOT NULL" : "TRUE", ...conditions.map(([sql]) => sql)].join(" AND ");
  // Nearly all of a long history is completed, so the other statuses are looked up and not scanned for.
  const isRare = statuses && conversation === undefined && !statuses.includes("completed");
  const from = isRare ? `tasks INDEXED BY tasks_by_status WHERE ${NOT_COMPLETED} AND` : "tasks WHERE";
  return { rows: `${from} ${where}`, parameters: conditions.map(([, parameter]) => parameter) };
}

export class Tasks {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  get(id: string): Task | undefined {
    return this.#db.record("SELECT body FROM tasks WHERE id = ?", id);
  }

  withRequestKey(key: string): Task | undefined {
    return this.#db.record("SELECT body FROM tasks WHERE request_key = ?", key);
  }

  /** What its planner was started with. */
  input(id: string): unknown {
    return this.#db.record("SELECT body FROM task_inputs WHERE task = ?", id);
  }

  insert(task: Task, input: unknown, requestKey: string | null): void {
    this.#db.run(
      "INSERT INTO tasks (id, conversation, parent, request_key, request, status, body) VALUES (?, ?, ?, ?, ?, ?, ?)",
      ...[task.id, task.conversation, task.parent, requestKey, task.request, task.status, JSON.stringify(task)],
    );
    if (input !== undefined) this.#db.run("INSERT INTO task_inputs VALUES (?, ?)", task.id, JSON.stringify(input));
    this.announce(task);
  }

  /** Saves all but its request, which `reword` does. */
  save(task: Task): void {
    const { id, status } = task;
    const set = "UPDATE tasks SET wake_at = ?, unsent_in = ?, body = ?";
    const values = [task.wakeAt, task.unsentIn, JSON.stringify(task)];
    // Setting a column writes its indexes even if the value is the same.
    const isSame = this.#db.run(`${set} WHERE id = ? AND status = ?`, ...values, id, status).changes > 0;
    if (!isSame) this.#db.run(`${set}, status = ? WHERE id = ?`, ...values, status, id);
    this.announce(task);
  }

  /** Saves a task whose request has changed. */
  reword(task: Task): void {
    this.save(task);
    this.#db.run("UPDATE tasks SET request = ? WHERE id = ?", task.request, task.id);
  }

  /** Saves the task and changes every record of its trail, leaving none of the old text in the files. */
  rewrite(task: Task, change: (record: unknown) => unknown): void {
    this.reword(task);
    const keys = { steps: "position", entries: "position", approvals: "id", task_inputs: "task" };
    for (const [table, key] of Object.entries(keys)) {
      const rows = this.#db.statement(`SELECT ${key} AS key, body FROM ${table} WHERE task = ?`).all(task.id);
      for (const row of rows as { key: string | number; body: string }[]) {
        const body = JSON.stringify(change(JSON.parse(row.body)));
        this.#db.run(`UPDATE ${table} SET body = ? WHERE task = ? AND ${key} = ?`, body, task.id, row.key);
      }
    }
    this.#db.purge();
  }

  /** The tasks with no parent that ended before then, unless pinned or owed a restore. */
  endedBefore(time: number, limit: number): Task[] {
    return this.#db.records(
      `SELECT body FROM tasks
       WHERE seq < coalesce((SELECT seq FROM tasks WHERE body ->> 'createdAt' >= ? ORDER BY seq LIMIT 1), 1e18)
       AND parent IS NULL AND NOT (${UNFINISHED}) AND body ->> 'updatedAt' < ?
       AND NOT (SELECT pinned FROM conversations WHERE id = conversation)
       AND id NOT IN (SELECT body ->> 'task' FROM restores UNION SELECT coalesce(body ->> 'runningTask', '') FROM restores)
       LIMIT ?`,
      ...[time, time, limit],
    );
  }

  /** With its children and pictures. */
  delete({ id, conversation }: Task): void {
    for (const child of this.children(id)) this.delete(child);
    this.#db.run("DELETE FROM attachments WHERE conversation = ? AND task = ?", conversation, id);
    deleteTrails(this.#db, "id", id);
    this.#db.run("DELETE FROM tasks WHERE id = ?", id);
    this.#db.changed({ topic: "conversation", conversation });
    this.#db.purge();
  }

  /** Oldest first. */
  idsIn(conversation: string): string[] {
    return this.#db.records("SELECT json_quote(id) FROM tasks WHERE conversation = ? ORDER BY seq", conversation);
  }

  /** Tells the event stream that the task or its trail has changed. */
  announce({ id, conversation, status }: Task): void {
    this.#db.changed({ topic: "task", conversation, task: id, status });
  }

  /** Newest first. */
  list(filter: TaskFilter): Task[] {
    const { rows, parameters } = matching(filter);
    const page = `SELECT seq FROM ${rows} ORDER BY seq DESC LIMIT ?`;
    const sql = `SELECT body FROM tasks WHERE seq IN (${page}) ORDER BY seq DESC`;
    return this.#db.records(sql, ...parameters, filter.limit);
  }

  /** The most recently changed first, from behind a place in that order; and how many match in all. */
  changed(filter: TaskFilter, after?: Pick<Task, "updatedAt" | "id">): { tasks: Task[]; total: number } {
    const { rows, parameters } = matching(filter);
    const page = `SELECT body FROM ${rows} AND (${CHANGED_AT}, id) < (?, ?) ORDER BY ${CHANGED_AT} DESC, id DESC LIMIT ?`;
    return {
      tasks: this.#db.records(page, ...parameters, after?.updatedAt ?? Infinity, after?.id ?? "", filter.limit),
      total: Number(this.#db.value(`SELECT count(*) FROM ${rows}`, ...parameters)),
    };
  }

  /** Oldest first. Completed ones are not in its index, and are never found. */
  withStatus(...statuses: Status[]): Task[] {
    return this.#db.records(
      `SELECT body FROM tasks INDEXED BY tasks_by_status
       WHERE ${NOT_COMPLETED} AND status IN (SELECT value FROM json_each(?)) ORDER BY seq`,
      JSON.stringify(statuses),
    );
  }

  /** Whether at least so many are neither stopped nor ended. */
  hasActive(count: number): boolean {
    const sql = `SELECT 1 FROM tasks INDEXED BY tasks_by_status
      WHERE ${NOT_COMPLETED} AND status IN (SELECT value FROM json_each(?)) LIMIT 1 OFFSET ?`;
    return this.#db.value(sql, JSON.stringify(STATUSES.filter(isActive)), count - 1) !== undefined;
  }

  /** The phones that tasks are waiting for. */
  awaitedPhones(): string[] {
    const awaited = `SELECT DISTINCT body ->> 'device' AS device FROM tasks INDEXED BY tasks_by_awaited_phone WHERE ${AWAITS_PHONE}`;
    return this.#db.records(`SELECT json_quote(device) FROM (${awaited}) WHERE device IS NOT NULL`);
  }

  awaiting(phone: string): Task[] {
    const sql = `SELECT body FROM tasks INDEXED BY tasks_by_awaited_phone WHERE ${AWAITS_PHONE} AND body ->> 'device' = ?`;
    return this.#db.records(sql, phone);
  }

  /** The conversation's tasks that are neither stopped nor ended, children and restores included. */
  active(conversation: string): Task[] {
    const sql = `SELECT body FROM tasks INDEXED BY tasks_unfinished WHERE conversation = ? AND ${UNFINISHED} AND status != 'stopped'`;
    return this.#db.records(sql, conversation);
  }

  /** The ids of an agent's tasks that were stopped, but not closed, for a cause with one of these keys. */
  stoppedWith(owner: string, causes: readonly string[]): string[] {
    const sql = `SELECT json_quote(id) FROM tasks INDEXED BY tasks_by_status
      WHERE ${NOT_COMPLETED} AND status IN ('stopping', 'stopped')
        AND conversation IN (SELECT id FROM conversations WHERE owner = ?)
        AND body ->> '$.stop.cause.key' IN (SELECT value FROM json_each(?))`;
    return this.#db.records(sql, owner, JSON.stringify(causes));
  }

  children(parent: string): Task[] {
    return this.#db.records("SELECT body FROM tasks WHERE parent = ? ORDER BY seq", parent);
  }

  withUnsentInput(app: string): Task[] {
    return this.#db.records("SELECT body FROM tasks WHERE unsent_in = ?", app);
  }

  due(now: number): Task[] {
    return this.#db.records("SELECT body FROM tasks WHERE wake_at <= ? ORDER BY wake_at", now);
  }

  nextWake(): number | undefined {
    return this.#db.value("SELECT min(wake_at) FROM tasks WHERE wake_at IS NOT NULL");
  }
}
