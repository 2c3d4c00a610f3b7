import { z } from "zod";
import { defineMessages, inBoth, type Message } from "../../../core/contract/message.ts";
import { shorten } from "../../../core/contract/text.ts";

const words = defineMessages("page", {
  line: { en: "\n• {item}", id: "\n• {item}" },
  none: { en: "{what}: none.", id: "{what}: tidak ada." },
  whole: { en: "{what}: {total}.{lines:join}", id: "{what}: {total}.{lines:join}" },
  part: {
    en: "{what}: showing {first} to {last} of {total}.{lines:join}",
    id: "{what}: menampilkan {first} sampai {last} dari {total}.{lines:join}",
  },
  more: {
    en: "{summary}\nAsk with offset {next} for more.",
    id: "{summary}\nMinta dengan offset {next} untuk lanjutannya.",
  },
  past: {
    en: "{what}: only {total}, so there is nothing from offset {offset} on.",
    id: "{what}: hanya {total}, jadi tidak ada apa pun mulai offset {offset}.",
  },
});

const EXCERPT_CHARACTERS = 200;

/** What a tool that searches looks for. */
export const queryField = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .describe(inBoth("Words that must all occur.", "Kata-kata yang semuanya harus ada."));

/** For a tool that lists to spread into its input. */
export const pageFields = {
  offset: z
    .number()
    .int()
    .min(0)
    .max(10_000_000)
    .default(0)
    .describe(inBoth("How many items to skip.", "Jumlah item yang dilewati.")),
  limit: z
    .number()
    .int()
    .min(1)
    .max(200)
    .default(20)
    .describe(inBoth("The most items to give.", "Jumlah item paling banyak.")),
};

export interface Window {
  offset: number;
  limit: number;
}

export interface Page<Item> {
  items: Item[];
  total: number;
  nextOffset: number | null;
}

export function pageSchema<Item>(item: z.ZodType<Item, Item>): z.ZodType<Page<Item>, Page<Item>> {
  const nextOffset = z.number().nullable().describe("The offset of the next page, or null on the last.");
  return z.object({ items: z.array(item), total: z.number(), nextOffset });
}

/** The page for items that have been cut out of `total` already. */
export function asPage<Item>(items: Item[], total: number, { offset, limit }: Window): Page<Item> {
  return { items, total, nextOffset: offset + limit < total ? offset + limit : null };
}

export function pageOf<Item>(all: readonly Item[], window: Window): Page<Item> {
  return asPage(all.slice(window.offset, window.offset + window.limit), all.length, window);
}

/** A line for each item, under a heading that says how much of the list this is. */
export function pagedSummary<Item>(
  what: Message,
  { items, total, nextOffset }: Page<Item>,
  { offset }: Window,
  line: (item: Item) => Message | string,
): Message {
  if (items.length === 0) return total === 0 ? words.none({ what }) : words.past({ what, total, offset });
  const lines = items.map((item) => words.line({ item: line(item) }));
  if (items.length === total) return words.whole({ what, total, lines });
  const summary = words.part({ what, first: offset + 1, last: offset + items.length, total, lines });
  return nextOffset === null ? summary : words.more({ summary, next: nextOffset });
}

/** The same for a list that is short enough to be given whole. */
export function listSummary(what: Message, lines: Message[]): Message {
  const window = { offset: 0, limit: lines.length };
  return pagedSummary(what, pageOf(lines, window), window, (line) => line);
}

/** The start of a text from the phone, on one line, so that it cannot pass for another item. */
export function excerpt(text: string): string {
  return shorten(text.replace(/\s+/g, " ").trim(), EXCERPT_CHARACTERS);
}
