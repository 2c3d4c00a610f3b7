import type { Attachment } from "../contract/tool.ts";
import type { Database } from "./database.ts";
import { newId } from "./ids.ts";
import type { Task } from "./records.ts";

export interface StoredAttachment {
  conversation: string;
  mediaType: string;
  bytes: Buffer;
}

const BATCH = 8;

/** Kept in the database, so that a backup holds them and deleting a conversation takes them along. */
export class Attachments {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  add(
    { id: task, conversation }: Pick<Task, "id" | "conversation">,
    bytes: Uint8Array,
    details: Omit<Attachment, "id">,
  ): Attachment {
    const id = newId("f");
    const sql = "INSERT INTO attachments VALUES (?, ?, ?, ?, ?)";
    // It shares the commit of whatever names it.
    this.#db.groupedTransaction(() => this.#db.run(sql, id, conversation, task, details.mediaType, bytes));
    return { ...details, id };
  }

  /**
   * Overwriting takes about a second for 40 MB, in which nothing else runs. So of a conversation or a task that is to go,
   * this deletes a batch first. False, with none deleted, once no more than a batch is left.
   */
  shed(conversation: string, task?: string): boolean {
    const [rows, owner] = task === undefined ? ["", [conversation]] : ["AND task = ?", [conversation, task]];
    const sql = `SELECT rowid FROM attachments WHERE conversation = ? ${rows} ORDER BY rowid DESC LIMIT ${BATCH}`;
    if (this.#db.value(`${sql} OFFSET ${BATCH}`, ...owner) === undefined) return false;
    this.#db.run(`DELETE FROM attachments WHERE rowid IN (${sql})`, ...owner);
    this.#db.purge();
    return true;
  }

  get(id: string): StoredAttachment | undefined {
    const sql = "SELECT conversation, media_type AS mediaType, bytes FROM attachments WHERE id = ?";
    return this.#db.statement(sql).get(id) as StoredAttachment | undefined;
  }
}
