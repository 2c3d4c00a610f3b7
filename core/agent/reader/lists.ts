import { type Clause, clausesAt, countMissing, type Gap, gapAt, sameCalls } from "./clauses.ts";
import { type Command, type Grammar, negatesAt } from "./grammar.ts";
import { conjunction, PAUSES, sequence } from "./lexicon.ts";
import { readDuration } from "./numbers.ts";
import type { Sentence, Token } from "./tokens.ts";
import { readWhen } from "./when.ts";

interface Item {
  tokens: readonly Token[];
  gap: Gap;
}

const MOST_ITEMS = 6;
const LONGEST_ITEM = 20;

/**
 * Lists whose items share their first words, their last words or both: "turn off wifi and bluetooth for an hour".
 * An item with free text never borrows words, or "open notes and fly" would open an app called "fly".
 */
export function listsAt(grammar: Grammar, sentence: Sentence, at: number): Clause[] {
  const read = (...parts: (readonly Token[])[]): Command | undefined => readWhole(grammar, sentence.text, parts.flat());
  const [first, ...others] = itemsAt(grammar, sentence.tokens, at);
  if (!first) return [];
  return others.flatMap((last, index) => {
    const standsAlone = read(first.tokens);
    const heads = first.tokens.map((_token, length) => first.tokens.slice(0, length));
    // A first item that is a whole command lends its first words, or has nothing to do with the others.
    const head = best(standsAlone ? heads.slice(1) : [...heads.slice(1), []], (words) => read(words, last.tokens));
    if (!head) return [];
    const tails = last.tokens.map((_token, start) => last.tokens.slice(start + 1));
    const tail = best(tails, (words) => read(first.tokens, words));
    if (!tail) return [];
    const middle = others.slice(0, index).map((item) => read(head.words, item.tokens, tail.words));
    if (!middle.every((command) => command !== undefined)) return [];
    return [{ commands: [tail.command, ...middle, head.command], free: [], openEnded: false, gap: last.gap }];
  });
}

function itemsAt(grammar: Grammar, tokens: readonly Token[], from: number): Item[] {
  const items: Item[] = [];
  for (let start = from; items.length < MOST_ITEMS; ) {
    let end = start;
    while (end < tokens.length && end - start <= LONGEST_ITEM && !endsItem(tokens, end)) {
      // Borrowed words could make a phrase of a lone "don't".
      if (negatesAt(grammar, tokens, end)) return items;
      // "An hour and a half" and "March 14, 2027" are one thing each.
      end = (readDuration(tokens, end) ?? readWhen(tokens, end))?.end ?? end + 1;
    }
    const gap = end > start && end - start <= LONGEST_ITEM ? gapAt(tokens, end) : undefined;
    if (!gap) break;
    items.push({ tokens: tokens.slice(start, tokens[end]?.word === "?" ? end + 1 : end), gap });
    if (gap.joint === "end" || gap.joint === "sentence") break;
    start = gap.next;
  }
  return items;
}

function endsItem(tokens: readonly Token[], at: number): boolean {
  return PAUSES.has(tokens[at]?.word ?? "") || (conjunction(tokens, at) ?? sequence(tokens, at)) !== undefined;
}

/** The first of the borrowings that leave the fewest values missing. */
function best(
  borrowings: (readonly Token[])[],
  read: (words: readonly Token[]) => Command | undefined,
): { words: readonly Token[]; command: Command } | undefined {
  return borrowings
    .flatMap((words) => {
      const command = read(words);
      return command ? [{ words, command }] : [];
    })
    .sort((a, b) => countMissing([a.command]) - countMissing([b.command]))[0];
}

/** The one command that these tokens make, if they make exactly one. */
function readWhole(grammar: Grammar, text: string, tokens: Token[]): Command | undefined {
  const clauses = clausesAt(grammar, { text, tokens }, 0, false).filter(
    ({ gap, free }) => gap.joint === "end" && free.length === 0,
  );
  const fewest = Math.min(...clauses.map(({ commands }) => countMissing(commands)));
  const [first, ...rivals] = clauses.filter(({ commands }) => countMissing(commands) === fewest);
  const command = first?.commands[0];
  if (!command || !rivals.every(({ commands }) => sameCalls(commands, [command]))) return undefined;
  const words = tokens.map((token, at) => {
    const previous = tokens[at - 1];
    if (previous?.start === token.start) return "";
    return (previous && previous.end !== token.start ? " " : "") + text.slice(token.start, token.end);
  });
  return { ...command, words: words.join("") };
}
