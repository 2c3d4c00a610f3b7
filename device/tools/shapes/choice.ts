import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import {
  type Bilingual,
  defineMessages,
  inBoth,
  type Message,
  sentences,
  word,
} from "../../../core/contract/message.ts";
import type { Phrase } from "../../../core/contract/phrases.ts";
import type { Selector } from "../../../core/contract/selector.ts";
import type { Tool } from "../../../core/contract/tool.ts";
import type { Command } from "../../adb/link.ts";
import type { Phone, PhoneFacts } from "../../phones/phone.ts";
import { anyNoun, askingAbout, askingWhetherOn, killing, merelyNaming, type Nouns } from "./phrasing.ts";
import { tooOldFor } from "./read.ts";
import { minutes, type Setting, settingChanger, settingReader } from "./setting.ts";
import type { Pair } from "./switch.ts";
import type { ScreenRoute } from "./through-settings.ts";

const words = defineMessages("choice", {
  which: { en: "Set {target} to {modes:or}?", id: "Atur {target} menjadi {modes:or}?" },
});

interface Choice<Mode extends string> extends Pair {
  /** Each mode's nouns must match its label, which the reader offers as an answer. */
  modes: Record<Mode, { label: Message; nouns: Nouns; description: Bilingual; since?: number }>;
  /** The modes that "turn it on" and "turn it off" mean, if people say so. */
  onOff?: { on: NoInfer<Mode>; off: NoInfer<Mode> };
  example: Nouns;
  /** Other names by which people ask about it, as a pattern. */
  alsoAskedAs?: string;
  read(phone: Phone): Promise<NoInfer<Mode> | undefined>;
  command(mode: Mode, phone: PhoneFacts): Command;
  /** For phones with no command: its way, and the ways to name what to tap there, if one tap will do. */
  screen?: ScreenRoute & { controls(mode: Mode, now: Mode): readonly Selector[] };
  warnings?(mode: Mode, phone: PhoneFacts): Message[];
}

/** The two tools of something that is in one of a few modes. */
export function choiceTools<Mode extends string>(shape: Choice<Mode>): Tool<Phone>[] {
  const { area, target, modes, onOff, example, note, phrases = [], assumes, since, settleMs, screen } = shape;
  const [name, nama, noun] = [word(target, "en"), word(target, "id"), anyNoun(shape.nouns)];
  const asked = shape.alsoAskedAs ? `(${noun}|${shape.alsoAskedAs})` : noun;
  const names = Object.keys(modes) as Mode[];
  const meanings = names.flatMap((each) => [inBoth(`${each}:`, `${each}:`), modes[each].description]);
  const mode = z.enum(names).describe(sentences(...meanings));
  const setting: Setting<{ mode: Mode }> = {
    key: () => area,
    target: () => target,
    state: z.object({ mode }) as z.ZodType<{ mode: Mode }, { mode: Mode }>,
    async read(phone) {
      const found = await shape.read(phone);
      return found && { mode: found };
    },
    identity: (state) => state.mode,
    label: (state) => modes[state.mode].label,
    settleMs,
  };
  const choices = { mode: names.map((value) => ({ value, en: [modes[value].nouns.en], id: [modes[value].nouns.id] })) };
  const ask = { mode: words.which({ target, modes: names.map((each) => modes[each].label) }) };
  const setTo = {
    en: [`<set> ${noun} [[to] {mode}]`, `<on> ${noun} [in|with] {mode} [mode]`],
    id: [`<set> ${noun} <to> {mode}`, `<on> ${noun} mode {mode}`],
  };
  const turning = (verb: "on" | "off"): Phrase => ({
    en: [`<${verb}> ${noun}`, `[turn|switch] ${noun} [back] ${verb}`],
    id: [`${noun} <${verb}>`],
    input: { mode: onOff?.[verb] },
    timed: true,
  });
  return [
    settingReader(setting, {
      name: `${area}_get`,
      description: inBoth(`Tell which mode ${name} is in.`, `Lihat setelan ${nama} saat ini.`),
      input: z.strictObject({}),
      phrases: [
        { ...(onOff ? askingWhetherOn : askingAbout)(asked), example: { en: `check ${name}`, id: `cek ${nama}` } },
        merelyNaming(`${noun} ?`),
      ],
    }),
    settingChanger(setting, {
      name: `${area}_set`,
      description: sentences(
        inBoth(
          `Set the mode of ${name}, for good or for some minutes.`,
          `Atur ${nama}, seterusnya atau selama beberapa menit.`,
        ),
        note,
      ),
      input: z.strictObject({ mode, minutes }),
      phrases: [
        { ...setTo, choices, ask, timed: true, example },
        ...(onOff ? [turning("on"), turning("off"), killing(noun, { mode: onOff.off })] : []),
        ...phrases,
      ],
      assumes,
      since,
      wanted(input, _now, phone) {
        const tooOld = tooOldFor(modes[input.mode as Mode].since, phone);
        if (tooOld) throw new Fault("unsupported", tooOld);
        return { mode: input.mode as Mode };
      },
      command: (state, phone) => shape.command(state.mode, phone),
      screen: screen && { ...screen, controls: (state, now) => screen.controls(state.mode, now.mode) },
      inputFor: (state) => state as never,
      warnings: (state, phone) => shape.warnings?.(state.mode, phone) ?? [],
    }),
  ];
}
