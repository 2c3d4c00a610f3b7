import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages, inBoth } from "../../../core/contract/message.ts";
import { sh } from "../../adb/command.ts";
import type { Phone, PhoneFacts } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";
import { dumpLines, meaningOf } from "../shapes/output.ts";
import { askingAbout } from "../shapes/phrasing.ts";
import { minutes, type Setting, settingChanger, settingReader } from "../shapes/setting.ts";
import { parseVolume, setVolume, VOLUME_LINES, volumeKey } from "./volume.ts";
import { panelWarning, pressRinger } from "./volume-panel.ts";

const words = defineMessages("ringer", {
  target: { en: "Ringer mode", id: "Mode dering" },
  normal: { en: "normal", id: "normal" },
  aloud: { en: "normal (volume {level} of {max})", id: "normal (volume {level} dari {max})" },
  vibrate: { en: "vibrate", id: "getar" },
  silent: { en: "silent", id: "senyap" },
  which: { en: "Ring, vibrate or silent?", id: "Dering, getar, atau senyap?" },
  noSilence: {
    en: "Android 8 has neither a command nor a button that makes the ringer silent, now or at the end of a set time. Use vibrate, or Do Not Disturb.",
    id: "Android 8 tidak memiliki perintah maupun tombol untuk membuat dering senyap, sekarang maupun saat waktunya habis. Gunakan getar atau Jangan Ganggu.",
  },
  held: {
    en: "Do Not Disturb may be keeping it silent. Turn that off first.",
    id: "Mungkin Jangan Ganggu yang membuatnya tetap senyap. Matikan itu dahulu.",
  },
});

const mode = z
  .enum(["normal", "vibrate", "silent"])
  .describe(
    inBoth(
      "Whether calls ring aloud, only vibrate, or do neither.",
      "Apakah panggilan berdering, hanya bergetar, atau senyap.",
    ),
  );
const state = z.object({
  mode,
  level: z.number().describe("The ring volume, in the phone's own steps."),
  max: z.number(),
  canSilence: z.boolean().describe("Whether this Android has a command for the mode silent."),
});
type Ringer = z.infer<typeof state>;

export function parseRinger(output: string): Ringer {
  const modes = { NORMAL: "normal", VIBRATE: "vibrate", SILENT: "silent" } as const;
  const mode = meaningOf(modes, /^- mode \(internal\) = (\w+)/m.exec(output)?.[1], "mode (internal)");
  const { level, max } = parseVolume(output, "ring");
  return { mode, level, max, canSilence: output.includes("set-ringer-mode") };
}

async function readRinger(phone: Phone): Promise<Ringer> {
  // An unknown verb of `cmd audio` succeeds in silence, so only its help tells whether there is a command.
  const probe = sh`cmd audio 2>/dev/null | grep set-ringer-mode || true`;
  return parseRinger(await run(phone, sh`${dumpLines("audio", `${VOLUME_LINES}|^- mode `)}; ${probe}`));
}

const PANEL_SINCE = 28;
const COMMAND_SURELY_SINCE = 36;

/** No volume reaches silent, and Android may refuse one that leaves it. */
function needsPanel(to: Ringer, { apiLevel }: PhoneFacts, from: Ringer): boolean {
  return apiLevel >= PANEL_SINCE && !from.canSilence && [to.mode, from.mode].includes("silent");
}

const ringer: Setting<Ringer> = {
  key: () => "ringer",
  target: words.target,
  state,
  read: readRinger,
  identity: ({ mode }) => mode,
  label: ({ mode }) => words[mode](),
};

/** From normal to normal only the ring volume changes, and it shares its timed restore with `volume_set`. */
const ringVolume: Pick<Setting<Ringer>, "key" | "identity" | "label"> = {
  key: () => volumeKey({ stream: "ring" }),
  identity: ({ level }) => level,
  label: ({ level, max }) => words.aloud({ level, max }),
};

const NOUN = "((ringer|sound|ring) mode|ringer|mode (dering|suara))";
const asking = askingAbout(NOUN);
const QUIET = [
  { value: "vibrate", en: ["(vibrate|vibration) [only] [mode]"], id: ["[mode] getar [saja]"] },
  { value: "silent", en: ["silent [mode]"], id: ["[mode] (senyap|hening|diam)"] },
];
const choices = { mode: [...QUIET, { value: "normal", en: ["normal|ring|loud"], id: ["normal|dering|bunyi"] }] };
const ANY_QUIET = "((vibrate|silent) [mode]|[mode] (getar|senyap|hening))";

