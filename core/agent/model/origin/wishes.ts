import type { ToolCall } from "../../../contract/tool.ts";
import { beginnings } from "../../reader/clauses.ts";
import { conjunction, NEGATIONS, PAUSES, SENTENCE_ENDS, sequence } from "../../reader/lexicon.ts";
import { isWord, type Sentence, type Token, tokenize, typed } from "../../reader/tokens.ts";
import { BUT, EXCEPT, NOUNS, OFF, ON, PLAIN, TO, type Verb, verbOf } from "./verbs.ts";

/** One thing that the person asked for: their words from one verb to the next. */
export interface Wish {
  text: string;
  verb: Verb | undefined;
  /** Its words outside quotation marks. */
  words: string[];
  /** Its words in order, with a whole quotation as one. */
  units: string[];
  /** What the command reader makes of it, once that has been asked. */
  calls?: ToolCall[];
}

interface Break {
  end: number;
  next: number;
  /** A "not" before it no longer holds. */
  afresh: boolean;
}

/** Cuts a message into wishes, leaving out what it forbids. */
export function wishesIn(message: string): Wish[] {
  const sentence = tokenize(message);
  const { tokens } = sentence;
  const wishes: Wish[] = [];
  let forbidden = false;
  for (let from = 0; from < tokens.length; ) {
    const start = startOf(tokens, from);
    const { end, next, afresh } = nextBreak(tokens, start + 1);
    forbidden ||= forbids(tokens, start);
    if (!forbidden && start < end) wishes.push(wishOf(sentence, start, end));
    if (afresh) forbidden = false;
    from = next;
  }
  return wishes;
}

function startOf(tokens: readonly Token[], from: number): number {
  return beginnings(tokens, from).findLast(({ at }) => !tokens[at]?.quoted)?.at ?? from;
}

function forbids(tokens: readonly Token[], at: number): boolean {
  const word = tokens[tokens[at]?.word === "do" ? at + 1 : at]?.word ?? "";
  // "No, send it to…" corrects; it forbids nothing.
  return (NEGATIONS.has(word) || EXCEPT.has(word)) && !PAUSES.has(tokens[at + 1]?.word ?? "");
}

function nextBreak(tokens: readonly Token[], from: number): Break {
  for (let end = from; end < tokens.length; end++) {
    const { word, quoted } = tokens[end] as Token;
    if (quoted) continue;
    const endsSentence = SENTENCE_ENDS.has(word) && (word === "\n" || !tokens[end + 1]?.glued);
    if (endsSentence) return { end, next: end + 1, afresh: true };
    if (EXCEPT.has(word)) return { end, next: end, afresh: false };
    const first = PAUSES.has(word) && !SENTENCE_ENDS.has(word) ? end + 1 : end;
    const turn = sequence(tokens, first) ?? (BUT.has(tokens[first]?.word ?? "") ? first + 1 : undefined);
    const next = turn ?? conjunction(tokens, first) ?? first;
    if (next === end) continue;
    const start = startOf(tokens, next);
    if (tokens.slice(end, start + 1).some((token) => token.quoted)) continue;
    if (verbOf(tokens[start]?.stem) || forbids(tokens, start)) return { end, next, afresh: turn !== undefined };
  }
  return { end: tokens.length, next: tokens.length, afresh: true };
}

function counts(token: Token): boolean {
  return isWord(token) || /\p{So}/u.test(token.word);
}

function lettersOf(tokens: readonly Token[]): string {
  return tokens
    .filter(counts)
    .map(({ word }) => word)
    .join("");
}

function wishOf(sentence: Sentence, start: number, end: number): Wish {
  const tokens = sentence.tokens.slice(start, end);
  const units = tokens.flatMap((token, at) => {
    if (token.quoted) return [];
    return token.quotes ? [lettersOf(tokens.slice(at, at + token.quotes))] : counts(token) ? [token.word] : [];
  });
  const words = tokens.filter((token) => !token.quoted && isWord(token)).map(({ stem }) => stem);
  return { text: typed(sentence, start, end), verb: verbOf(tokens[0]?.stem), words, units };
}

/** Whether the value stands in the wish, apart from case, spacing and punctuation. Half a quotation does not. */
export function holds({ units }: Wish, value: string, mayStart = (_from: number): boolean => true): boolean {
  const wanted = lettersOf(tokenize(value).tokens);
  return units.some((_unit, from) => {
    if (!mayStart(from)) return false;
    let matched = 0;
    for (let at = from; at < units.length && wanted.startsWith(units[at] ?? "", matched); at++) {
      matched += units[at]?.length ?? 0;
      if (matched === wanted.length) return true;
    }
    return false;
  });
}

/** Whether it stands where a recipient does: in "text Kim that Sam is late", Sam is none. */
export function addresses(wish: Wish, value: string): boolean {
  return holds(wish, value, (from) => from === 1 || TO.has(wish.units[from - 1] ?? ""));
}

/** The words of a title or label that tell one target from another. */
export function tellingWords(name: string): string[] {
  return name.split(/[\s_]+/).filter((word) => word !== "" && !PLAIN.has(word.toLowerCase()));
}

/** Whether the wish speaks of what a title or label calls so. */
export function mentions(wish: Wish, name: string): boolean {
  const telling = tellingWords(name).join(" ").toLowerCase();
  const singular = telling.replace(/s$/, "");
  return [name, telling, singular, `${singular}s`, NOUNS.get(singular) ?? name].some((form) => holds(wish, form));
}

/** On or off, if the wish says just one of them. */
export function stateIn({ words }: Wish): boolean | undefined {
  const [on, off] = [words.some((word) => ON.has(word)), words.some((word) => OFF.has(word))];
  return on === off ? undefined : on;
}
