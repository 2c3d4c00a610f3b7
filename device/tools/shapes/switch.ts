import { z } from "zod";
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
import {
  anyNoun,
  askingWhetherOn,
  killing,
  merelyNaming,
  type Nouns,
  ON_OFF,
  turningOnOrOff,
  whetherOn,
} from "./phrasing.ts";
import { minutes, type Setting, settingChanger, settingReader } from "./setting.ts";
import type { ScreenRoute } from "./through-settings.ts";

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
  note?: Bilingual;
  /** Further ways to ask for `AREA_set`. */
  phrases?: readonly Phrase[];
  assumes?: readonly string[];
  /** The first API level on which it can be changed, and a switch read. */
  since?: number;
  settleMs?: number;
}

type State<Details> = { enabled: boolean } & Details;

interface Switch<Details> extends Pair {
  /** What else the same read tells, such as whether the phone is charging. */
  details?: { [Name in keyof Details]: z.ZodType<Details[Name]> };
  /** Its name alone, or "show" with it, asks for something else. */
  onlyAskedWhetherOn?: boolean;
  /** Undefined while it is turning on or off. */
  read(phone: Phone): Promise<boolean | undefined | NoInfer<State<Details>>>;
  command?(enabled: boolean, phone: PhoneFacts): Command;
  /** For phones with no command: its way, and the ways to name its switch there. */
  screen?: ScreenRoute & { switches: readonly Selector[] };
  warnings?(enabled: boolean, phone: PhoneFacts, now: State<Details>): Message[];
  /** Whether `read` gives back only what `command` wrote on this phone, which proves nothing. */
  onlyStored?(phone: PhoneFacts): boolean;
  excuse?(now: State<Details>): Message | undefined;
}

/** The two tools of something that is on or off. */
export function switchTools<Details = unknown>(shape: Switch<Details>): Tool<Phone>[] {
  const {
    area,
    target,
    note,
    phrases = [],
    assumes,
    since,
    settleMs,
    screen,
    command,
    onlyAskedWhetherOn: narrow,
  } = shape;
  const [name, nama, noun] = [word(target, "en"), word(target, "id"), anyNoun(shape.nouns)];
  const setting: Setting<State<Details>> = {
    key: () => area,
    target: () => target,
    state: z.object({ enabled: z.boolean().describe(`Whether ${name} is on.`), ...shape.details }) as never,
    async read(phone) {
      const found = await shape.read(phone);
      return typeof found === "boolean" ? ({ enabled: found } as State<Details>) : found;
    },
    identity: ({ enabled }) => enabled,
    label: ({ enabled }) => (enabled ? words.on() : words.off()),
    settleMs,
  };
  return [
    settingReader(setting, {
      name: `${area}_get`,
      description: inBoth(`Tell whether ${name} is on.`, `Lihat apakah ${nama} aktif.`),
      input: z.strictObject({}),
      since,
      phrases: [
        {
          ...(narrow ? whetherOn : askingWhetherOn)(noun),
          example: { en: `is ${name} on?`, id: `apakah ${nama} aktif?` },
        },
        ...(narrow ? [] : [merelyNaming(noun)]),
      ],
    }),
    settingChanger(setting, {
      name: `${area}_set`,
      description: sentences(
        inBoth(
          `Turn ${name} on or off, for good or for some minutes.`,
          `Nyalakan atau matikan ${nama}, seterusnya atau selama beberapa menit.`,
        ),
        note,
      ),
      input: z.strictObject({
        enabled: z
          .boolean()
          .describe(inBoth("True turns it on, and false off.", "“Ya” menyalakan, dan “Tidak” mematikan.")),
        minutes,
      }),
      phrases: [
        {
          ...turningOnOrOff(noun),
          choices: { enabled: ON_OFF },
          timed: true,
          ask: { enabled: words.which({ target }) },
          example: { en: `turn on ${name}`, id: `nyalakan ${nama}` },
        },
        killing(noun, { enabled: false }),
        ...phrases,
      ],
      assumes,
      since,
      wanted: ({ enabled }, now) => ({ ...now, enabled }),
      command: command && (({ enabled }, phone) => command(enabled, phone)),
      screen: screen && {
        ...screen,
        controls: ({ enabled }) => screen.switches.map((selector) => ({ ...selector, checked: !enabled })),
      },
      inputFor: ({ enabled }) => ({ enabled }),
      warnings: ({ enabled }, phone, now) => shape.warnings?.(enabled, phone, now) ?? [],
      excuse: shape.excuse,
      inForce: (_state, phone) => (shape.onlyStored?.(phone) ? null : true),
    }),
  ];
}
