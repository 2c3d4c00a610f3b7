import { tokenize } from "../../agent/reader/tokens.ts";
import { readWhen } from "../../agent/reader/when.ts";
import { Fault } from "../../contract/fault.ts";
import type { Message } from "../../contract/message.ts";
import { timingWords as words } from "../../wording/workflows.ts";

const DAYS = [
  "sundays?|sun|minggu|ahad",
  "mondays?|mon|senin",
  "tuesdays?|tues?|selasa",
  "wednesdays?|wed|rabu",
  "thursdays?|thu(?:rs?)?|kamis",
  "fridays?|fri|jum'?at",
  "saturdays?|sat|sabtu",
];
const DAY = `(?:hari )?(${DAYS.join("|")})`;
const DAY_RANGE = new RegExp(`\\b(?:from |dari )?${DAY}(?: ?[-–] ?| (?:to|through|sampai|hingga) )${DAY}\\b`, "g");
const ONE_DAY = new RegExp(`\\b${DAY}\\b`, "g");
const REPEATS = /\b(every|each|setiap|tiap|daily|hourly|weekly|monthly|harian|\w+days|weekends)\b/;
const DAY_PART = /morning|afternoon|evening|night|pagi|siang|sore|petang|malam/;

function refuse(why: Message): never {
  throw new Fault("usage", why);
}

function dayNumber(name = ""): number {
  return DAYS.findIndex((names) => new RegExp(`^(${names})$`).test(name));
}

/** A sentence from which each part is struck as it is understood, so that no word is ever ignored. */
class Remainder {
  text: string;

  constructor(text: string) {
    this.text = text;
  }

  take(pattern: RegExp): RegExpExecArray[] {
    const found = [...this.text.matchAll(pattern)];
    this.text = this.text.replace(pattern, " ").replace(/ +/g, " ").trim();
    return found;
  }
}

/** The cron line for words in English or Indonesian. Whatever could be read in two ways is refused. */
export function cronFromWords(said: string): string {
  const rest = new Remainder(said.toLowerCase().replace(/\.$/, "").replace("everyday", "every day"));
  const whole = rest.text;
  const pace = readPace(rest);
  const isWeekly = rest.take(/\b(weekly|every week|(se)?tiap (minggu|pekan))\b/g).length > 0;
  const dayOfMonth = readDayOfMonth(rest);
  const isMonthly = rest.take(/\b(monthly|(of )?(every|each|the) month|(se)?tiap bulan)\b/g).length > 0;
  const weekdays = readWeekdays(rest);
  const isDaily = rest.take(/\b(daily|harian|(every|each) day|(se)?tiap hari)\b/g).length > 0;
  rest.take(/\b(every|each|setiap|tiap|on|pada|di)\b/g);
  const parts = rest.text.split(/,|&|\b(?:and|dan)\b/).flatMap((part) => part.trim() || []);
  if (isWeekly && !weekdays) refuse(/tiap minggu/.test(whole) ? words.minggu() : words.noDay());
  if ((pace && parts.length > 0) || (dayOfMonth && weekdays)) refuse(words.unread({ rest: pace ? rest.text : said }));
  const times = parts.map((part) => readTime(part, Boolean(weekdays ?? dayOfMonth)));
  if (!pace && times.length === 0) refuse(words.noTime());
  if (!REPEATS.test(whole)) refuse(words.once());
  if ((isMonthly && !dayOfMonth) || !(pace || isDaily || weekdays || dayOfMonth || DAY_PART.test(whole)))
    refuse(words.noDay());
  if (new Set(times.map(({ minute }) => minute)).size > 1) refuse(words.minutesDiffer());
  const clock = pace ?? `${times[0]?.minute} ${[...new Set(times.map(({ hour }) => hour))].join(",")}`;
  return `${clock} ${dayOfMonth ?? "*"} * ${weekdays ?? "*"}`;
}

/** The minute and hour fields for "every 15 minutes". In "setiap jam 7", jam is the time of day. */
function readPace(rest: Remainder): string | undefined {
  const [found, another] = rest.take(
    /\b(?:hourly|(?:every|each|setiap|tiap) (?:(\d+|half an|half|setengah) ?)?(minutes?|mins?|menit|hours?|jam(?! \d))(?: sekali)?)\b/g,
  );
  if (!found) return undefined;
  if (another) refuse(words.unread({ rest: another[0] }));
  const [, amount = "1", unit = "hour"] = found;
  const isHalfHour = !/\d/.test(amount) && !unit.startsWith("m");
  const [count, whole] = isHalfHour ? [30, 60] : [Number(amount), unit.startsWith("m") ? 60 : 24];
  if (Number.isNaN(count)) refuse(words.unread({ rest: found[0] }));
  if (whole % count !== 0) refuse(words.uneven({ count, whole }));
  const field = count === 1 ? "*" : count === whole ? "0" : `*/${count}`;
  return whole === 60 ? `${field} *` : `0 ${field}`;
}

function readDayOfMonth(rest: Remainder): string | undefined {
  const days = rest.take(/\b(?:(?:the )?(\d+)(?:st|nd|rd|th)|(?:tanggal|tgl|on day) (\d+))\b/g).map(([, a, b]) => {
    const day = Number(a ?? b);
    return day >= 1 && day <= 28 ? String(day) : refuse(words.shortMonths({ day }));
  });
  if (rest.take(/\b((the )?first day|awal bulan)\b/g).length > 0) days.push("1");
  if (rest.take(/\b((the )?last day|akhir bulan)\b/g).length > 0) days.push("L");
  return days.join(",") || undefined;
}

function readWeekdays(rest: Remainder): string | undefined {
  // "Malam Minggu" is Saturday night.
  const [eve] = rest.take(new RegExp(`(?<!\\d )\\bmalam ${DAY}\\b`, "g"));
  if (eve) refuse(words.smallHours({ time: eve[0] }));
  const days = rest.take(DAY_RANGE).flatMap(([, from, to]) => {
    const [first, last] = [dayNumber(from), dayNumber(to)];
    return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, step) => (first + step) % 7);
  });
  if (rest.take(/\b(weekdays?|work(ing )?days?|hari kerja)\b/g).length > 0) days.push(1, 2, 3, 4, 5);
  if (rest.take(/\b(weekends?|akhir (pekan|minggu))\b/g).length > 0) days.push(0, 6);
  days.push(...rest.take(ONE_DAY).map(([, name]) => dayNumber(name)));
  return [...new Set(days)].sort().join(",") || undefined;
}

function readTime(time: string, onSomeDays: boolean): { hour: number; minute: number } {
  const { tokens } = tokenize(time);
  const found = readWhen(tokens, 0);
  const clock = found?.end === tokens.length ? /^(\d\d):(\d\d)$/.exec(found.value) : null;
  if (!clock) refuse(new RegExp(`^(${DAY_PART.source})$`).test(time) ? words.noTime() : words.unread({ rest: time }));
  const [hour, minute] = [Number(clock[1]), Number(clock[2])];
  const isPlain =
    DAY_PART.test(time) || /\d[:.]\d\d|\b0\d|(?<![a-z])[ap]\.?m\b|noon|midday|tengah hari|subuh|dini hari/.test(time);
  if (!isPlain && hour <= 12) refuse(words.halfDay({ time }));
  if (onSomeDays && hour < 5 && /night|malam/.test(time)) refuse(words.smallHours({ time }));
  return { hour, minute };
}
