import { isDeepStrictEqual } from "node:util";
import type { Message } from "../../../contract/message.ts";
import type { Origin } from "../../../contract/planner.ts";
import type { Catalogue, Tool, ToolCall } from "../../../contract/tool.ts";
import { sourceWords } from "../../../wording/model.ts";
import { callOf, compileGrammar, type Grammar } from "../../reader/grammar.ts";
import { understand } from "../../reader/request.ts";
import { type Context, legacyOf, personsWords } from "../context.ts";
import { onlyReads } from "../offer.ts";
import { clip } from "../text.ts";
import { linesOf, type ViewLine } from "../view.ts";
import type { Source } from "./sources.ts";
import { namesTap, targetOf } from "./taps.ts";
import { verbOf } from "./verbs.ts";
import { addresses, holds, mentions, stateIn, tellingWords, type Wish, wishesIn } from "./wishes.ts";

export interface Judged {
  call: ToolCall;
  origin?: Origin;
  /** Set if the person named the step. Each naming serves once. */
  naming?: string;
}

const LINK =
  /\b[a-z][a-z0-9+.-]*:\/\/\S|\bwww\.\S|^(tel|sms|smsto|mailto|geo|market|intent):\S|^\s*([\w-]+\.)+[a-z]{2,}([/?#:]\S*)?\s*$/i;
const LINK_FIELD = /^(url|uri|link|host)$/;
const TAPS = ["screen_tap", "screen_double_tap", "screen_long_press"];
const READINGS_SEARCHED = 20;

/**
 * Marks a step that the person's own words did not name, once the task has read text from the phone. The queue then
 * asks before it, whatever the grants, if it turns out consequential or is marked `always`.
 */
export class Guard {
  readonly #catalogue: Catalogue;
  #grammar: Grammar | undefined;
  readonly #wishes = new WeakMap<object, { messages: number; wishes: Wish[] }>();

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
  }

  judge(context: Context, call: ToolCall): Judged {
    const tool = this.#catalogue.get(call.tool);
    const { provenance, screen } = context.transcript;
    const wishes = this.#wishesOf(context);
    const lines = tool?.name.startsWith("screen_") ? linesOf(screen?.view ?? "") : undefined;
    const named = lines ? namedTap(call, wishes, lines) : tool ? this.#namedCall(tool, call, wishes) : [];
    const { spent } = legacyOf(context);
    const fresh = named.find(({ naming = "" }) => !spent.includes(naming));
    if (provenance.sources.length === 0) return { call, naming: fresh?.naming };
    if (fresh) return fresh;
    const carried = lines ? carriedOnScreen(context, call, wishes, lines) : carriedBy(context, tool, call, wishes);
    const source = sourceMessage(context, carried ?? (lines ? undefined : textsIn(context, call)[0]?.[1]));
    const always = carried !== undefined || (tool?.risk === "private" && !onlyReads(tool));
    return { call, origin: { kind: "phone", source, always } };
  }

  #wishesOf(context: Context): Wish[] {
    const said = personsWords(context);
    const known = this.#wishes.get(context.transcript);
    const wishes = known?.messages === said.length ? known.wishes : said.flatMap(wishesIn);
    this.#wishes.set(context.transcript, { messages: said.length, wishes });
    return wishes;
  }

  #callsIn(wish: Wish): ToolCall[] {
    if (wish.calls) return wish.calls;
    this.#grammar ??= compileGrammar(this.#catalogue);
    const reading = understand(this.#grammar, wish.text);
    wish.calls = reading.kind === "sure" ? reading.commands.map(callOf) : [];
    return wish.calls;
  }

  /** By a phrase of the tool with the very same values, or else by its verb, its subject and each of its values. */
  #namedCall(tool: Tool, call: ToolCall, wishes: Wish[]): Judged[] {
    if (onlyReads(tool)) return [];
    const input = tool.input.safeParse(call.input).data ?? {};
    const byPhrase = (wish: Wish): boolean =>
      this.#callsIn(wish).some(
        (each) => each.tool === tool.name && isDeepStrictEqual(tool.input.safeParse(each.input).data, input),
      );
    const [, subject = "", action] = /^(.*)_([^_]*)$/.exec(tool.name) ?? [];
    const byWords = (wish: Wish): boolean =>
      wish.verb !== undefined &&
      (wish.verb === "reply" ? "send" : wish.verb) === verbOf(action) &&
      (tellingWords(subject).length === 0 || mentions(wish, subject)) &&
      Object.keys(call.input).length > 0 &&
      Object.entries(call.input).every(([field, value]) => holdsValue(wish, field, value));
    const target = Object.values(input)[0];
    return wishes.flatMap((wish, at) =>
      byWords(wish) || byPhrase(wish) ? [{ call, naming: JSON.stringify([at, tool.name, plain(target)]) }] : [],
    );
  }
}

