import { readDuration, readNumber } from "./numbers.ts";
import type { Token } from "./tokens.ts";
import { anyOf, type Found, lookUp, skipFillers } from "./words.ts";

type DayPart = "am" | "pm" | "midday" | "night";
/** The hour as it was named, and the minutes from it: "quarter to seven" is 7 and -15. */
type ClockTime = { hour: number; offset: number };

const weekday = (english: string, indonesian: string): [string, string] => [
  english,
  `${english}|this ${english}|next ${english}|${indonesian}|hari ${indonesian}|${indonesian} depan|hari ${indonesian} depan`,
];
const namedDay = lookUp([
  ["today", "today|hari ini"],
  ["tomorrow", "tomorrow|besok|esok"],
  ["yesterday", "yesterday|kemarin"],
  ["+2d", "day after tomorrow|lusa|besok lusa"],
  weekday("monday", "senin"),
  weekday("tuesday", "selasa"),
  weekday("wednesday", "rabu"),
  weekday("thursday", "kamis"),
  weekday("friday", "jumat"),
  weekday("saturday", "sabtu"),
  // "Minggu depan" is next week.
  ["sunday", "sunday|this sunday|next sunday|minggu|hari minggu|ahad"],
]);
const month = lookUp(
  [
    "january|jan|januari",
    "february|feb|februari",
    "march|mar|maret",
    "april|apr",
    "may|mei",
    "june|jun|juni",
    "july|jul|juli",
    "august|aug|agustus",
    "september|sep|sept",
    "october|oct|oktober|okt",
    "november|nov",
    "december|dec|desember|des",
  ].map((names, index) => [index + 1, names] as const),
);
const dayPart = lookUp<DayPart>([
  ["am", "am|a.m|a.m.|morning|in the morning|pagi|subuh|dini hari"],
  ["pm", "pm|p.m|p.m.|afternoon|in the afternoon|evening|in the evening|sore|petang"],
  ["midday", "siang"],
  ["night", "night|at night|malam"],
]);
const partOfToday = lookUp<DayPart>([
  ["am", "this morning|pagi ini"],
  ["pm", "this afternoon|this evening|sore ini|nanti sore"],
  ["midday", "siang ini|nanti siang"],
  ["night", "tonight|malam ini|nanti malam"],
]);
const namedHour = lookUp([
  [12, "noon|midday|tengah hari"],
  [0, "midnight|tengah malam"],
]);
const namedMinutes = lookUp([
  [30, "half"],
  [15, "quarter|seperempat"],
]);
const beforeHour = lookUp([
  [1, "past|minutes past"],
  [-1, "to|minutes to"],
]);
const afterHour = lookUp([
  [1, "lewat|lebih"],
  [-1, "kurang"],
]);
const dayMarker = anyOf("on|pada|tanggal|pada tanggal|tgl");
const timeMarker = anyOf("at|jam|pukul|pada jam|pada pukul");
const ordinal = anyOf("st|nd|rd|th");
const of = anyOf("of");
const oClock = anyOf("o'clock");
const halfTo = anyOf("setengah");
const minutesWord = anyOf("menit");
const within = anyOf("in|dalam");
const fromNow = anyOf("from now|lagi|dari sekarang");

