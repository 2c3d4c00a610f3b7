import { COMMON_WORDS, type Phrase, type SlotType } from "../../contract/phrases.ts";
import { lettersOf } from "./words.ts";

export type Slot =
  | { kind: "slot"; field: string; type: SlotType }
  | { kind: "choice"; field: string; options: { value: unknown; node: Node }[] };

export type Node =
  | { kind: "letters"; letters: string }
  | { kind: "sequence"; items: Node[] }
  | { kind: "either"; options: Node[] }
  | Slot;

const SLOT_TYPES: Record<SlotType, true> = {
  switch: true,
  state: true,
  number: true,
  percent: true,
  minutes: true,
  seconds: true,
  when: true,
  link: true,
  apk: true,
  name: true,
  owner: true,
  remark: true,
  quoted: true,
  telephone: true,
  text: true,
};

const NOTHING: Node = { kind: "letters", letters: "" };

const COMMON_NODES = new Map(
  Object.entries(COMMON_WORDS).map(([name, { en, id }]) => [name, parsePattern(`${en}|${id}`)]),
);

/** Parses the language that `Phrase` describes. A malformed pattern is a mistake in a tool, and throws. */
export function parsePattern(pattern: string, choices: Phrase["choices"] = {}): Node {
  const parts = pattern.match(/\{[^}]*\}|<[^>]*>|[^()[\]|{}<>]+|./g) ?? [];
  let at = 0;
  const malformed = (cause: string): Error => new Error(`The pattern "${pattern}" has ${cause}`);

  function either(closer: string | undefined): Node {
    const options: Node[][] = [[]];
    for (let part = parts[at++]; part !== closer; part = parts[at++]) {
      if (part === undefined) throw malformed(`no closing ${closer}`);
      if (part === "|") options.push([]);
      else if (part.trim()) options.at(-1)?.push(item(part));
    }
    return anyNode(options.map((items) => (items.length === 1 && items[0]) || { kind: "sequence", items }));
  }

  function item(part: string): Node {
    if (part === "(") return either(")");
    if (part === "[") return anyNode([either("]"), NOTHING]);
    if (/^[)\]{}<>]$/.test(part)) throw malformed(`a stray ${part}`);
    if (part.startsWith("<")) return commonWords(part.slice(1, -1));
    if (part.startsWith("{")) return slot(part.slice(1, -1));
    return { kind: "letters", letters: lettersOf(part) };
  }

  function commonWords(name: string): Node {
    const node = COMMON_NODES.get(name);
    if (!node) throw malformed(`unknown common words <${name}>`);
    return node;
  }

  function slot(inside: string): Slot {
    const [field = "", type] = inside.split(":");
    if (type !== undefined) {
      if (!Object.hasOwn(SLOT_TYPES, type)) throw malformed(`an unknown slot type ${type}`);
      return { kind: "slot", field, type: type as SlotType };
    }
    const options = choices[field]?.map(({ value, en, id }) => ({
      value,
      node: parsePattern([...en, ...id].join("|")),
    }));
    if (!options) throw malformed(`no choices for {${field}}`);
    return { kind: "choice", field, options };
  }

  return either(undefined);
}

export function anyNode(options: Node[]): Node {
  return (options.length === 1 && options[0]) || { kind: "either", options };
}

export function slotsOf(node: Node): Slot[] {
  if (node.kind === "letters") return [];
  if (node.kind === "sequence") return node.items.flatMap(slotsOf);
  return node.kind === "either" ? node.options.flatMap(slotsOf) : [node];
}

export function isFree(slot: Slot): boolean {
  return slot.kind === "slot" && (slot.type === "name" || slot.type === "text" || slot.type === "remark");
}
