import { shorten } from "../../../core/contract/text.ts";
import { type Element, elementsOf, labelsOf, partsOf } from "../elements.ts";
import { heightOf } from "../geometry.ts";
import type { Screen } from "../tree.ts";
import { isCommand, mayBeCommand } from "./grammar.ts";
import { gravestVerb, type Reading, read } from "./lexicon.ts";
import { because, type Judgement } from "./reasons.ts";
import { amountIn, QUESTION } from "./signs.ts";

const MONTH = "jan|feb|mar|apr|ma[yi]|mei|jun|jul|aug|agu|sep|o[ck]t|nov|de[cs]";
const DAY =
  "(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|senin|selasa|rabu|kamis|jumat|sabtu|minggu";
const WHEN = new RegExp(
  `^(?:\\d\\d?[:.]\\d\\d(?: ?[ap]m)?|\\d\\d?[/-]\\d\\d?[/-]\\d{2,4}|\\d\\d? (?:${MONTH})\\w*(?: \\d{4})?|(?:${MONTH})\\w* \\d\\d?|${DAY}|today|yesterday|hari ini|kemarin|.{1,12} (?:ago|lalu))$`,
  "i",
);
const SETTLED_AMOUNT = /^[-+−]|\b(?:balance|saldo)\b/i;
const RECURRING = /\d\S* ?(?:\/|per |a |an )\s?(?:mo|month|y|yr|year|wk|week|bln|bulan|thn|tahun|minggu)\b/i;
const FOR_GOOD =
  /\b(?:can(?:not|['’]t) be undone|permanent(?:ly)?|irreversibl[ey]|will be lost|tidak (?:dapat|bisa) (?:dibatalkan|diurungkan)|permanen|akan hilang)\b/i;
const CHOOSE = /^(?:choose|select|pick|pilih)\b/i;

/** What shows that a row or a link does something, though no listed verb is in it. */
export function doubtAboutRow(screen: Screen, element: Element, readings: Reading[]): Judgement | undefined {
  const [title, ...details] = readings;
  const answer = asAnswer(screen, element);
  // What carries a date is a record, such as a message or a payment, and its words are somebody's text.
  if (answer || !title || details.some(({ text }) => WHEN.test(text))) return answer;
  const warning = details.find(({ text }) => FOR_GOOD.test(text));
  if (warning) return { risk: "change", reason: because.shows({ text: shorten(warning.text) }) };
  const texts = labelsOf(element).map(({ text }) => text);
  const amount = texts.map(amountIn).find(Boolean);
  if (!amount) return asCommand(title) ?? amongCommands(screen, element, title);
  if (texts.some((text) => SETTLED_AMOUNT.test(text))) return asCommand(title);
  const isBare = /^\d/.test(title.text) || amountIn(title.text) !== undefined;
  const isListing =
    !isBare && !texts.some((text) => RECURRING.test(text)) && (details.length > 1 || hasPicture(screen, element));
  return isListing ? undefined : { risk: "external", reason: because.price({ amount }) };
}

export function asCommand(title: Reading | undefined): Judgement | undefined {
  return title && isCommand(title)
    ? { risk: "change", reason: because.command({ text: shorten(title.text) }) }
    : undefined;
}

/** Lists keep their actions together, so a title that reads both ways is a command where it stands between two. */
function amongCommands(screen: Screen, element: Element, title: Reading): Judgement | undefined {
  if (!mayBeCommand(title)) return undefined;
  const rows = elementsOf(screen).filter(
    ({ parent, role, part }) =>
      parent === element.parent && role === element.role && part.window === element.part.window,
  );
  const at = rows.indexOf(element);
  const isBetween = [rows[at - 1], rows[at + 1]].every((row) => row && isCommand(read(labelsOf(row)[0]?.text ?? "")));
  return isBetween ? { risk: "change", reason: because.command({ text: shorten(title.text) }) } : undefined;
}

function hasPicture(screen: Screen, { part, bounds }: Element): boolean {
  return partsOf(screen)
    .slice(part.order, part.last + 1)
    .some((inner) => /Image(?:View)?$/.test(inner.node.className) && heightOf(inner.bounds) * 2 > heightOf(bounds));
}

/** Under "Send to" a row is the recipient, and under a question or "Choose…" it is the answer. */
function asAnswer(screen: Screen, element: Element): Judgement | undefined {
  const heading = elementsOf(screen).find(({ role, part }) => role === "text" && part.window === element.part.window);
  if (!heading || heading === element || heading.bounds.bottom * 6 >= screen.height) return undefined;
  const text = heading.labels[0]?.text ?? "";
  const verb = gravestVerb(
    [read(text)],
    ({ sense, isCommand: leads }, { length }) =>
      leads && length <= 4 && (sense === "external" || sense === "destructive"),
  );
  if (!verb && !QUESTION.test(text) && !CHOOSE.test(text)) return undefined;
  return { risk: verb?.risk ?? "change", reason: because.answers({ text: shorten(text) }) };
}