/** A day, a time or both, in `WHEN_FORMAT`. An hour with no "am", "pm" or part of the day is on the 24-hour clock. */
export function readWhen(tokens: readonly Token[], from: number): Found<string> | undefined {
  const delay = readDelay(tokens, from);
  if (delay?.value.endsWith("m")) return delay;
  let day = delay?.value;
  let time: ClockTime | undefined;
  let part: DayPart | undefined;
  let end = delay?.end ?? from;
  for (;;) {
    const foundToday = day || part ? undefined : partOfToday(tokens, end);
    const foundDay = day ? undefined : readDay(tokens, end);
    const foundPart = part ? undefined : dayPart(tokens, end);
    const foundTime = time ? undefined : readTime(tokens, end);
    const found = foundToday ?? foundDay ?? foundPart ?? foundTime;
    if (!found) break;
    if (foundToday) [day, part] = ["today", foundToday.value];
    else if (foundDay) day = foundDay.value;
    else if (foundPart) part = foundPart.value;
    else time = foundTime?.value;
    end = found.end;
  }
  if (!time) return day && !part ? { value: day, end } : undefined;
  const hour = onFullClock(time.hour, part);
  if (hour === undefined) return undefined;
  const minutes = (hour * 60 + time.offset + 1440) % 1440;
  // The small hours of "tonight" fall on tomorrow; those of another day's night could fall on either day.
  if (part === "night" && minutes < 300 && day) {
    if (day !== "today") return undefined;
    day = undefined;
  }
  const clock = `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
  return { value: day ? `${day} ${clock}` : clock, end };
}

function onFullClock(hour: number, part: DayPart | undefined): number | undefined {
  if (part === undefined) return hour;
  if (hour > 12) return part === "am" ? undefined : hour;
  if (part === "am") return hour % 12;
  if (part === "midday" && hour >= 10) return hour;
  if (part === "night" && hour % 12 < 5) return hour % 12;
  return (hour % 12) + 12;
}

function readDelay(tokens: readonly Token[], at: number): Found<string> | undefined {
  const start = within(tokens, at);
  const duration = readDuration(tokens, start ?? at);
  if (!duration || duration.value % 60 !== 0) return undefined;
  const end = fromNow(tokens, duration.end) ?? (start === undefined ? undefined : duration.end);
  if (end === undefined) return undefined;
  const inDays = duration.value % 86_400 === 0 && !/^(h|jam)(ours?|rs?)?$/.test(tokens[duration.end - 1]?.word ?? "");
  return { value: inDays ? `+${duration.value / 86_400}d` : `+${duration.value / 60}m`, end };
}

function readDay(tokens: readonly Token[], from: number): Found<string> | undefined {
  const at = skipFillers(tokens, dayMarker(tokens, from) ?? from);
  const word = tokens[at]?.word ?? "";
  if (/^\d{4}-\d\d-\d\d$/.test(word)) return { value: word, end: at + 1 };
  const monthFirst = month(tokens, at);
  const date = wholeNumber(tokens, monthFirst?.end ?? at, 31);
  if (!date) return namedDay(tokens, at);
  const afterDate = ordinal(tokens, date.end) ?? date.end;
  const named = monthFirst ?? month(tokens, of(tokens, afterDate) ?? afterDate);
  if (!named) return undefined;
  const end = Math.max(afterDate, named.end);
  const value = `${twoDigits(named.value)}-${twoDigits(date.value)}`;
  const year = wholeNumber(tokens, end, 2999);
  return year && year.value >= 1970 ? { value: `${year.value}-${value}`, end: year.end } : { value, end };
}

function readTime(tokens: readonly Token[], from: number): Found<ClockTime> | undefined {
  const at = skipFillers(tokens, timeMarker(tokens, from) ?? from);
  const digits = /^([01]?\d|2[0-3])[:.]([0-5]\d)$/.exec(tokens[at]?.word ?? "");
  if (digits) return { value: { hour: Number(digits[1]), offset: Number(digits[2]) }, end: at + 1 };

  const half = halfTo(tokens, at);
  const lead = readMinutes(tokens, at);
  const direction = lead && beforeHour(tokens, lead.end);
  const hourAt = half ?? direction?.end ?? at;
  const hour = namedHour(tokens, hourAt) ?? wholeNumber(tokens, hourAt, 23);
  if (!hour) return undefined;
  const found = (offset: number, end: number): Found<ClockTime> => ({ value: { hour: hour.value, offset }, end });
  if (half) return found(-30, hour.end);
  if (direction) return found(lead.value * direction.value, hour.end);

  const sign = afterHour(tokens, hour.end);
  const minutes = readMinutes(tokens, sign?.end ?? hour.end);
  if (minutes && (sign || (minutes.value >= 10 && !month(tokens, minutes.end)))) {
    return found(minutes.value * (sign?.value ?? 1), minutesWord(tokens, minutes.end) ?? minutes.end);
  }
  return found(0, oClock(tokens, hour.end) ?? hour.end);
}

function readMinutes(tokens: readonly Token[], at: number): Found<number> | undefined {
  return namedMinutes(tokens, at) ?? wholeNumber(tokens, at, 59);
}

function wholeNumber(tokens: readonly Token[], at: number, most: number): Found<number> | undefined {
  const number = readNumber(tokens, at);
  return number && Number.isInteger(number.value) && number.value <= most ? number : undefined;
}

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}