export const ringerTools = [
  settingReader(ringer, {
    name: "ringer_get",
    description: inBoth(
      "Tell whether the phone rings aloud, vibrates or is silent.",
      "Lihat apakah ponsel berdering, bergetar, atau senyap.",
    ),
    input: z.strictObject({}),
    phrases: [
      {
        en: [...asking.en, `is (it|phone) [on|in] ${ANY_QUIET}`, `is ${ANY_QUIET} on`],
        id: [...asking.id, `apakah (hp|ponsel) [sedang|dalam|lagi] ${ANY_QUIET}`],
        example: { en: "is the phone on silent?", id: "cek mode dering" },
      },
    ],
  }),
  settingChanger(ringer, {
    name: "ringer_set",
    description: inBoth(
      "Make the phone ring aloud, vibrate or be silent, for good or for some minutes. " +
        "Where Android has no command for silent, it goes in and out of that through the volume panel, on the screen.",
      "Buat ponsel berdering, bergetar, atau senyap, seterusnya atau selama beberapa menit. Jika Android tidak memiliki perintah untuk senyap, mode itu diatur lewat panel volume di layar.",
    ),
    input: z.strictObject({
      mode,
      level: z
        .int()
        .min(1)
        .optional()
        .describe(
          inBoth(
            "With normal: the ring volume, in the phone's own steps.",
            "Bersama normal: volume dering, menurut tingkatan ponsel.",
          ),
        ),
      minutes,
    }),
    assumes: [
      "Where Android has no command for the mode, a ring volume of 0 means vibrate, and any other normal.",
      "The maker's volume panel has the ringer button of Android's own, which came with Android 9.",
    ],
    phrases: [
      {
        en: [`<set> ${NOUN} [[to] {mode}]`],
        id: [`<set> ${NOUN} <to> {mode}`],
        choices,
        ask: { mode: words.which() },
        timed: true,
      },
      {
        en: ["(<on>|(<set>|go) [phone|it] (on|to|in|into)) {mode}", "[turn|switch] {mode} on"],
        id: ["(<on>|pasang|(<set>|pindah) [hp|ponsel] <to>) {mode}"],
        choices: { mode: QUIET },
        timed: true,
        example: { en: "put the phone on vibrate for an hour", id: "aktifkan mode getar selama satu jam" },
      },
      { en: ["(vibrate|vibration) mode"], id: ["mode getar"], input: { mode: "vibrate" }, timed: true, alone: true },
      {
        en: ["silent mode", "(silence|mute) phone"],
        id: ["mode senyap", "(senyapkan|silent|silentkan|bisukan) (hp|ponsel)"],
        input: { mode: "silent" },
        timed: true,
        alone: true,
      },
      {
        en: [
          `<off> ${ANY_QUIET}`,
          `turn ${ANY_QUIET} off`,
          `take (phone|it) off ${ANY_QUIET}`,
          "<on> ringer",
          "unmute phone",
        ],
        id: ["<on> dering"],
        input: { mode: "normal" },
        timed: true,
      },
    ],
    wanted({ mode, level, minutes }, now, phone) {
      if (mode === now.mode && level === undefined) return now;
      const needsSilence = mode !== now.mode && (mode === "silent" || (now.mode === "silent" && minutes !== undefined));
      if (needsSilence && phone.apiLevel < PANEL_SINCE) throw new Fault("unsupported", words.noSilence());
      // Android does not show the level from before it went quiet, and its own command and panel bring that back.
      const returns = now.canSilence || needsPanel({ ...now, mode }, phone, now);
      const aloud = Math.min(level ?? (returns ? 0 : Math.ceil(now.max / 2)), now.max);
      return { ...now, mode, level: mode === "normal" ? aloud : 0 };
    },
    finer: (from, to) =>
      from.mode === "normal" && to.mode === "normal" && from.level !== to.level ? ringVolume : undefined,
    command({ mode, level, canSilence }, phone) {
      const byVolume = setVolume({ stream: "ring", level }, phone);
      if (!canSilence) return byVolume;
      const direct = sh`cmd audio set-ringer-mode ${mode.toUpperCase()}`;
      return level > 0 ? sh`${direct} && ${byVolume}` : direct;
    },
    detour: {
      possible: ({ apiLevel }) => apiLevel >= PANEL_SINCE && apiLevel < COMMAND_SURELY_SINCE,
      needed: needsPanel,
      warning: panelWarning(),
      async go(context, { from, to: { mode, level } }, effect) {
        const { phone, send } = context;
        await pressRinger(context, { from: from.mode, to: mode, effect }, async () => (await readRinger(phone)).mode);
        if (level > 0) await send(effect, () => run(phone, setVolume({ stream: "ring", level }, phone.facts)));
      },
    },
    inputFor: ({ mode, level }) => (level > 0 ? { mode, level } : { mode }),
    excuse: ({ mode }) => (mode === "silent" ? words.held() : undefined),
  }),
];