function plain(value: unknown): string {
  return String(value)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function holdsValue(wish: Wish, field: string, value: unknown): boolean {
  if (Array.isArray(value)) return value.every((each) => holdsValue(wish, field, each));
  if (typeof value === "boolean") return field === "enabled" && stateIn(wish) === value;
  return typeof value !== "object" && (field === "to" ? addresses : holds)(wish, String(value));
}

function namedTap(call: ToolCall, wishes: Wish[], lines: readonly ViewLine[]): Judged[] {
  const target = call.tool === "screen_tap" ? targetOf(call.input, lines) : undefined;
  if (!target?.ref) return [];
  // A ref holds only on the screen that was judged here, as a label would not.
  const pinned = { tool: call.tool, input: { ref: target.ref } };
  return wishes.flatMap((wish, at) =>
    namesTap(wish, wishes.slice(0, at), target, lines)
      ? [{ call: pinned, naming: JSON.stringify([at, call.tool, plain(target.labels[0])]) }]
      : [],
  );
}

function opens(wishes: Wish[], link: string): boolean {
  const bare = link.replace(/^https?:\/\//i, "");
  return wishes.some(
    (wish) => (wish.verb === "open" || wish.verb === "read") && (holds(wish, bare) || holds(wish, link)),
  );
}

/** The text or link that a screen step would carry somewhere, unnamed. Such a step asks even at a low risk. */
function carriedOnScreen(
  { transcript }: Context,
  call: ToolCall,
  wishes: Wish[],
  lines: readonly ViewLine[],
): string | undefined {
  const { text, secret } = call.input;
  const app = transcript.screen?.app ?? "";
  if (
    TAPS.includes(call.tool) ||
    (call.tool === "screen_key" && /^(enter|center|space)$/.test(String(call.input.key)))
  ) {
    const target = targetOf(call.input, lines);
    // A row opens its own page, whatever its second line quotes. An unknown target may be any link on the screen.
    const labels = target?.ref ? target.labels.slice(0, 1) : (target?.labels ?? lines.flatMap((line) => line.labels));
    return target?.role === "field" ? undefined : labels.find((label) => LINK.test(label) && !opens(wishes, label));
  }
  if (call.tool !== "screen_type") return undefined;
  if (typeof secret === "string") {
    const says = (name: string): boolean => wishes.some((wish) => holds(wish, name));
    const owners = app
      .split(".")
      .slice(1)
      .filter((part) => !/^(android|apps?|mobile|co|com)$/.test(part));
    // The secret's own name does not count as naming the app.
    const beside = wishes.map(({ text }) => text.toLowerCase().replaceAll(secret.toLowerCase(), " ")).flatMap(wishesIn);
    return says(secret) && owners.some((owner) => beside.some((wish) => holds(wish, owner))) ? undefined : secret;
  }
  const typed = String(text);
  if (opens(wishes, typed) || wishes.some((wish) => holds(wish, typed))) return undefined;
  // Reworded or encoded, text from elsewhere cannot be told from the model's own, so both count.
  const foreign = transcript.provenance.sources.some(({ kind, name }) => kind !== "screen" || name !== app);
  return foreign || LINK.test(typed) ? typed : undefined;
}

/** The same for any other tool: a link to open, or text that it hands to an app, such as a search or a draft. */
function carriedBy(context: Context, tool: Tool | undefined, call: ToolCall, wishes: Wish[]): string | undefined {
  return textsIn(context, call).find(([field, text]) => {
    if (LINK_FIELD.test(field)) return !opens(wishes, text);
    if (field === "app" || (tool && onlyReads(tool))) return false;
    return !wishes.some((wish) => holds(wish, text));
  })?.[1];
}

/** The fields that hold free text, as against a word from a fixed list. */
function textsIn({ toolbox }: Context, { tool, input }: ToolCall): [field: string, text: string][] {
  const properties = toolbox.definition(tool)?.inputSchema.properties ?? {};
  return Object.entries(input).flatMap(([field, value]): [string, string][] => {
    if (Object(properties[field]).enum || typeof value === "number" || typeof value === "boolean") return [];
    return [value].flat().map((each) => [field, typeof each === "string" ? each : JSON.stringify(each)]);
  });
}

function sourceMessage({ transcript: { provenance } }: Context, text: string | undefined): Message {
  const wordOf = ({ kind, name }: Source): Message => sourceWords[kind]({ name });
  const wanted = JSON.stringify(text ?? "")
    .slice(1, -1)
    .toLowerCase();
  const reading = provenance.readings
    .slice(wanted.length > 3 ? -READINGS_SEARCHED : provenance.readings.length)
    .find(({ step }) =>
      JSON.stringify(step.output ?? "")
        .toLowerCase()
        .includes(wanted),
    );
  if (reading && text) return sourceWords.copied({ text: clip(text, 120), source: wordOf(reading.source) });
  return sourceWords.list({ sources: provenance.sources.slice(-4).map(wordOf) });
}
