import { existsSync, globSync, mkdtempSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../../core/store/open.ts";

const FIRST = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept')";

function newPath() {
  const folder = mkdtempSync(join(tmpdir(), "antrean-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "antrean.db");
}

test("commits are synced to a write-ahead log", () => {
  const sqlite = openDatabase(newPath());
  expect([sqlite.pragma("journal_mode", { simple: true }), sqlite.pragma("synchronous", { simple: true })]).toEqual([
    "wal",
    2,
  ]);
  sqlite.close();
});

test.runIf(process.platform === "linux")("what a savepoint would undo is never written outside the data folder", () => {
  const path = newPath();
  const sqlite = openDatabase(path, [FIRST]);
  onTestFinished(() => void sqlite.close());
  const openFiles = () => globSync("/proc/self/fd/*").flatMap((fd) => (existsSync(fd) ? readlinkSync(fd) : []));
  sqlite.prepare("INSERT INTO notes VALUES (?)").run("private ".repeat(100_000));
  const before = openFiles();
  sqlite.exec("BEGIN; SAVEPOINT work; UPDATE notes SET text = ''; COMMIT");
  expect(openFiles().filter((file) => !before.includes(file))).toEqual([]);
});

test("a migration backs up first and keeps the data", () => {
  const path = newPath();
  openDatabase(path, [FIRST]).close();
  const sqlite = openDatabase(path, [FIRST, "ALTER TABLE notes ADD pinned INTEGER DEFAULT 0"]);
  expect(sqlite.prepare("SELECT * FROM notes").all()).toEqual([{ text: "kept", pinned: 0 }]);
  sqlite.close();
  const copy = openDatabase(`${path}.format-1`, [FIRST]);
  expect(copy.prepare("SELECT * FROM notes").all()).toEqual([{ text: "kept" }]);
  copy.close();
});

test("a migration that fails changes nothing", () => {
  const path = newPath();
  openDatabase(path, [FIRST]).close();
  expect(() => openDatabase(path, [FIRST, "DELETE FROM notes; NOT SQL"])).toThrow();
  const sqlite = openDatabase(path, [FIRST]);
  expect(sqlite.prepare("SELECT * FROM notes").all()).toHaveLength(1);
  sqlite.close();
});

test("a file that another program holds is refused with that cause", () => {
  const path = newPath();
  const other = openDatabase(path, [FIRST]);
  onTestFinished(() => void other.close());
  expect(() => openDatabase(path, [FIRST])).toThrow(/Another program has/);
});

test("a newer or damaged file is refused and left as it is", () => {
  const [newer, damaged] = [newPath(), newPath()];
  openDatabase(newer, [FIRST, "SELECT 1"]).close();
  writeFileSync(damaged, "not a database, but somebody's only copy of something".repeat(100));
  for (const [path, message] of [
    [newer, /newer Antrean/],
    [damaged, /is damaged/],
  ] as const) {
    const before = readFileSync(path);
    expect(() => openDatabase(path, [FIRST])).toThrow(message);
    expect(readFileSync(path).equals(before)).toBe(true);
  }
});
