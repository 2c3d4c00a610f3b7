import { beginnings, type Clause, clausesAt, countMissing, sameCalls } from "./clauses.ts";
import { type FreeText, isDoubtful } from "./free-text.ts";
import { type Command, type Grammar, narrowed, negatesAt, onlyReads } from "./grammar.ts";
import { CONDITIONS, questioning } from "./lexicon.ts";
import { listsAt } from "./lists.ts";
import { isWord, type Sentence, tokenize, typed } from "./tokens.ts";

export const LONGEST_REQUEST = 10_000;
export const MOST_COMMANDS = 20;
const MOST_READINGS = 3;

export type Refusal =
  | { cause: "empty" | "too_long" | "too_many" | "question" }
  | { cause: "negation" | "condition"; word: string }
  | { cause: "unknown"; unread: string; inPart: boolean };

export type Understanding =
  | { kind: "sure"; commands: Command[] }
  /** It could be any of these, and even a single one needs the person's word. */
  | { kind: "unsure"; readings: Command[][] }
  | { kind: "refused"; refusal: Refusal };

/** One way to read a request from some place to its end. */
interface Reading {
  commands: Command[];
  free: FreeText[];
  /** Its first clause stands in a question that began earlier: "wifi off and bluetooth on?" */
  asked: boolean;
  /** Unquoted text was ended at a place where it might as well go on. */
  cut: boolean;
}

export function understand(grammar: Grammar, request: string): Understanding {
  const refused = (refusal: Refusal): Understanding => ({ kind: "refused", refusal });
  if (request.length > LONGEST_REQUEST) return refused({ cause: "too_long" });
  const sentence = withoutOuterQuotes(tokenize(request.trim()));
  if (!sentence.tokens.some(isWord)) return refused({ cause: "empty" });

  const search = new Search(narrowed(grammar, sentence.tokens), sentence);
  const readings = search.from(0, false);
  const [best] = readings;
  if (search.gaveUp || (best && best.commands.length > MOST_COMMANDS)) return refused({ cause: "too_many" });
  if (!best) return refused(search.metQuestion ? { cause: "question" } : diagnose(grammar, sentence, search.furthest));

  const rivals = best.cut ? readings : readings.filter((reading) => compare(reading, best) === 0);
  if (rivals.length > 1 || best.cut || best.free.some((text) => isDoubtful(sentence.tokens, text))) {
    return { kind: "unsure", readings: rivals.map((reading) => reading.commands) };
  }
  return { kind: "sure", commands: best.commands };
}

function withoutOuterQuotes(sentence: Sentence): Sentence {
  const { text, tokens } = sentence;
  return tokens[0]?.quotes === tokens.length - 1 ? tokenize(text.slice(1, -1).trim()) : sentence;
}

/** Reads from each place once, so the work grows with the request's length and not with its ways of being split. */
class Search {
  /** The last place at which a command should have begun. */
  furthest = 0;
  metQuestion = false;
  gaveUp = false;
  #fruitfulPlaces = 0;
  readonly #known = new Map<string, Reading[]>();
  readonly #grammar: Grammar;
  readonly #sentence: Sentence;

  constructor(grammar: Grammar, sentence: Sentence) {
    this.#grammar = grammar;
    this.#sentence = sentence;
  }

  /** `polite` says that this sentence has already been marked as a request. */
  from(start: number, polite: boolean): Reading[] {
    if (this.gaveUp) return [];
    const key = `${start} ${polite}`;
    const readings = this.#known.get(key) ?? this.#read(start, polite);
    this.#known.set(key, readings);
    return readings;
  }

  #read(start: number, politeSoFar: boolean): Reading[] {
    this.furthest = Math.max(this.furthest, start);
    const places = beginnings(this.#sentence.tokens, start);
    const found = places.flatMap(({ at, polite }, index) => {
      const lists = index === places.length - 1 ? listsAt(this.#grammar, this.#sentence, at) : [];
      const clauses = [...clausesAt(this.#grammar, this.#sentence, at, start === 0), ...lists];
      return clauses.map((clause) => ({ clause, at, polite: polite || politeSoFar }));
    });
    if (found.length > 0 && ++this.#fruitfulPlaces > 2 * MOST_COMMANDS) this.gaveUp = true;
    const readings = found.flatMap(({ clause, at, polite }) => this.#continue(clause, at, polite)).sort(compare);
    const distinct: Reading[] = [];
    for (const reading of readings) {
      if (distinct.length === MOST_READINGS) break;
      if (!distinct.some((other) => sameCalls(other.commands, reading.commands))) distinct.push(reading);
    }
    return distinct;
  }

  #continue({ commands, free, gap, openEnded }: Clause, at: number, polite: boolean): Reading[] {
    const rests: Reading[] =
      gap.joint === "end"
        ? [{ commands: [], free: [], asked: false, cut: false }]
        : this.from(gap.next, polite && gap.joint !== "sentence");
    return rests.flatMap((rest) => {
      const asked = !polite && !gap.polite && (gap.questionMark || (gap.joint === "and" && rest.asked));
      if (asked && !commands.every(onlyReads)) {
        this.metQuestion = true;
        return [];
      }
      return {
        commands: [...commands, ...rest.commands],
        free: [...free, ...rest.free],
        asked: asked && questioning(this.#sentence.tokens, at) === undefined,
        // "Then" before a whole command is the person's own mark of an end; "and" is common inside any message.
        cut: rest.cut || (openEnded && gap.joint !== "then"),
      };
    });
  }
}

/** The reading that leaves less to free text comes first, and then the one that leaves less to ask. */
function compare(a: Reading, b: Reading): number {
  return freeLength(a) - freeLength(b) || countMissing(a.commands) - countMissing(b.commands);
}

/** Quotes count in a reading's favour, since they say that the words are only text: tap "Back". */
function freeLength({ free }: Reading): number {
  return free.reduce(
    (sum, { kind, from, end, opened }) => sum + (kind === "quoted" ? -1 : end - from - (opened ? 1 : 0)),
    0,
  );
}

function diagnose(grammar: Grammar, sentence: Sentence, from: number): Refusal {
  const { tokens } = sentence;
  for (const [at, { word, quoted }] of tokens.entries()) {
    if (at < from || quoted) continue;
    if (negatesAt(grammar, tokens, at)) {
      return { cause: "negation", word: typed(sentence, at, at + 1) };
    }
    if (CONDITIONS.has(word)) return { cause: "condition", word: typed(sentence, at, at + 1) };
  }
  const start = from < tokens.length ? from : 0;
  return { cause: "unknown", unread: typed(sentence, start, tokens.length), inPart: start > 0 };
}
