import type { SlotType } from "../../contract/phrases.ts";
import { type FreeText, type FreeType, readAddress, readFreeSlot } from "./free-text.ts";
import { state, switching } from "./lexicon.ts";
import { readDuration, readNumber, readPercent, readTelephone } from "./numbers.ts";
import type { Node } from "./pattern.ts";
import type { Sentence } from "./tokens.ts";
import { readWhen } from "./when.ts";
import { type Reader, spelled } from "./words.ts";

/** One way in which a pattern has matched so far. */
export interface Match {
  end: number;
  values: Record<string, unknown>;
  free: readonly FreeText[];
}

const READERS: Record<Exclude<SlotType, FreeType | "link" | "apk">, Reader<unknown>> = {
  switch: switching,
  state,
  number: readNumber,
  percent: readPercent,
  seconds: readDuration,
  minutes(tokens, at) {
    const seconds = readDuration(tokens, at);
    // "5 menit lagi" is a time from now, and says how long only after "selama".
    if (!seconds || (tokens[seconds.end]?.word === "lagi" && tokens[at - 1]?.word !== "selama")) return undefined;
    return { value: seconds.value / 60, end: seconds.end };
  },
  when: readWhen,
  telephone: readTelephone,
};

/** Every way in which the pattern matches some tokens that start at `at`. */
export function matchAt(node: Node, sentence: Sentence, at: number): Match[] {
  return advance(node, sentence, { end: at, values: {}, free: [] });
}

function advance(node: Node, sentence: Sentence, match: Match): Match[] {
  switch (node.kind) {
    case "letters": {
      const end = spelled(sentence.tokens, match.end, node.letters);
      return end === undefined ? [] : [{ ...match, end }];
    }
    case "either":
      return node.options.flatMap((option) => advance(option, sentence, match));
    case "sequence": {
      let matches = [match];
      for (const item of node.items) {
        matches = matches.flatMap((earlier) => advance(item, sentence, earlier));
        if (matches.length === 0) break;
      }
      return matches;
    }
    case "choice":
      return node.options.flatMap((option) =>
        advance(option.node, sentence, match).flatMap((found) => fill(found, node.field, option.value)),
      );
    case "slot": {
      if (isFreeType(node.type)) {
        return readFreeSlot(sentence, match.end, node.type, match.free.at(-1)).flatMap((text) =>
          fill({ ...match, end: text.end, free: [...match.free, text] }, node.field, text.value),
        );
      }
      const found =
        node.type === "link" || node.type === "apk"
          ? readAddress(sentence, match.end, node.type)
          : READERS[node.type](sentence.tokens, match.end);
      return found ? fill({ ...match, end: found.end }, node.field, found.value) : [];
    }
  }
}

function isFreeType(type: SlotType): type is FreeType {
  return ["name", "text", "owner", "quoted", "remark"].includes(type);
}

/** A field that is said twice must be said alike. */
function fill(match: Match, field: string, value: unknown): Match[] {
  if (field in match.values && match.values[field] !== value) return [];
  return [{ ...match, values: { ...match.values, [field]: value } }];
}
