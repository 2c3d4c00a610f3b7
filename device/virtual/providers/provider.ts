import Database from "better-sqlite3";

export type Values = Record<string, string | number | null>;

export interface Request {
  /** What follows the authority, without its first slash. */
  path: string;
  parameters: URLSearchParams;
  projection?: string[] | undefined;
  where?: string | undefined;
  sort?: string | undefined;
  values: Values;
}

export interface Cursor {
  columns: string[];
  rows: unknown[][];
}

/** A Java exception, which `content` prints with its stack. */
export class Thrown extends Error {}

export function illegal(message: string): Thrown {
  return new Thrown(`java.lang.IllegalArgumentException: ${message}`);
}

/** What `SQLiteQueryBuilder` keeps out of a caller's clauses under strict grammar. */
const BARRED = /\b(select|from|where|group|having|window|values|order|limit)\b/i;

/** A content provider over an SQLite database, which is made and filled when it is first used. */
export abstract class Provider {
  #db: Database.Database | undefined;
  /** The read and the write permission. Opening it takes either. */
  abstract readonly permissions: string[];
  abstract readonly className: string;
  protected strictGrammar = false;

  protected abstract create(db: Database.Database): void;
  abstract query(request: Request): Cursor | Promise<Cursor>;

  write(verb: "insert" | "update" | "delete", { path }: Request): void {
    throw new Thrown(`java.lang.UnsupportedOperationException: Cannot ${verb} that URL: ${path}`);
  }

  get db(): Database.Database {
    if (!this.#db) {
      this.#db = new Database(":memory:");
      this.create(this.#db);
    }
    return this.#db;
  }

  /** Adds a row, and gives its id. */
  put(table: string, values: Values): number {
    const columns = Object.keys(values);
    const sql = `INSERT INTO ${table} (${columns}) VALUES (${columns.map(() => "?")})`;
    return Number(this.db.prepare(sql).run(Object.values(values)).lastInsertRowid);
  }

  protected change(table: string, values: Values, where: string): void {
    const assignments = Object.keys(values).map((column) => `${column} = ?`);
    this.db.prepare(`UPDATE ${table} SET ${assignments} WHERE ${where}`).run(Object.values(values));
  }

  protected select(source: string, { projection, where, sort }: Request, limit = -1): Cursor {
    const known = this.db
      .prepare(`SELECT * FROM ${source}`)
      .columns()
      .map(({ name }) => name);
    const columns = projection ?? known;
    const stranger = columns.find((column) => !known.includes(column));
    if (stranger !== undefined) throw illegal(`Invalid column ${stranger}`);
    const barred = this.strictGrammar && BARRED.exec(`${where} ${sort}`.replace(/'[^']*'/g, ""));
    if (barred) throw illegal(`Invalid token ${barred[0]}`);
    const clauses = `WHERE (${where || 1})${sort ? ` ORDER BY ${sort}` : ""}${limit < 0 ? "" : ` LIMIT ${limit}`}`;
    const statement = this.db.prepare(`SELECT ${columns.map((name) => `"${name}"`)} FROM ${source} ${clauses}`);
    return { columns, rows: statement.raw().all() as unknown[][] };
  }
}
