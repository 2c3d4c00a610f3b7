import * as fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { createReader } from "../../../../core/agent/reader/reader.ts";
import { word } from "../../../../core/contract/message.ts";
import { reader, taskFor, toolWith } from "./bench.ts";

const command = fc.constantFrom(
  ["turn off wifi", "wifi_set enabled=false"],
  ["nyalakan bluetooth", "bluetooth_set enabled=true"],
  ["turn on do not disturb for an hour", "dnd_set minutes=60 mode=priority"],
  ["atur volume ke 30%", "volume_set percent=30"],
  ["check the battery", "battery_get"],
  ["ringkas layar", "read"],
);
const joint = fc.constantFrom(" and ", " then ", ", ", " lalu ", " dan ", ". ", ", and then ", "\r\n");
const request = fc.array(fc.tuple(joint, command), { minLength: 1, maxLength: 5 }).map((parts) => ({
  text: parts.map(([before, [text]], index) => (index ? before : "") + text).join(""),
  steps: parts.map(([, [, step]]) => step).join("; "),
}));

test("joined commands run in order, in any letter case and with politeness", async () => {
  const dressed = request.chain(({ text, steps }) =>
    fc.tuple(
      fc.constantFrom("", "please ", "Tolong "),
      fc.mixedCase(fc.constant(text)),
      fc.constantFrom("", ".", " ya", ", thanks!"),
      fc.constant(steps),
    ),
  );
  await fc.assert(
    fc.asyncProperty(dressed, async ([before, text, after, steps]) => {
      expect(await taskFor(before + text + after).run()).toBe(steps);
    }),
  );
});

test("one strange or negating word anywhere stops every part", async () => {
  const stranger = fc.constantFrom("zebra", "never", "don't", "jangan", "unless", "kalau", "tomorrow");
  await fc.assert(
    fc.asyncProperty(request, stranger, fc.nat(), async ({ text }, added, place) => {
      const words = text.split(" ");
      words.splice(place % (words.length + 1), 0, added);
      expect(await taskFor(words.join(" ")).run()).toMatch(/^! /);
    }),
  );
});

test("quoted text arrives exactly as typed", async () => {
  const piece = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom(" then go back ", "\n", " don't ", "?", " '", "＂", "＇"),
  );
  const text = fc.array(piece, { minLength: 1 }).map((pieces) => pieces.join("").replaceAll('"', ""));
  await fc.assert(
    fc.asyncProperty(text.filter(Boolean), async (typed) => {
      expect(await taskFor(`type "${typed}" then go back`).run()).toBe(`type text=${typed}; back`);
    }),
    { numRuns: 300 },
  );
});

test("any request and reply get a proposal that can be worded", async () => {
  const anything = fc.string({
    unit: fc.oneof(fc.string({ unit: "binary", maxLength: 2 }), fc.constantFrom(" type ", " and ", '"', "volume ")),
  });
  await fc.assert(
    fc.asyncProperty(anything, anything, async (text, reply) => {
      const task = taskFor(text);
      await task.run();
      task.reply(reply);
      expect(await task.run()).not.toMatch(/reader\.\w+ \{/);
    }),
  );
});

test("long text is kept whole, and input past a limit is refused with that limit", async () => {
  const long = "salt and pepper, ".repeat(500).trim();
  expect(await taskFor(`type ${long}`).run()).toBe(`type text=${long}`);
  expect(await taskFor("x".repeat(10_001)).run()).toMatch(/at most 10000 characters/);
  for (const piece of ["wifi on and ", "type a and ", "send a to b then "]) {
    expect(await taskFor(`${piece.repeat(500)}go back`).run()).toMatch(/at most 20 commands/);
  }
});

test("suggestions follow what is being typed, and a refusal offers the nearest", async () => {
  expect(reader.suggest("turn on blue", "en")[0]).toEqual({ tool: "bluetooth_set", text: "turn on Bluetooth" });
  expect(reader.suggest("bater", "id")).toEqual([{ tool: "battery_get", text: "berapa sisa baterai?" }]);
  const refusal = await taskFor("make the battery last longer").next();
  expect(refusal.kind === "fail" && word(refusal.cause, "id")).toContain("misalnya, “berapa sisa baterai?”");
});

test.for([
  ["(open", /no closing \)/],
  ["open]", /a stray \]/],
  ["<opn>", /unknown common words/],
  ["{app:word}", /unknown slot type/],
  ["{app}", /no choices/],
  ["{ap:name}", /fills "ap", which it lacks/],
] as const)("the pattern %j is refused when the reader is made", ([pattern, error]) => {
  const tool = toolWith("open", "read", { app: z.string() }, { en: [pattern], id: [] });
  expect(() => createReader(new Map([tool]))).toThrow(error);
});
