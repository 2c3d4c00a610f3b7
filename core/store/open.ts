import { existsSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { Fault } from "../contract/fault.ts";
import { storeWords } from "../wording/store.ts";
import { queueTables } from "./migrations/001-queue.ts";

/** Migration N takes the format from version N - 1 to N. A released one is never edited. */
const MIGRATIONS: readonly string[] = [queueTables];

/** Opens the database at the present format. One that is newer or damaged is refused, and left as it is. */
export function openDatabase(path: string, migrations = MIGRATIONS): Sqlite.Database {
  const existed = existsSync(path);
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = new Sqlite(path);
    // One process owns the file, which also spares each query its locking calls.
    sqlite.pragma("locking_mode = EXCLUSIVE");
    const version = Number(sqlite.pragma("user_version", { simple: true }));
    if (version > migrations.length) {
      throw new Fault("refused", storeWords.newer({ path, found: version, known: migrations.length }));
    }
    // A commit changes a few small rows in several tables, and writes a whole page for each.
    sqlite.pragma("page_size = 2048");
    sqlite.pragma("journal_mode = WAL");
    sqlite.pragma("wal_autocheckpoint = 2000");
    sqlite.pragma("synchronous = FULL");
    sqlite.pragma("foreign_keys = ON");
    // Always on, since an update also leaves the old row's text in free space.
    sqlite.pragma("secure_delete = ON");
    if (version < migrations.length) {
      if (existed && version > 0) backUp(sqlite, `${path}.format-${version}`);
      migrate(sqlite, migrations, version);
    }
    return sqlite;
  } catch (error) {
    sqlite?.close();
    throw storageFault(error, path);
  }
}

function backUp(sqlite: Sqlite.Database, copy: string): void {
  if (!existsSync(copy)) sqlite.prepare("VACUUM INTO ?").run(copy);
}

function migrate(sqlite: Sqlite.Database, migrations: readonly string[], from: number): void {
  sqlite.transaction(() => {
    for (const migration of migrations.slice(from)) sqlite.exec(migration);
    sqlite.pragma(`user_version = ${migrations.length}`);
  })();
}

/** Turns a failure of the disk or the file into a fault with its remedy. Any other error is returned as it is. */
export function storageFault(error: unknown, path: string): unknown {
  if (!(error instanceof Sqlite.SqliteError)) return error;
  const values = { path, detail: error.message };
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(error.code)) return new StorageFault(storeWords.damaged(values), error);
  if (/^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|BUSY)/.test(error.code)) {
    return new StorageFault(storeWords.unwritable(values), error);
  }
  return error;
}

/** The journal cannot be kept. It is never a step's own failure. */
export class StorageFault extends Fault {
  constructor(reason: Fault["reason"], cause: unknown) {
    super("refused", reason, { cause });
  }
}
