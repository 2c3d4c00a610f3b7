import type { Database } from "./database.ts";
import type { Approval } from "./records.ts";

export class Approvals {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  get(id: string): Approval | undefined {
    return this.#db.record("SELECT body FROM approvals WHERE id = ?", id);
  }

  /** The one that is pending, or approved and not yet used. */
  live(task: string): Approval | undefined {
    return this.#db.record("SELECT body FROM approvals WHERE task = ? AND +expires_at IS NOT NULL", task);
  }

  ofTask(task: string): Approval[] {
    return this.#db.records("SELECT body FROM approvals WHERE task = ? ORDER BY rowid", task);
  }

  save(approval: Approval): void {
    const live = approval.state === "pending" || approval.state === "approved";
    this.#db.run(
      `INSERT INTO approvals VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET expires_at = excluded.expires_at, body = excluded.body`,
      ...[approval.id, approval.task, live ? approval.expiresAt : null, JSON.stringify(approval)],
    );
  }

  due(now: number): Approval[] {
    return this.#db.records("SELECT body FROM approvals WHERE expires_at <= ?", now);
  }

  nextExpiry(): number | undefined {
    return this.#db.value("SELECT min(expires_at) FROM approvals WHERE expires_at IS NOT NULL");
  }
}
