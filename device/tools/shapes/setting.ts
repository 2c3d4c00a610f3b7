import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages, inBoth, type Message } from "../../../core/contract/message.ts";
import type { Selector } from "../../../core/contract/selector.ts";
import type { ActContext, Doubt, Preview, ReadContext, Tool } from "../../../core/contract/tool.ts";
import type { Command } from "../../adb/link.ts";
import type { Phone, PhoneFacts } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";
import { defineTool } from "../define.ts";
import { poll } from "./poll.ts";
import { type Declaration, declared, readTool } from "./read.ts";
import type { ScreenRoute } from "./through-settings.ts";

const words = defineMessages("setting", {
  is: { en: "{target} is {state}.", id: "{target}: {state}." },
  change: { en: "Set {target} to {state}", id: "Atur {target} menjadi {state}" },
  keep: { en: "Leave {target} as it is: already {state}", id: "Biarkan {target}: sudah {state}" },
  timed: { en: "{effect}, for {duration:duration}", id: "{effect}, selama {duration:duration}" },
  changed: { en: "{target} is now {state}.", id: "{target} sekarang {state}." },
  changedFor: {
    en: "{target} is now {state}, for {duration:duration}.",
    id: "{target} sekarang {state}, selama {duration:duration}.",
  },
  already: { en: "{target} was already {state}.", id: "{target} memang sudah {state}." },
  differs: {
    en: "{target} should be {wanted}, but the phone shows {state}.",
    id: "{target} seharusnya {wanted}, tetapi ponsel menunjukkan {state}.",
  },
  moved: { en: "{target} was {before}, and is now {state}.", id: "{target} tadinya {before}, sekarang {state}." },
  another: {
    en: "The name now stands for something else: {target}.",
    id: "Nama itu kini menunjuk hal lain: {target}.",
  },
  stored: {
    en: "{target} is stored as {state}. This phone does not show whether that is in force.",
    id: "{target} tersimpan sebagai {state}. Ponsel ini tidak menunjukkan apakah itu sudah berlaku.",
  },
  because: { en: "{summary} {excuse}", id: "{summary} {excuse}" },
  noWay: {
    en: "On this phone, neither a command nor a tap in Settings takes {target} from {before} to {state}. Change it on the phone.",
    id: "Di ponsel ini tidak ada perintah atau ketukan di Setelan yang mengubah {target} dari {before} menjadi {state}. Ubah langsung di ponsel.",
  },
  unsettled: {
    en: "{target} is still changing. Try again in a moment.",
    id: "{target} masih dalam proses berubah. Coba lagi sebentar lagi.",
  },
});

const LONGEST_MINUTES = 7 * 24 * 60;
const DEFAULT_SETTLE_MS = 1000;

/** The field that makes a change temporary. */
export const minutes = z
  .number()
  .positive()
  .max(LONGEST_MINUTES)
  .optional()
  .describe(
    inBoth(
      "Put the earlier state back after this many minutes. Left out, the change stays.",
      "Kembalikan keadaan semula setelah sekian menit. Jika kosong, perubahannya tetap.",
    ),
  );

/** How long a change is to last, if its input has the field `minutes`. */
export function lastingMs({ minutes }: { minutes?: unknown }): number | undefined {
  return typeof minutes === "number" ? Math.round(minutes * 60_000) : undefined;
}

export function timed(effect: Message, duration: number | undefined): Message {
  return duration ? words.timed({ effect, duration }) : effect;
}

/** One setting of a phone, however it is read. `Which` is the part of an input that picks it, such as a stream. */
export interface Setting<State, Which = unknown> {
  /** Names it among the timed restores. Tools that change the same thing give the same key. */
  key(which: Which): string;
  target(which: Which): Message;
  state: z.ZodType<State, State>;
  /** One round trip. Undefined while it is on its way from one state to another. */
  read(phone: Phone, which: Which): Promise<State | undefined>;
  /** Equal for states that are the same to a person, so it leaves out whatever drifts by itself. */
  identity(state: State): string | number | boolean;
  label(state: State): Message;
  /** How long it may take to follow a command. */
  settleMs?: number;
}

