import type { Database } from "./database.ts";
import type { StoredEvent } from "./records.ts";

const BATCH = 10_000;

/** Events name what changed and hold none of its text. */
export class Events {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  latestCursor(): number {
    return this.#db.value("SELECT max(cursor) FROM events") ?? 0;
  }

  after(cursor: number, limit: number): StoredEvent[] {
    const sql = "SELECT * FROM events WHERE cursor > ? ORDER BY cursor LIMIT ?";
    return this.#db.statement(sql).all(cursor, limit) as StoredEvent[];
  }

  /** Calls back after each commit. Returns the way to unsubscribe. */
  subscribe(listener: (event: StoredEvent) => void): () => void {
    this.#db.events.on("change", listener);
    return () => this.#db.events.off("change", listener);
  }

  /** Deletes a batch of the older ones. True if more are left. */
  keepLatest(count: number): boolean {
    const sql = "DELETE FROM events WHERE cursor IN (SELECT cursor FROM events WHERE cursor <= ? LIMIT ?)";
    return this.#db.transaction(() => this.#db.run(sql, this.latestCursor() - count, BATCH)).changes === BATCH;
  }
}
