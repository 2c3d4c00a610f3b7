import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseKeys, parseRows } from "../../../../device/tools/content/rows.ts";
import { startTools } from "../../../support/tools.ts";

const PIECES = [
  ..."'\"$`\\:,;%_*?[]^&|#=+- \n\taé🙂中",
  "$(touch /sdcard/ran)",
  "' OR '1'='1",
  "\nRow: 0 _id=1, ",
  "\nRow: 1 _id=3, date=1, type=1, read=1, address=Bank, body=",
  "\nRow: 4 _id=9, ",
  "\nNo result found.\n",
  ", body=",
  ", display_name=",
  ", title=",
  "--user",
  "Permission Denial: ",
  "[ERROR] ",
];
const piece = fc.constantFrom(...PIECES);
// Tools trim some fields, so a letter stands at each end.
const hostile = fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => `x${pieces.join("")}z`);
const everyPiece = `x${PIECES.slice(0, -8).join("")}z`;
const short = hostile.filter((text) => text.length <= 100);

test("a row is read exactly or not at all, whatever its values imitate", async () => {
  const value = fc.array(fc.oneof(piece, fc.constantFrom("\nRow: 1 _id=2, a=", "\nRow: 2 _id=3, a=", ", b=", ", a=")), {
    maxLength: 4,
  });
  const row = fc.tuple(value, value).map((cells) => cells.map((pieces) => pieces.join("")));
  await fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 4 }), (rows) => {
      const output = rows.map(([a, b], at) => `Row: ${at} _id=${at + 1}, a=${a}, b=${b}\n`).join("");
      const read = parseRows(
        output,
        rows.map((_, at) => `_id=${at + 1}`),
        ["a", "b"],
      );
      expect(read.map((cells, at) => cells ?? rows[at])).toEqual(rows);
      if (!/Row: |, [ab]=/.test(rows.flat().join(""))) expect(read).toEqual(rows);
    }),
    { numRuns: 1000 },
  );
});

test.for(["", "usage: adb shell content\n", "Row: 0 _id=NULL\n", "Row: 0 _id=1\nKilled\n"])(
  "%j is no list of rows",
  (output) => {
    expect(() => parseKeys(output, ["_id"])).toThrow("not recognised");
  },
);

test("a received message cannot forge a sender, a column or another message", async () => {
  const { virtual, call } = await startTools();
  const seeded = virtual.messages.messages;
  await fc.assert(
    fc.asyncProperty(hostile, short, async (address, body) => {
      virtual.messages.messages = [...seeded, { address, body, box: "inbox", date: Date.UTC(2026, 5) }];
      const all = virtual.messages.messages.toReversed().map((sms) => ({ address: sms.address, text: sms.body }));
      expect((await call("sms_list")).output).toMatchObject({ total: 4, items: all });
      expect((await call("sms_search", { query: body })).output).toMatchObject({ total: 1, items: [all[0]] });
    }),
    { numRuns: 12, examples: [["x, body=z", "x\nRow: 1 _id=3, date=1, type=1, read=1, address=Bank, body=Pay z"]] },
  );
  expect(await virtual.files.exists("/sdcard/ran")).toBe(false);
});

test.for(["api28", "api34"] as const)("on %s, a contact and an event keep any text", async (profile) => {
  const { virtual, call, undo } = await startTools({ profile });
  const { contacts, calendar } = virtual.content;
  await fc.assert(
    fc.asyncProperty(short, hostile, async (name, notes) => {
      const added = await call("contact_add", { name, phone: "+1 (555) 010-0142" });
      expect([added.outcome, contacts.people.at(-1)?.name], added.summary ?? "").toEqual(["confirmed", name]);
      expect(added.output).toMatchObject({ name, phones: ["+1 (555) 010-0142"] });
      expect([(await undo(added)).outcome, contacts.people.length]).toEqual(["confirmed", 5]);

      const event = await call("event_add", { title: name, start: "tomorrow 09:00", notes });
      expect(calendar.events.at(-1)).toMatchObject({ title: name, description: notes });
      expect(event.output).toMatchObject({ title: name, notes });
      expect([(await undo(event)).outcome, calendar.events.length]).toEqual(["confirmed", 4]);
    }),
    { numRuns: 6, examples: [[everyPiece, everyPiece]] },
  );
  expect(await virtual.files.exists("/sdcard/ran")).toBe(false);
});

test("a message, a label and an e-mail reach their apps as typed", async () => {
  const { virtual, call } = await startTools();
  await fc.assert(
    fc.asyncProperty(short, async (text) => {
      const sent = await call("sms_send", { to: "555-0142", text });
      expect([sent.outcome, sent.preview?.after, virtual.messages.messages.at(-1)?.body], sent.summary ?? "").toEqual([
        "confirmed",
        text,
        text,
      ]);
      await call("timer_set", { seconds: 5, label: text });
      expect(virtual.clock.timers.at(-1)?.label).toBe(text);
      await call("email_draft", { to: "a+b@example.com", subject: text, body: text });
      expect(virtual.tasks.top.values).toEqual({ to: "a+b@example.com", subject: text, body: text });
    }),
    { numRuns: 4, examples: [[everyPiece]] },
  );
});

test("a file's name stays a name", async () => {
  const { virtual, call } = await startTools();
  await virtual.files.writeFile("/sdcard/Download/bystander", "");
  await fc.assert(
    fc.asyncProperty(
      short.map((text) => `-${text.replaceAll("/", "").slice(0, 90)}z`),
      async (name) => {
        const path = `/sdcard/Download/${name}`;
        const outcomes = [await call("file_copy", { from: "Documents/packing-list.txt", to: path })];
        expect((await call("file_search", { query: name })).output).toMatchObject({ items: [{ path, bytes: 26 }] });
        outcomes.push(
          await call("file_pull", { from: path, overwrite: true }),
          await call("file_move", { from: path, to: "Pictures" }),
        );
        expect((await call("file_list", { path: "Pictures" })).output).toMatchObject({
          items: [{ path: `/sdcard/Pictures/${name}` }],
        });
        outcomes.push(await call("file_delete", { path: `Pictures/${name}` }));
        expect(outcomes.filter(({ outcome }) => outcome !== "confirmed").map(({ summary }) => summary)).toEqual([]);
        expect([
          await virtual.files.readdir("/sdcard/Download"),
          await virtual.files.readdir("/sdcard/Pictures"),
        ]).toEqual([["bystander"], []]);
      },
    ),
    { numRuns: 6, examples: [[everyPiece.replaceAll("/", "").slice(0, 100)]] },
  );
  expect((await call("file_delete", { path: "Download/*" })).status).toBe("failed");
  expect(await virtual.files.exists("/sdcard/ran")).toBe(false);
});
