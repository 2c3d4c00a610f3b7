import { join } from "node:path";
import { expect, test } from "vitest";
import { declaredMessages, word } from "../../../core/wording/message.ts";
import { root } from "../../../scripts/bootstrap-stamp.js";
import { readSources } from "../../support/sources.ts";

const declarations = readSources("{app,core,device,renderer}/**/*.{ts,tsx}").flatMap(({ path, text }) =>
  Array.from(text.matchAll(/\bdefineMessages\(\s*"([^"]+)"/g), ([, area]) => ({ path, area })),
);
for (const { path } of declarations) await import(join(root, path));
const messages = [...declaredMessages()];

/** Each slot with its format. A count's nouns belong to the language, and Indonesian may leave them out. */
function slotsOf(template: string) {
  const slots = Array.from(template.matchAll(/\{(\w+)(?::([^}]+))?\}/g), ([, name, format]) =>
    format === undefined || format.includes("|") ? name : `${name}:${format}`,
  );
  return [...new Set(slots)].sort().join(" ");
}

test("every table of messages has been loaded", () => {
  expect(declarations.length).toBeGreaterThan(100);
  expect(declarations.filter(({ area }) => !messages.some(([key]) => key.startsWith(`${area}.`)))).toEqual([]);
});

test("every message has words in both languages", () => {
  expect(messages.filter(([, { en, id }]) => !en?.trim() || !id?.trim())).toEqual([]);
});

test("both languages fill the same slots", () => {
  const unequal = messages.filter(([, { en, id }]) => slotsOf(en) !== slotsOf(id));
  // An example is a different request in each language.
  expect(unequal.filter(([key]) => key !== "reader.example")).toEqual([]);
});

test("every slot's format is one that can be worded", () => {
  const unknown = /\{\w+:(?!(duration|time|or|join|[^|}]+\|[^|}]+)\})/;
  expect(messages.filter(([, { en, id }]) => unknown.test(`${en} ${id}`))).toEqual([]);
});

test("a duration is worded in both languages, and a short one is not called nothing", () => {
  const waiting = (time: number) => ({ key: "model.waiting", values: { time } });
  expect(word(waiting(200))).toBe("Waiting 200 milliseconds before going on.");
  expect(word(waiting(90_000), "id")).toBe("Menunggu 1 menit 30 detik sebelum melanjutkan.");
});
