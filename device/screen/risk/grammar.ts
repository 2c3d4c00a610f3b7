import { createRequire } from "node:module";
import {
  AFTER_A_VERB,
  BETWEEN_NOUNS,
  INDONESIAN_NOUNS,
  INDONESIAN_ROOTS,
  INFORMATION,
  OBJECTS,
} from "./grammar-words.ts";
import type { Reading } from "./lexicon.ts";

const require = createRequire(import.meta.url);

interface English {
  /** The parts of speech of common words as Penn tags, the most frequent first. */
  tags: Record<string, string[] | undefined>;
  verbs: Set<string>;
}

let loaded: English | undefined;

// Loaded at the first need, since a host that taps nothing should not hold them.
function english(): English {
  loaded ??= {
    tags: Object.setPrototypeOf(require("wink-lexicon/src/lexicon.js"), null),
    verbs: new Set(require("verb-corpus").complete),
  };
  return loaded;
}

type WordClass = "verb" | "verb or noun" | "other" | "unknown";

function englishClassOf(word: string): WordClass {
  const { tags, verbs } = english();
  const [usual, ...rarer] = tags[word] ?? [];
  if (usual === "VB" || usual === "VBP") return "verb";
  if (usual) return /^(?:NN|JJR?)$/.test(usual) && rarer.includes("VB") ? "verb or noun" : "other";
  if (verbs.has(word)) return "verb";
  const stem = /^(?:re|de|un|dis|pre|over)(.{3,})/.exec(word)?.[1] ?? "";
  return /..(?:i[sz]e|ify|ate)$/.test(word) || verbs.has(stem) || tags[stem]?.[0] === "NN" ? "verb" : "unknown";
}

// A noun in pe-…-an or ke-…-an ends in -kan too where its root ends in k, as "pendidikan" does.
const INDONESIAN_VERB = /^(?!(?:pe[mnr]|kebij|masukan|cetakan))\w{3,}kan$|^per\w{3,}(?<!an|gkat|si)$|^\w{3,}lah$/;
const INDONESIAN_NOUN = /..(?:an|si|tas)$|^pe[mnr]|^(?:ber|ter)\w{3}/;

function classOf(word: string): WordClass {
  const { tags } = english();
  if (/^[a-z]{1,2}$|\d/.test(word) || INDONESIAN_NOUNS.has(word)) return "other";
  if (INDONESIAN_ROOTS.has(word)) return tags[word] ? "verb" : "verb or noun";
  const inEnglish = englishClassOf(word);
  if (inEnglish !== "unknown") return inEnglish;
  if (INDONESIAN_VERB.test(word)) return "verb";
  return INDONESIAN_NOUN.test(word) ? "other" : "unknown";
}

/** How other languages write a command. */
const COMMANDS = [
  // The infinitive of Spanish, Portuguese, French and Italian, before a word in lower case.
  /^\p{L}{2,}(?:[aei]r|[aei]re|[dt]re) \p{Ll}/u,
  // That of German and Dutch, which ends the label.
  / \p{Ll}{3,}(?:en|ern|eln)$/u,
  /^\p{sc=Cyrillic}+[аеиоуыя]ть(?:ся)?(?: |$)(?<![Пп]амять ?)/u,
  /(?:करें|दें|लें)$/u,
  /を.|する$/u,
  /[을를] |하기$/u,
];

const LONGEST_COMMAND = 8;

/** Whether a label can be read as a command at all: its first word may be a verb, and not a harmless one. */
export function mayBeCommand({ text, words: [first = "", second = ""], length, mentions }: Reading): boolean {
  const isHarmless = mentions.some(
    ({ sense, isCommand: leads, isWhole }) =>
      ((sense === "leads" || sense === "search") && leads) || (sense === "places" && isWhole),
  );
  if (isHarmless || length > LONGEST_COMMAND) return false;
  const kind = classOf(first);
  return kind === "verb" || (kind !== "other" && !BETWEEN_NOUNS.has(second) && !/^\S+ ?[&,]/.test(text));
}

/** Whether a label is built like a command, whatever its verb means. Where it can be read both ways, it is one. */
export function isCommand(label: Reading): boolean {
  if (!mayBeCommand(label)) return false;
  const { text, words, mentions } = label;
  const [first = "", second] = words;
  const last = words.at(-1) ?? "";
  const kind = classOf(first);
  if (kind === "verb") return true;
  if (kind === "unknown" && !english().tags[last] && COMMANDS.some((form) => form.test(text))) return true;
  if (second === undefined) return false;
  if (AFTER_A_VERB.has(second) || OBJECTS.has(second) || (kind === "unknown" && OBJECTS.has(last))) return true;
  if (/\d/.test(last) || (kind === "unknown" && !/^NNS?$/.test(english().tags[last]?.[0] ?? ""))) return false;
  const isPlace = mentions.some(({ sense, isLast }) => sense === "places" && isLast);
  const isAbstract =
    INFORMATION.has(last) || /(?:[st]ion|ment|ity|ness|[ae]nce|age|ing)s?$|^(?:ber|ter)\w{4}/.test(last);
  const isName = /^(?:\p{Lu}\S* ?)+$/u.test(text) && !INDONESIAN_ROOTS.has(first) && englishClassOf(last) === "unknown";
  return !isPlace && !isAbstract && !isName;
}
