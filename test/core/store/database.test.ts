import { expect, test } from "vitest";
import { systemClock } from "../../../core/contract/clock.ts";
import { Database } from "../../../core/store/database.ts";
import { openDatabase } from "../../../core/store/open.ts";

function open() {
  const db = new Database(openDatabase(":memory:"), systemClock);
  const heard: unknown[] = [];
  db.events.on("change", ({ topic }) => heard.push(topic)).on("lost", (error) => heard.push(error));
  const write = (name: string, body = "{}") => {
    db.run("INSERT INTO documents VALUES ('test', ?, ?)", name, body);
    db.changed({ topic: name });
  };
  return { db, heard, write, stored: () => db.records("SELECT json_quote(id) FROM documents") };
}

test("grouped work is announced only with its commit, which comes before the event loop turns", async () => {
  const { db, heard, write } = open();
  db.groupedTransaction(() => write("first"));
  expect(heard).toEqual([]);
  await new Promise(setImmediate);
  expect([heard, db.sqlite.inTransaction]).toEqual([["first"], false]);
});

test("a refused transaction undoes its own work, and leaves grouped work to commit with the next", () => {
  const { db, heard, write, stored } = open();
  db.groupedTransaction(() => write("grouped"));
  expect(() =>
    db.transaction(() => {
      write("refused");
      db.afterCommit(() => heard.push("effect"));
      throw new Error("no");
    }),
  ).toThrow("no");
  db.transaction(() => write("next"));
  expect([heard, stored(), db.sqlite.inTransaction]).toEqual([["grouped", "next"], ["grouped", "next"], false]);
});

test("grouped work whose commit fails is reported lost, and then nothing is grouped", async () => {
  const { db, heard, write, stored } = open();
  db.sqlite.exec("CREATE TRIGGER failing BEFORE INSERT ON events BEGIN SELECT RAISE(ROLLBACK, 'no room'); END");
  db.groupedTransaction(() => write("lost"));
  await new Promise(setImmediate);
  expect([heard, stored()]).toEqual([[expect.objectContaining({ message: "no room" })], []]);
  expect(() => db.groupedTransaction(() => write("again"))).toThrow("no room");
});
