import type { Temporal } from "temporal-polyfill";
import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages, inBoth } from "../../../core/contract/message.ts";
import { query } from "../content/provider.ts";
import { allOf, hasWords } from "../content/sql.ts";
import { asPage, excerpt, pagedSummary, pageFields, pageOf, pageSchema, queryField } from "../shapes/page.ts";
import { readTool } from "../shapes/read.ts";
import { inZone, resolveWhen, whenField } from "../when.ts";
import {
  CALENDAR,
  DAY_MS,
  describeEvent,
  EVENT_TEXTS,
  EVENTS,
  eventOf,
  eventSchema,
  LIVE,
  MAY_WRITE,
  utcMidnight,
} from "./events.ts";

const words = defineMessages("calendar", {
  calendars: { en: "Calendars", id: "Kalender" },
  calendar: { en: "{name} ({account})", id: "{name} ({account})" },
  readOnly: { en: "{name} ({account}, read-only)", id: "{name} ({account}, hanya baca)" },
  events: { en: "Calendar events", id: "Acara kalender" },
  matching: { en: "Events that mention “{query}”", id: "Acara yang memuat “{query}”" },
  what: { en: "What should the event mention?", id: "Acara tentang apa?" },
  noTime: { en: "Give a day without a time.", id: "Sebutkan hari tanpa jam." },
});

export const CALENDARS = {
  uri: `${CALENDAR}/calendars`,
  keys: ["_id"],
  numbers: ["calendar_access_level", "visible"],
  texts: ["isPrimary", "account_type", "account_name", "calendar_displayName"],
  where: "deleted = 0",
} as const;

export const EVENT = "(event|appointment|meeting|acara|janji|jadwal|agenda|rapat)";
const AGENDA = "(calendar|agenda|schedule|[calendar] (events|appointments|meetings))";
const JADWAL = "(jadwal|agenda|acara|[isi] kalender)";

const ROOM_MS = 3 * DAY_MS;

interface Span {
  first: Temporal.ZonedDateTime;
  /** The start of the day after the last. */
  end: Temporal.ZonedDateTime;
}

function spanOf(
  { day, days }: { day?: string | undefined; days?: number | undefined },
  now: Temporal.ZonedDateTime,
): Span {
  const { at: first, hasTime } = resolveWhen(day ?? "today", now);
  if (hasTime) throw new Fault("usage", words.noTime());
  return { first, end: first.add({ days: days ?? (day === undefined ? 7 : 1) }) };
}

const calendars = readTool({
  name: "calendar_list",
  description: inBoth(
    "List the phone's calendars, and tell which can take events.",
    "Daftar kalender di ponsel, dan mana yang dapat diisi acara.",
  ),
  risk: "private",
  input: z.strictObject(pageFields),
  output: pageSchema(z.object({ id: z.string(), name: z.string(), account: z.string(), writable: z.boolean() })),
  phrases: [
    {
      en: ["<list> calendars", "(what|which) calendars (do i have|are there)"],
      id: ["(daftar|sebutkan) [semua] kalender", "[ada] kalender apa (saja|aja)"],
      example: { en: "list my calendars", id: "daftar kalender" },
    },
  ],
  target: words.calendars,
  async read({ phone }, window) {
    const all = (await query(phone, CALENDARS)).rows.map((row) => ({
      id: `#${row._id}`,
      name: row.calendar_displayName ?? "",
      account: row.account_name ?? "",
      writable: row.calendar_access_level >= MAY_WRITE,
    }));
    return pageOf(all, window);
  },
  summary: (page, window) =>
    pagedSummary(words.calendars(), page, window, ({ name, account, writable }) =>
      (writable ? words.calendar : words.readOnly)({ name: excerpt(name), account: excerpt(account) }),
    ),
});

