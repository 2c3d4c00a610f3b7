import { z } from "zod";
import { defineMessages, type Message, word } from "../../../core/contract/message.ts";
import type { Phrase } from "../../../core/contract/phrases.ts";
import type { Selector } from "../../../core/contract/selector.ts";
import type { Tool } from "../../../core/contract/tool.ts";
import type { Command } from "../../adb/link.ts";
import type { Phone, PhoneFacts } from "../../phones/phone.ts";
import { anyNoun, askingWhetherOn, merelyNaming, type Nouns, ON_OFF, turningOnOrOff } from "./phrasing.ts";
import { minutes, type Setting, settingChanger, settingReader } from "./setting.ts";
import type { SettingsPage } from "./through-settings.ts";

const words = defineMessages("switch", {
  on: { en: "on", id: "aktif" },
  off: { en: "off", id: "nonaktif" },
  which: { en: "Turn {target} on or off?", id: "Nyalakan atau matikan {target}?" },
});

/** What the shapes that give a pair of tools have in common. */
export interface Pair {
  /** The tools are `AREA_get` and `AREA_set`. */
  area: string;
  target: Message;
  /** They must match the target's own words, from which the examples are made. */
  nouns: Nouns;
  /** A sentence more for the description of `AREA_set`. */
  note?: string;
  /** Further ways to ask for `AREA_set`. */
  phrases?: readonly Phrase[];
  assumes?: readonly string[];
  /** The first API level on which it can be changed. */
  since?: number;
  settleMs?: number;
}

interface Switch extends Pair {
  /** Undefined while it is turning on or off. */
  read(phone: Phone): Promise<boolean | undefined>;
  command(enabled: boolean, phone: PhoneFacts): Command;
  /** For phones with no command: its page, and the ways to name its switch there. */
  settings?: SettingsPage & { switches: readonly Selector[] };
  warnings?(enabled: boolean, phone: PhoneFacts): Message[];
}

/** The two tools of something that is on or off. */
export function switchTools(shape: Switch): Tool<Phone>[] {
  const { area, target, note = "", phrases = [], assumes, since, settleMs, settings } = shape;
  const [name, nama, noun] = [word(target, "en"), word(target, "id"), anyNoun(shape.nouns)];
  const setting: Setting<{ enabled: boolean }> = {
    key: () => area,
    target: () => target,
    state: z.object({ enabled: z.boolean().describe(`Whether ${name} is on.`) }),
    async read(phone) {
      const enabled = await shape.read(phone);
      return enabled === undefined ? undefined : { enabled };
    },
    identity: ({ enabled }) => enabled,
    label: ({ enabled }) => (enabled ? words.on() : words.off()),
    settleMs,
  };
  return [
    settingReader(setting, {
      name: `${area}_get`,
      description: `Tell whether ${name} is on.`,
      input: z.strictObject({}),
      phrases: [
        { ...askingWhetherOn(noun), example: { en: `is ${name} on?`, id: `apakah ${nama} aktif?` } },
        merelyNaming(noun),
      ],
    }),
    settingChanger(setting, {
      name: `${area}_set`,
      description: `Turn ${name} on or off, for good or for some minutes. ${note}`.trim(),
      input: z.strictObject({ enabled: z.boolean().describe("True turns it on, and false off."), minutes }),
      phrases: [
        {
          ...turningOnOrOff(noun),
          choices: { enabled: ON_OFF },
          timed: true,
          ask: { enabled: words.which({ target }) },
          example: { en: `turn on ${name}`, id: `nyalakan ${nama}` },
        },
        ...phrases,
      ],
      assumes,
      since,
      wanted: ({ enabled }) => ({ enabled }),
      command: ({ enabled }, phone) => shape.command(enabled, phone),
      settings: settings && {
        ...settings,
        controls: ({ enabled }) => settings.switches.map((selector) => ({ ...selector, checked: !enabled })),
      },
      inputFor: (state) => state,
      warnings: ({ enabled }, phone) => shape.warnings?.(enabled, phone) ?? [],
    }),
  ];
}
