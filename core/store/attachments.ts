import type { Attachment } from "../contract/tool.ts";
import type { Database } from "./database.ts";
import { newId } from "./ids.ts";
import type { Task } from "./records.ts";

export interface StoredAttachment {
  conversation: string;
  mediaType: string;
  bytes: Buffer;
}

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
    this.#db.transaction(() =>
      this.#db.run("INSERT INTO attachments VALUES (?, ?, ?, ?, ?)", id, conversation, task, details.mediaType, bytes),
    );
    return { ...details, id };
  }

  get(id: string): StoredAttachment | undefined {
    const sql = "SELECT conversation, media_type AS mediaType, bytes FROM attachments WHERE id = ?";
    return this.#db.statement(sql).get(id) as StoredAttachment | undefined;
  }
}
