import type { z } from "zod";
import type { Database } from "./database.ts";

/** A small set of documents, such as rules or settings. A change is an event whose topic is the collection's name. */
export class Collection<Schema extends z.ZodType> {
  readonly #db: Database;
  readonly #name: string;
  readonly #schema: Schema;

  constructor(db: Database, name: string, schema: Schema) {
    this.#db = db;
    this.#name = name;
    this.#schema = schema;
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
      this.#db.changed({ topic: this.#name });
    });
  }

  /** Whether there was one. */
  delete(id: string): boolean {
    return this.#db.transaction(() => {
      const { changes } = this.#db.run("DELETE FROM documents WHERE collection = ? AND id = ?", this.#name, id);
      if (changes > 0) this.#db.changed({ topic: this.#name });
      return changes > 0;
    });
  }
}