export interface Change<Input extends z.ZodObject, State> extends Declaration {
  /** With the field `minutes`, the change can be timed. */
  input: Input;
  /** Makes a loose input exact, such as an app's name, before anything is read. */
  resolve?(input: z.output<Input>, context: ReadContext<Phone>): Promise<{ input: z.output<Input> } | Doubt>;
  /** The one package that the change concerns, if it reaches no further. */
  packageOf?(input: z.output<Input>): string | undefined;
  /** May throw, where this phone cannot get there. */
  wanted(input: z.output<Input>, now: State, phone: PhoneFacts): State;
  /** Where two states of one identity differ in something that was asked for, the setting that this change is then of. */
  finer?(from: State, to: State): Pick<Setting<State, z.output<Input>>, "key" | "identity" | "label"> | undefined;
  /** Left out where every phone goes through its screen. */
  command?(state: State, phone: PhoneFacts): Command;
  /** The way on phones that have no command. `controls` is empty for a change that no one tap makes. */
  screen?: ScreenRoute & { controls(state: State, now: State): readonly Selector[] };
  /** The way through the screen between states that `command` cannot join, though it joins others on this phone. */
  detour?: {
    possible(phone: PhoneFacts): boolean;
    needed(state: State, phone: PhoneFacts, now: State): boolean;
    warning: Message;
    go(context: ActContext<Phone>, states: { from: State; to: State }, effect: Message): Promise<void>;
  };
  /**
   * For a read that gives back what `command` wrote: whether the phone's service shows it too, or null where the
   * service does not tell. Unless it does, the step is `unconfirmed`.
   */
  inForce?(state: State, phone: PhoneFacts): boolean | null;
  /** The input that brings back exactly this state. */
  inputFor(state: State): z.input<Input>;
  warnings?(state: State, phone: PhoneFacts, now: State): Message[];
  /** Why the phone may have ignored the change, going by the state that it shows. */
  excuse?(now: State): Message | undefined;
}

export function settingReader<Input extends z.ZodObject, State>(
  setting: Setting<State, z.output<Input>>,
  declaration: Declaration & { input: Input },
): Tool<Phone> {
  return readTool({
    ...declaration,
    output: setting.state,
    target: setting.target,
    read: (context, which) => readSettled(setting, which, context),
    summary: (state, which) => words.is({ target: setting.target(which), state: setting.label(state) }),
  });
}

