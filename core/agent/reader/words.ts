import { type Token, tokenize } from "./tokens.ts";

/** Where the words end if they stand at `at`. */
export type Finder = (tokens: readonly Token[], at: number) => number | undefined;

export const ARTICLES = new Set(["the", "a", "an", "my"]);

/** What may stand between any two words of a command without changing it. */
const FILLERS = new Set([
  ...ARTICLES,
  ..."both phones nya saya aku please pls plz tolong dong".split(" "),
  ..."-‐–—,:()\"'`“”‘’«»＂＇",
]);

// Bounds the work on a long run of punctuation.
const MOST_FILLERS = 5;

/** The letters of some words, with no spaces and no articles, so that "wifi" also finds "Wi-Fi" and "wi fi". */
export function lettersOf(words: string): string {
  return tokenize(words)
    .tokens.map((token) => token.word)
    .filter((word) => word !== "-" && !ARTICLES.has(word))
    .join("");
}

/** Where the tokens that spell these letters end. */
export function spelled(tokens: readonly Token[], at: number, letters: string, skipped = 0): number | undefined {
  if (letters === "") return at;
  const token = tokens[at];
  if (!token) return undefined;
  if (letters.startsWith(token.stem)) {
    const length = letters.startsWith(token.word) ? token.word.length : token.stem.length;
    const end = spelled(tokens, at + 1, letters.slice(length));
    if (end !== undefined) return end;
  }
  return FILLERS.has(token.word) && skipped < MOST_FILLERS ? spelled(tokens, at + 1, letters, skipped + 1) : undefined;
}

export function skipFillers(tokens: readonly Token[], from: number): number {
  let at = from;
  while (at < from + MOST_FILLERS && FILLERS.has(tokens[at]?.word ?? "")) at++;
  return at;
}

/** Finds the longest of several wordings, given with `|` between them. */
export function anyOf(...lists: string[]): Finder {
  const options = lists
    .flatMap((list) => list.split("|"))
    .map(lettersOf)
    .sort((a, b) => b.length - a.length);
  return (tokens, at) => {
    for (const letters of options) {
      const end = spelled(tokens, at, letters);
      if (end !== undefined) return end;
    }
    return undefined;
  };
}

export interface Found<Value> {
  value: Value;
  end: number;
}

export type Reader<Value> = (tokens: readonly Token[], at: number) => Found<Value> | undefined;

/** Finds the longest wording in a table, and gives its value. */
export function lookUp<const Value>(table: readonly (readonly [Value, string])[]): Reader<Value> {
  const finders = table.map(([value, list]) => ({ value, find: anyOf(list) }));
  return (tokens, at) => {
    let longest: Found<Value> | undefined;
    for (const { value, find } of finders) {
      const end = find(tokens, at);
      if (end !== undefined && end > (longest?.end ?? at)) longest = { value, end };
    }
    return longest;
  };
}
