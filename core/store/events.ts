import type { Database } from "./database.ts";
import type { StoredEvent } from "./records.ts";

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

  keepLatest(count: number): void {
    this.#db.transaction(() => this.#db.run("DELETE FROM events WHERE cursor <= ?", this.latestCursor() - count));
  }
}
