import type { z } from "zod";
import type { Database } from "./database.ts";

/** A small set of documents, such as rules or settings. Unless it is `quiet`, a change is an event with its name as topic. */
export class Collection<Schema extends z.ZodType> {
  readonly #db: Database;
  readonly #name: string;
  readonly #schema: Schema;
  readonly #quiet: boolean;

  constructor(db: Database, name: string, schema: Schema, { quiet } = { quiet: false }) {
    this.#db = db;
    this.#name = name;
    this.#schema = schema;
    this.#quiet = quiet;
  }

  get(id: string): z.output<Schema> | undefined {
    const body = this.#db.record("SELECT body FROM documents WHERE collection = ? AND id = ?", this.#name, id);
    return body === undefined ? undefined : this.#schema.parse(body);
  }

  /** Oldest first. */
  all(): z.output<Schema>[] {
    const bodies = this.#db.records("SELECT body FROM documents WHERE collection = ? ORDER BY rowid", this.#name);
    return bodies.map((body) => this.#schema.parse(body));
  }

  save(id: string, document: z.input<Schema>): void {
    this.#db.transaction(() => {
      const sql = "INSERT INTO documents VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body";
      this.#db.run(sql, this.#name, id, JSON.stringify(document));
      if (!this.#quiet) this.#db.changed({ topic: this.#name });
    });
  }

  /** Whether there was one. */
  delete(id: string): boolean {
    return this.#db.transaction(() => {
      const { changes } = this.#db.run("DELETE FROM documents WHERE collection = ? AND id = ?", this.#name, id);
      if (changes > 0 && !this.#quiet) this.#db.changed({ topic: this.#name });
      return changes > 0;
    });
  }
}
