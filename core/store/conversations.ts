import type { Database } from "./database.ts";
import type { Conversation } from "./records.ts";
import { deleteTrails } from "./trail.ts";

const LATEST = 1000;

export interface ConversationFilter {
  /** Only this agent's. */
  owner?: string;
  archived?: boolean;
  /** Part of its name or of one of its requests, in any letter case. */
  search?: string;
  limit: number;
  offset?: number;
}

export class Conversations {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  get(id: string): Conversation | undefined {
    return this.#db.record("SELECT body FROM conversations WHERE id = ?", id);
  }

  /** The most recent of that name. An agent's names are its own. */
  named(name: string, owner: string | null): Conversation | undefined {
    const sql = "SELECT body FROM conversations WHERE name = ? AND owner IS ? ORDER BY updated_at DESC LIMIT 1";
    return this.#db.record(sql, name, owner);
  }

  /** Pinned ones first, then the most recent. */
  list({ owner, archived = false, search, limit, offset = 0 }: ConversationFilter): Conversation[] {
    const order = "ORDER BY pinned DESC, updated_at DESC";
    const mine = `archived = @archived AND ${owner === undefined ? "@owner IS NULL" : "owner = @owner"}`;
    const pattern = `%${search?.replace(/[\\%_]/g, "\\$&")}%`;
    const page = (source: string): Conversation[] => {
      const sql = `SELECT body FROM ${source} ${order} LIMIT @limit OFFSET @offset`;
      return this.#db.records(sql, { archived: Number(archived), owner: owner ?? null, pattern, limit, offset });
    };
    if (!search) return page(`conversations WHERE ${mine}`);
    // A common word fills its page from the latest ones, where sorting all its matches would take long.
    const like = "LIKE @pattern ESCAPE '\\'";
    const latest = page(
      `(SELECT * FROM conversations WHERE ${mine} ${order} LIMIT ${LATEST}) AS each WHERE name ${like}
       OR EXISTS (SELECT 1 FROM tasks INDEXED BY tasks_by_conversation WHERE conversation = each.id AND request ${like})`,
    );
    if (latest.length === limit) return latest;
    return page(
      `(SELECT id FROM conversations INDEXED BY conversations_by_name WHERE name ${like}
        UNION SELECT conversation FROM tasks INDEXED BY tasks_by_request WHERE request ${like})
       CROSS JOIN conversations USING (id) WHERE ${mine}`,
    );
  }

  /** The least recent first. */
  ids(): string[] {
    return this.#db.records("SELECT json_quote(id) FROM conversations ORDER BY updated_at");
  }

  /** Those untouched since then that are not pinned, and have no unfinished task and no restore due. */
  finishedBefore(time: number, limit: number): string[] {
    return this.#db.records(
      `SELECT json_quote(id) FROM conversations WHERE updated_at < ? AND NOT pinned
       AND id NOT IN (SELECT conversation FROM restores)
       AND id NOT IN (SELECT conversation FROM tasks WHERE status NOT IN ('completed', 'failed', 'closed')) LIMIT ?`,
      ...[time, limit],
    );
  }

  save(conversation: Conversation): void {
    const { id, owner, name, archived, pinned, updatedAt } = conversation;
    this.#db.run(
      `INSERT INTO conversations (id, owner, name, archived, pinned, updated_at, body) VALUES (?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET name = excluded.name, archived = excluded.archived, pinned = excluded.pinned,
         updated_at = excluded.updated_at, body = excluded.body`,
      ...[id, owner, name, Number(archived), Number(pinned), updatedAt, JSON.stringify(conversation)],
    );
    this.#db.changed({ topic: "conversation", conversation: id });
  }

  /** Removes it with its tasks and pictures, and leaves none of their bytes in the files. */
  delete(id: string): void {
    this.#db.run("DELETE FROM attachments WHERE conversation = ?", id);
    deleteTrails(this.#db, "conversation", id);
    this.#db.run("DELETE FROM conversations WHERE id = ?", id);
    this.#db.changed({ topic: "conversation", conversation: id });
    this.#db.purge();
  }
}
