import type { Database } from "./database.ts";
import type { Attempt } from "./records.ts";

export class Attempts {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Those of this action on this phone, by any task, and all of this task's. */
  related(device: string, action: string, task: string): Attempt[] {
    const sql = "SELECT body FROM attempts WHERE (device = ? AND action = ?) OR task = ?";
    return this.#db.records(sql, device, action, task);
  }

  save(attempt: Attempt): void {
    const { device, action, task } = attempt;
    this.#db.run("REPLACE INTO attempts VALUES (?, ?, ?, ?)", device, action, task, JSON.stringify(attempt));
  }

  delete({ device, action, task }: Pick<Attempt, "device" | "action" | "task">): void {
    this.#db.run("DELETE FROM attempts WHERE device = ? AND action = ? AND task = ?", device, action, task);
  }
}
