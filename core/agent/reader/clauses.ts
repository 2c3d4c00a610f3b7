import { isDeepStrictEqual } from "node:util";
import type { FreeText } from "./free-text.ts";
import { type Command, callOf, type Grammar, missingFields, type Rule } from "./grammar.ts";
import { closing, conjunction, courtesy, opening, PAUSES, requesting, SENTENCE_ENDS, sequence } from "./lexicon.ts";
import { type Match, matchAt } from "./match.ts";
import { isWord, type Sentence, type Token, typed } from "./tokens.ts";
import type { Finder } from "./words.ts";

/** What follows a command, up to the start of the next. */
export interface Gap {
  next: number;
  joint: "end" | "then" | "sentence" | "and";
  /** It holds a question mark, or a word such as "please". */
  questionMark: boolean;
  polite: boolean;
}

/** One command, or several that share words, and what follows. */
export interface Clause {
  commands: Command[];
  free: readonly FreeText[];
  /** It ends in unquoted text, which might as well go on. */
  openEnded: boolean;
  gap: Gap;
}

// Bounds the work on a long run of politeness.
const MOST_ASIDES = 12;

/** Every place at which a command may begin, after none, some or all of the politeness that stands at `from`. */
export function beginnings(tokens: readonly Token[], from: number): { at: number; polite: boolean }[] {
  const places = [{ at: from, polite: false }];
  for (let at = from, polite = false; places.length < MOST_ASIDES; ) {
    const request = requesting(tokens, at);
    const end = request ?? opening(tokens, at) ?? (PAUSES.has(tokens[at]?.word ?? "") ? at + 1 : undefined);
    if (end === undefined) break;
    at = end;
    polite ||= request !== undefined;
    places.push({ at, polite });
  }
  return places;
}

const closingMark: Finder = (tokens, at) => {
  const token = tokens[at];
  const closesQuotation = token?.quoted && !tokens[at + 1]?.quoted && !isWord(token);
  return closesQuotation || token?.word === ")" ? at + 1 : undefined;
};

/** What stands between a command that ends at `from` and the next, if it can end there. */
export function gapAt(tokens: readonly Token[], from: number, after?: FreeText["kind"]): Gap | undefined {
  let gap: Gap | undefined;
  let joint: Gap["joint"] | undefined;
  let questionMark = tokens[from - 1]?.word === "?" && after === undefined;
  let polite = false;
  if (questionMark) joint = "sentence";
  for (let at = from, asides = 0; asides < MOST_ASIDES; ) {
    const word = tokens[at]?.word;
    // Text runs to the very end, so that none of its last words or marks is lost.
    if (word === undefined)
      return after === "text" && at > from ? undefined : { next: at, joint: "end", questionMark, polite };
    if (PAUSES.has(word)) {
      questionMark ||= word === "?";
      joint = SENTENCE_ENDS.has(word) ? "sentence" : (joint ?? "and");
      gap = { next: ++at, joint, questionMark, polite };
      if (word !== tokens[at]?.word) asides++;
      continue;
    }
    if (tokens[at]?.quotes) break;
    const then = sequence(tokens, at);
    const next = then ?? conjunction(tokens, at);
    if (next !== undefined) return { next, joint: then ? "then" : (joint ?? "and"), questionMark, polite };
    if (after === "text") break;
    const end = courtesy(tokens, at) ?? closingMark(tokens, at) ?? (after === "name" ? undefined : closing(tokens, at));
    if (end === undefined) break;
    polite ||= /^(please|pls|plz|tolong|dong|you)$/.test(tokens[end - 1]?.word ?? "");
    at = end;
    asides++;
  }
  return gap ?? (joint && { next: from, joint, questionMark, polite });
}

export function trailingText({ free, end }: Match): FreeText["kind"] | undefined {
  const last = free.at(-1);
  return last?.end === end ? last.kind : undefined;
}

/** Every single command that starts at `at` and ends where a command can end. */
export function clausesAt(grammar: Grammar, sentence: Sentence, at: number, isFirst: boolean): Clause[] {
  const clausesOf = (rule: Rule): Clause[] =>
    matchAt(rule.node, sentence, at).flatMap((match) => {
      const after = trailingText(match);
      const gap = match.end > at ? gapAt(sentence.tokens, match.end, after) : undefined;
      if (!gap || (rule.phrase.alone && !(isFirst && gap.joint === "end"))) return [];
      const command = { rule, input: { ...rule.phrase.input, ...match.values }, words: typed(sentence, at, match.end) };
      return [{ commands: [command], free: match.free, openEnded: after === "text" && gap.joint !== "end", gap }];
    });
  return grammar.rules.flatMap((rule) => {
    const clauses = clausesOf(rule);
    // In "type thanks" the last word is the text, and no politeness after a command that lacks one.
    const withText = new Set(clauses.filter(({ free }) => free.length > 0).map(({ gap }) => gap.next));
    return clauses.filter(
      ({ free, commands, gap }) => free.length > 0 || !withText.has(gap.next) || countMissing(commands) === 0,
    );
  });
}

export function countMissing(commands: readonly Command[]): number {
  return commands.reduce((sum, command) => sum + missingFields(command).length, 0);
}

export function sameCalls(a: readonly Command[], b: readonly Command[]): boolean {
  return isDeepStrictEqual(a.map(callOf), b.map(callOf));
}