/** A tool that changes one setting: preview, recheck, command, read-back, undo and a timed restore. */
export function settingChanger<Input extends z.ZodObject, State>(
  setting: Setting<State, z.output<Input>>,
  change: Change<Input, State>,
): Tool<Phone> {
  const settingFor = ({ from, to }: { from: State; to: State }): typeof setting => ({
    ...setting,
    ...change.finer?.(from, to),
  });
  const routeOn = ({ facts }: Phone): typeof change.screen =>
    change.screen?.needed(facts) ? change.screen : undefined;
  return defineTool<Input, typeof setting.state, unknown, { which: z.output<Input>; from: State; to: State }>({
    ...declared(change),
    input: change.input,
    output: setting.state,
    risk: "change",
    holds: "phone",
    needsScreen: (phone) =>
      routeOn(phone) !== undefined || (change.detour?.possible(phone.facts) ? "sometimes" : false),
    async prepare(given, context) {
      const resolved = (await change.resolve?.(given, context)) ?? { input: given };
      if ("question" in resolved) return resolved;
      const { input } = resolved;
      const from = await readSettled(setting, input, context);
      const to = change.wanted(input, from, context.phone.facts);
      const forMs = lastingMs(input);
      const changed = settingFor({ from, to });
      const facts = { from: changed.identity(from), to: changed.identity(to) };
      const alreadySo = facts.from === facts.to;
      const warnings = alreadySo ? [] : warningsOf(changed, change, input, { from, to }, context.phone.facts);
      const preview = { ...previewOf(changed, input, from, to, forMs), warnings, package: change.packageOf?.(input) };
      const key = changed.key(input);
      return {
        preview,
        facts,
        aim: { which: input, from, to },
        action: `${key}=${facts.to}`,
        setting: { key, ...facts, forMs },
        needsScreen: !alreadySo && change.detour?.needed(to, context.phone.facts, from),
      };
    },
    differences({ aim: earlier, facts: were }, { aim, preview, facts }) {
      if (!earlier || !aim) return [];
      if (setting.key(earlier.which) !== setting.key(aim.which)) return [words.another({ target: preview.target })];
      if (isDeepStrictEqual(were, facts)) return [];
      const [before, state] = [settingFor(earlier).label(earlier.from), settingFor(aim).label(aim.from)];
      return [words.moved({ target: preview.target, before, state })];
    },
    async act({ aim, preview }, context) {
      const { phone } = context;
      const { from, to } = known(aim);
      const { identity } = settingFor({ from, to });
      if (identity(from) === identity(to)) {
        const summary = words.already({ target: preview.target, state: setting.label(from) });
        return { outcome: "confirmed", summary, output: from };
      }
      const route = routeOn(phone);
      if (change.detour?.needed(to, phone.facts, from)) await change.detour.go(context, { from, to }, preview.effect);
      else if (route) await route.tap(context, route.controls(to, from), preview);
      else await context.send(preview.effect, () => run(phone, known(change.command)(to, phone.facts)));
    },
    async verify({ aim, preview: { target }, setting: timing }, context) {
      const { which, from, to } = known(aim);
      const { identity, label } = settingFor({ from, to });
      const isWanted = (state: State): boolean => identity(state) === identity(to);
      const inForce = (state: State): boolean | null =>
        change.inForce ? change.inForce(state, context.phone.facts) : true;
      const output = await readSettled(setting, which, context, (now) => isWanted(now) && inForce(now) !== false);
      const state = label(output);
      if (!isWanted(output)) {
        const [summary, excuse] = [words.differs({ target, wanted: label(to), state }), change.excuse?.(output)];
        return { outcome: "failed", summary: excuse ? words.because({ summary, excuse }) : summary, output };
      }
      if (!inForce(output)) return { outcome: "unconfirmed", summary: words.stored({ target, state }), output };
      const duration = timing?.forMs;
      const summary = duration ? words.changedFor({ target, state, duration }) : words.changed({ target, state });
      return { outcome: "confirmed", summary, output };
    },
    undo: ({ aim }) => ({ tool: change.name, input: change.inputFor(known(aim).from) }),
  });
}

/** Throws where the change, or the way back from a timed one, cannot be made on this phone. */
function warningsOf<Input extends z.ZodObject, State>(
  setting: Setting<State, z.output<Input>>,
  { screen, detour, warnings }: Change<Input, State>,
  input: z.output<Input>,
  { from, to }: { from: State; to: State },
  phone: PhoneFacts,
): Message[] {
  const own = warnings?.(to, phone, from) ?? [];
  if (detour?.needed(to, phone, from)) return [...own, detour.warning];
  if (!screen?.needed(phone)) return own;
  const demandWay = (start: State, end: State): void => {
    if (screen.controls(end, start).length > 0) return;
    const values = { target: setting.target(input), before: setting.label(start), state: setting.label(end) };
    throw new Fault("unsupported", words.noWay(values));
  };
  demandWay(from, to);
  if (input.minutes !== undefined) demandWay(to, from);
  return [...own, screen.warning];
}

function known<Part>(part: Part | undefined): Part {
  if (part === undefined) throw new Error("A setting lacks its states or its command");
  return part;
}

function previewOf<State, Which>(
  setting: Setting<State, Which>,
  which: Which,
  from: State,
  to: State,
  duration: number | undefined,
): Preview {
  const [target, before, after] = [setting.target(which), setting.label(from), setting.label(to)];
  const effect = (setting.identity(from) === setting.identity(to) ? words.keep : words.change)({
    target,
    state: after,
  });
  return { target, effect: timed(effect, duration), before, after };
}

/** Reads until the setting is at rest and as awaited, or its time is up. */
async function readSettled<State, Which>(
  setting: Setting<State, Which>,
  which: Which,
  context: ReadContext<Phone>,
  isAwaited: (state: State) => boolean = () => true,
): Promise<State> {
  const read = (): Promise<State | undefined> => setting.read(context.phone, which);
  const state = await poll(
    context,
    setting.settleMs ?? DEFAULT_SETTLE_MS,
    read,
    (now) => now !== undefined && isAwaited(now),
  );
  if (state === undefined) throw new Fault("failed", words.unsettled({ target: setting.target(which) }));
  return state;
}
