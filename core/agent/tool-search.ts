import MiniSearch from "minisearch";
import { COMMON_WORDS } from "../contract/phrases.ts";
import type { Catalogue, Tool } from "../contract/tool.ts";

/** The tools that fit some English or Indonesian words, the best first. A tool's exact name always comes first. */
export type ToolSearch = (query: string, limit: number) => Tool[];

const LONGEST_QUERY = 500;
/** Of the best score. A tool that shares only a verb with the request costs tokens, and leads a small model astray. */
const LEAST_SHARE = 0.2;
const FILLER = new Set(
  `a an and are as at be by can for from how i in is it its me my of on or phone please that the then this to what
  with you apa dan dari di dong hp ini itu ke lalu ponsel saya tolong untuk yang`.split(/\s+/),
);

export function createToolSearch(catalogue: Catalogue): ToolSearch {
  const index = new MiniSearch({
    fields: ["name", "description", "phrases"],
    // "Wi-Fi" and "wifi" are one word, and `wifi_set` is two.
    tokenize: (text) => text.replaceAll("-", "").match(/[\p{L}\p{N}]+/gu) ?? [],
    processTerm(term) {
      const word = term.toLowerCase();
      return FILLER.has(word) ? null : word.replace(/(?<=...)(s|nya)$/, "");
    },
    searchOptions: {
      boost: { name: 3 },
      prefix: (term) => term.length > 3,
      fuzzy: (term) => (term.length > 5 ? 1 : false),
    },
  });
  for (const tool of catalogue.values()) {
    index.add({ id: tool.name, name: tool.name, description: tool.description, phrases: wordsOfPhrases(tool) });
  }
  return (query, limit) => {
    const words = query.slice(0, LONGEST_QUERY);
    const hits = index.search(words);
    const fitting = hits.filter(({ score }) => score >= (hits[0]?.score ?? 0) * LEAST_SHARE);
    const names = new Set([...(words.match(/\w+_\w+/g) ?? []), ...fitting.map(({ id }) => String(id))]);
    return [...names].flatMap((name) => catalogue.get(name) ?? []).slice(0, limit);
  };
}

/** Each word once, so that a tool with many phrasings does not outweigh the others. */
function wordsOfPhrases({ phrases = [] }: Tool): string {
  const common: Record<string, { en: string; id: string }> = COMMON_WORDS;
  const patterns = phrases
    .flatMap((phrase) => [phrase, ...Object.values(phrase.choices ?? {}).flat()])
    .flatMap(({ en, id }) => [...en, ...id])
    .join(" ")
    .replace(/\{[^}]*\}/g, " ")
    .replace(/<(\w+)>/g, (_whole, name: string) => Object.values(common[name] ?? {}).join(" "));
  return [...new Set(patterns.match(/[\p{L}\p{N}-]+/gu))].join(" ");
}
