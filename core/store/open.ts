import { accessSync, constants, existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { Fault } from "../contract/fault.ts";
import { storeWords } from "../wording/store.ts";
import { queueTables } from "./migrations/001-queue.ts";

/** Migration N takes the format from version N - 1 to N. A released one is never edited. */
const MIGRATIONS: readonly string[] = [queueTables];

/** A larger file would hold up the start, so damage in it is found only when a query meets it. */
const CHECKED_WHOLE_BYTES = 16 * 2 ** 20;

/** Opens the database at the present format. One that is newer or damaged is refused, and left as it is. */
export function openDatabase(path: string, migrations = MIGRATIONS): Sqlite.Database {
  let sqlite: Sqlite.Database | undefined;
  try {
    // The simulation's disk is an image in memory.
    const isFile = path !== ":memory:" && !Buffer.isBuffer(path);
    if (isFile && !existsSync(path)) create(path, migrations);
    const size = isFile ? usableSize(path) : 0;
    sqlite = new Sqlite(path);
    // One process owns the file, which also spares each query its locking calls.
    sqlite.pragma("locking_mode = EXCLUSIVE");
    const version = isFile ? formatOf(sqlite, path, migrations) : versionOf(sqlite);
    if (isFile && size <= CHECKED_WHOLE_BYTES) checkWhole(sqlite, path);
    sqlite.pragma("journal_mode = WAL");
    sqlite.pragma("wal_autocheckpoint = 2000");
    sqlite.pragma(`journal_size_limit = ${8 * 2 ** 20}`);
    sqlite.pragma("synchronous = FULL");
    // On macOS a plain sync stops at the drive's cache, which a power cut empties.
    sqlite.pragma("fullfsync = ON");
    sqlite.pragma("foreign_keys = ON");
    // Always on, since an update also leaves the old row's text in free space.
    sqlite.pragma("secure_delete = ON");
    // Else what a savepoint would undo goes to a file outside the data folder, and with it text that was just deleted.
    sqlite.pragma("temp_store = MEMORY");
    if (version < migrations.length) {
      if (version > 0) copyAside(sqlite, `${path}.format-${version}`);
      migrate(sqlite, migrations, version);
    }
    return sqlite;
  } catch (error) {
    sqlite?.close();
    throw storageFault(error, path);
  }
}

/** An empty file for the owner alone, in which to make `path`. SQLite gives its side files the same mode. */
export function newDraft(path: string): string {
  const draft = `${path}.partial`;
  for (const file of [draft, `${draft}-journal`, `${draft}-wal`]) rmSync(file, { force: true });
  writeFileSync(draft, "", { mode: 0o600, flag: "wx" });
  return draft;
}

/** Made under another name, so that an empty file under the real one always means damage. */
function create(path: string, migrations: readonly string[]): void {
  const draft = newDraft(path);
  const sqlite = new Sqlite(draft);
  try {
    // A commit changes a few small rows in several tables, and writes a whole page for each.
    sqlite.pragma("page_size = 2048");
    sqlite.pragma("auto_vacuum = INCREMENTAL");
    migrate(sqlite, migrations, 0);
  } finally {
    sqlite.close();
  }
  // The log of a database that was moved away holds its last commits, and would corrupt this one.
  if (existsSync(`${path}-wal`)) renameSync(`${path}-wal`, `${path}-wal.orphan-${Date.now()}`);
  renameSync(draft, path);
}

/** SQLite would take an empty file for a new database and delete its log, and would open a read-only one silently. */
function usableSize(path: string): number {
  const { size } = statSync(path);
  if (size === 0) throw new Fault("refused", storeWords.damaged({ path, detail: storeWords.empty() }));
  accessSync(path, constants.R_OK | constants.W_OK);
  return size;
}

function versionOf(sqlite: Sqlite.Database): number {
  return Number(sqlite.pragma("user_version", { simple: true }));
}

export function formatOf(sqlite: Sqlite.Database, path: string, { length: known } = MIGRATIONS): number {
  const found = versionOf(sqlite);
  if (found > known) throw new Fault("refused", storeWords.newer({ path, found, known }));
  if (found < 1) throw new Fault("refused", storeWords.foreign({ path }));
  return found;
}

export function checkWhole(sqlite: Sqlite.Database, path: string): void {
  const verdict = String(sqlite.pragma("quick_check(1)", { simple: true }));
  if (verdict !== "ok") throw new Fault("refused", storeWords.damaged({ path, detail: verdict.replace(/^.*\n/, "") }));
}

function copyAside(sqlite: Sqlite.Database, copy: string): void {
  const draft = newDraft(copy);
  sqlite.prepare("VACUUM INTO ?").run(draft);
  renameSync(draft, copy);
}

function migrate(sqlite: Sqlite.Database, migrations: readonly string[], from: number): void {
  sqlite.transaction(() => {
    for (const migration of migrations.slice(from)) sqlite.exec(migration);
    sqlite.pragma(`user_version = ${migrations.length}`);
  })();
}

export function isDamage(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);
}

/** Turns a failure of the disk or the file into a fault with its remedy. Any other error is returned as it is. */
export function storageFault(error: unknown, path: string): unknown {
  if (!(error instanceof Error) || error instanceof Fault) return error;
  const values = { path, detail: error.message };
  if (isDamage(error)) return new StorageFault(storeWords.damaged(values), error);
  const { code = "" } = error as NodeJS.ErrnoException;
  if (code.startsWith("SQLITE_BUSY")) return new StorageFault(storeWords.inUse({ path }), error);
  const unwritable = /^(SQLITE_(FULL|IOERR|READONLY|CANTOPEN)|EACCES|EROFS|ENOSPC)/.test(code);
  return unwritable ? new StorageFault(storeWords.unwritable(values), error) : error;
}

/** The journal cannot be kept. It is never a step's own failure. */
export class StorageFault extends Fault {
  constructor(reason: Fault["reason"], cause: unknown) {
    super("refused", reason, { cause });
  }
}