const list = readTool({
  name: "event_list",
  description: inBoth(
    "List the events of a day or several, in order, with each occurrence of those that repeat.",
    "Daftar acara satu atau beberapa hari, berurutan, termasuk tiap kemunculan acara berulang.",
  ),
  risk: "private",
  input: z.strictObject({
    day: whenField(inBoth("The first day; by default, today.", "Hari pertama; jika kosong, hari ini.")).optional(),
    days: z
      .number()
      .int()
      .min(1)
      .max(366)
      .optional()
      .describe(
        inBoth(
          "How many days: by default 1, or 7 with no day given.",
          "Jumlah hari: jika kosong 1, atau 7 jika day juga kosong.",
        ),
      ),
    ...pageFields,
  }),
  output: pageSchema(eventSchema),
  phrases: [
    {
      en: [
        `(<show>|<list>|what is on) [upcoming] ${AGENDA} [[for] {day:when}|this week|for [next] {days:number} days]`,
        `${AGENDA} [for] {day:when}`,
        "(what do i have [on|planned]|am i (free|busy)|do i have (anything|any meetings)) {day:when}",
      ],
      id: [
        `(<show>|tampilkan semua) ${JADWAL} [saya|aku] [[untuk] {day:when}|(minggu|pekan) ini|{days:number} hari ke depan]`,
        `[ada] ${JADWAL} [saya|aku] [apa [saja|aja]] {day:when} [apa [saja|aja]]`,
      ],
      example: { en: "what's on my calendar tomorrow?", id: "apa jadwal saya besok?" },
    },
  ],
  target: words.events,
  async read({ phone, clock }, input) {
    // The phone's day is known only with its answer, so this computer's is tried first, with room on both sides.
    let guess = spanOf(input, inZone(clock.now(), "UTC"));
    for (;;) {
      const [from, to] = [guess.first.epochMilliseconds - ROOM_MS, guess.end.epochMilliseconds + ROOM_MS];
      const { rows, now } = await query(phone, {
        uri: `${CALENDAR}/instances/when/${Math.max(from, 0)}/${Math.max(to, 0)}`,
        keys: ["begin", "event_id"],
        numbers: ["end", "allDay"],
        texts: EVENT_TEXTS,
        where: "visible = 1 AND (eventStatus IS NULL OR eventStatus != 2)",
      });
      guess = spanOf(input, now);
      const timed = [guess.first.epochMilliseconds, guess.end.epochMilliseconds] as const;
      const allDay = [utcMidnight(guess.first), utcMidnight(guess.end)] as const;
      if (timed[0] - DAY_MS < from || timed[1] + DAY_MS > to) continue;
      const within = rows.filter((row) => {
        const [first, end] = row.allDay ? allDay : timed;
        return row.begin < end && (row.end > first || row.begin >= first);
      });
      const page = pageOf(within, input);
      const items = page.items.map((row) =>
        eventOf({ ...row, _id: row.event_id, dtstart: row.begin, dtend: String(row.end) }, now.timeZoneId),
      );
      return { ...page, items };
    }
  },
  summary: (page, window) => pagedSummary(words.events(), page, window, (event) => describeEvent(event)),
});

const search = readTool({
  name: "event_search",
  description: inBoth(
    "Find events of any date by words in their title, place or notes, the latest first.",
    "Cari acara pada tanggal mana pun menurut kata di judul, tempat, atau catatannya, dari yang terbaru.",
  ),
  risk: "private",
  input: z.strictObject({
    query: queryField,
    ...pageFields,
  }),
  output: pageSchema(eventSchema),
  phrases: [
    {
      en: [
        "<find> (event|events|appointment|appointments|calendar) [for|about|called|with] {query:name}",
        "<find> {query:name} (in|on) calendar",
        "when is {query:name} (appointment|meeting|event)",
      ],
      id: [
        `<find> ${JADWAL} [tentang] {query:name}`,
        "<find> {query:name} di kalender",
        "kapan (jadwal|janji|acara) {query:name}",
      ],
      ask: { query: words.what() },
      example: { en: "find dentist in my calendar", id: "cari acara rapat anggaran" },
    },
  ],
  target: ({ query: text }) => words.matching({ query: text }),
  async read({ phone }, { query: text, ...window }) {
    const where = allOf(LIVE, hasWords(["title", "eventLocation", "description"], text));
    const { rows, total, now } = await query(phone, { ...EVENTS, where, sort: "dtstart DESC", window });
    return asPage(
      rows.map((row) => eventOf(row, now.timeZoneId)),
      total,
      window,
    );
  },
  summary: (page, input) =>
    pagedSummary(words.matching({ query: input.query }), page, input, (event) => describeEvent(event)),
});

export const calendarReads = [calendars, list, search];
