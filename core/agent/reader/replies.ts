import { beginnings, gapAt, trailingText } from "./clauses.ts";
import { type Command, type Grammar, missingFields } from "./grammar.ts";
import { adding, cancelling, correcting, PAUSES, state, switching } from "./lexicon.ts";
import { matchAt } from "./match.ts";
import { isFree, type Node, type Slot } from "./pattern.ts";
import { LONGEST_REQUEST, understand } from "./request.ts";
import { type Sentence, tokenize, typed } from "./tokens.ts";
import type { Finder } from "./words.ts";

// Bounds the work on a long run of "no, wait, sorry".
const MOST_LEAD_INS = 6;

function sentenceOf(reply: string): Sentence {
  return tokenize(reply.length > LONGEST_REQUEST ? "" : reply.trim());
}

/** Whether a reply is these words and no more, politeness aside. */
export function says(reply: string, words: Finder): boolean {
  const { tokens } = sentenceOf(reply);
  return beginnings(tokens, 0).some(({ at }) => {
    const end = words(tokens, at);
    return end !== undefined && gapAt(tokens, words(tokens, end) ?? end)?.joint === "end";
  });
}

export function cancels(reply: string): boolean {
  return says(reply, cancelling);
}

/** The places after "no,", "actually" and "make it". A "no" with no pause after it negates, and is not passed. */
function afterLeadIns({ tokens }: Sentence): number[] {
  const places = beginnings(tokens, 0).map(({ at }) => at);
  for (let count = 0, at = places.at(-1) ?? 0; count < MOST_LEAD_INS; count++) {
    const end = correcting(tokens, at);
    if (end === undefined) break;
    if (/^(no|bukan)$/.test(tokens[end - 1]?.word ?? "") && !PAUSES.has(tokens[end]?.word ?? "")) break;
    at = beginnings(tokens, end).at(-1)?.at ?? end;
    places.push(end, at);
  }
  return places;
}

function withoutInstead(reply: string): string {
  return reply.length > LONGEST_REQUEST ? reply : reply.replace(/\sinstead[.!]?$/i, "");
}

/** The commands of a reply that is a request of its own, and whether they come on top of the earlier ones. */
export function requestIn(grammar: Grammar, reply: string): { commands: Command[]; adds: boolean } | undefined {
  const sentence = sentenceOf(withoutInstead(reply));
  const added = adding(sentence.tokens, 0);
  for (const at of added === undefined ? new Set(afterLeadIns(sentence)) : [added]) {
    const understanding = understand(grammar, sentence.text.slice(sentence.tokens[at]?.start ?? sentence.text.length));
    if (understanding.kind !== "sure") continue;
    const adds = added !== undefined || /\b(too|as well|juga)[.!]?$/i.test(sentence.text);
    return { commands: understanding.commands, adds };
  }
  return undefined;
}

function valuesOf(slot: Slot, sentence: Sentence): unknown[] {
  const isSwitch = slot.kind === "slot" && (slot.type === "switch" || slot.type === "state");
  return afterLeadIns(sentence).flatMap((at) => {
    const found = isSwitch ? (switching(sentence.tokens, at) ?? state(sentence.tokens, at)) : undefined;
    const matches = found
      ? [{ end: found.end, values: { [slot.field]: found.value }, free: [] }]
      : matchAt(slot, sentence, at);
    return matches
      .filter((match) => {
        const gap = gapAt(sentence.tokens, match.end);
        return gap?.joint === "end" && !gap.questionMark;
      })
      .map((match) => match.values[slot.field]);
  });
}

/** The input with the one value that a reply such as "make it an hour" changes. */
export function correctedBy(command: Command, reply: string): Command | undefined {
  const sentence = sentenceOf(withoutInstead(reply));
  const changes = command.rule.slots
    .filter((slot) => !isFree(slot))
    .flatMap((slot) => valuesOf(slot, sentence).map((value) => ({ field: slot.field, value })));
  const [change] = changes;
  if (!change || changes.some(({ field, value }) => field !== change.field || value !== change.value)) return undefined;
  return { ...command, input: { ...command.input, [change.field]: change.value } };
}

/** The command with the field that was asked for, if the reply gives it. */
export function answeredBy(grammar: Grammar, command: Command, field: string, reply: string): Command | undefined {
  const slots = [command.rule, ...grammar.rules.filter((rule) => rule.tool === command.rule.tool)]
    .flatMap((rule) => rule.slots)
    .filter((slot) => slot.field === field);
  const sentence = sentenceOf(reply);
  const [slot] = slots;
  const value = slot && isFree(slot) ? freeAnswer(slot, sentence) : slots.flatMap((one) => valuesOf(one, sentence))[0];
  if (value !== undefined) return { ...command, input: { ...command.input, [field]: value } };
  // "50% for an hour" answers, and says more.
  const longer = understand(grammar, `${command.words} ${reply}`);
  const [whole, ...more] = longer.kind === "sure" ? longer.commands : [];
  const answers = whole?.rule.tool === command.rule.tool && more.length === 0 && !missingFields(whole).includes(field);
  return answers ? { ...whole, input: { ...command.input, ...whole.input } } : undefined;
}

/** Asked for a name or a text, the whole reply is the answer, less its quotes or a name's politeness. */
function freeAnswer(slot: Node, sentence: Sentence): string | undefined {
  const whole = matchAt(slot, sentence, 0).find(
    (match) => gapAt(sentence.tokens, match.end, trailingText(match))?.joint === "end",
  );
  return whole?.free[0]?.value ?? (typed(sentence, 0, sentence.tokens.length) || undefined);
}

/** Whether the field that is being asked for takes any text, so that even "no" or "open notes" is an answer. */
export function takesAnyText(command: Command, field: string): boolean {
  return command.rule.slots.some((slot) => slot.field === field && slot.kind === "slot" && slot.type === "text");
}
