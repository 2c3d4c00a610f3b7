import type { Language } from "../../contract/message.ts";
import type { Grammar } from "./grammar.ts";
import { LONGEST_REQUEST } from "./request.ts";
import { isWord, tokenize } from "./tokens.ts";
import { ARTICLES } from "./words.ts";

export interface Suggestion {
  tool: string;
  text: Record<Language, string>;
}

/** The tools' examples, those that share the rarest words with the text first. With no text, all of them in order. */
export function suggester(grammar: Grammar): (text: string) => Suggestion[] {
  const examples = grammar.rules.flatMap(({ tool, phrase }) => {
    if (!phrase.example) return [];
    const vocabulary = wordsOf(`${phrase.example.en} ${phrase.example.id}`);
    return [{ suggestion: { tool: tool.name, text: phrase.example }, vocabulary }];
  });
  return (text) => {
    const words = wordsOf(text.slice(0, LONGEST_REQUEST));
    const scores = new Map(examples.map((example) => [example, 0]));
    for (const word of words) {
      // The last word may still be being typed.
      const fits = (known: string): boolean => (word === words.at(-1) ? known.startsWith(word) : known === word);
      const having = examples.filter(({ vocabulary }) => vocabulary.some(fits));
      for (const example of having) scores.set(example, (scores.get(example) ?? 0) + 1 / having.length);
    }
    return [...scores]
      .filter(([, score]) => score > 0 || words.length === 0)
      .sort(([, a], [, b]) => b - a)
      .map(([example]) => example.suggestion);
  };
}

function wordsOf(text: string): string[] {
  const stems = tokenize(text.replaceAll("-", ""))
    .tokens.filter(isWord)
    .map((token) => token.stem);
  return [...new Set(stems)].filter((stem) => !ARTICLES.has(stem));
}
