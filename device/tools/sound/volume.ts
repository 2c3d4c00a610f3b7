import { z } from "zod";
import { defineMessages, inBoth } from "../../../core/contract/message.ts";
import { sh } from "../../adb/command.ts";
import type { Command } from "../../adb/link.ts";
import type { PhoneFacts } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";
import { levelAt, levelFields, levelLabel, levelPhrases, levelState, wantedLevel, waysGiven } from "../shapes/level.ts";
import { dumpLines, findField, meaningOf, numberField, unrecognised } from "../shapes/output.ts";
import { askingAbout, merelyNaming } from "../shapes/phrasing.ts";
import { type Setting, settingChanger, settingReader } from "../shapes/setting.ts";

const words = defineMessages("volume", {
  media: { en: "Media volume", id: "Volume media" },
  ring: { en: "Ring volume", id: "Volume dering" },
  alarm: { en: "Alarm volume", id: "Volume alarm" },
  notification: { en: "Notification volume", id: "Volume notifikasi" },
  call: { en: "Call volume", id: "Volume panggilan" },
  system: { en: "System volume", id: "Volume sistem" },
  howLoud: { en: "How loud, from 0 to 100 percent?", id: "Seberapa keras, dari 0 sampai 100 persen?" },
  vibrates: {
    en: "A ring volume of 0 puts the phone on vibrate.",
    id: "Volume dering 0 membuat ponsel beralih ke mode getar.",
  },
  muted: {
    en: "This sound is muted. If Do Not Disturb or the ringer's mode mutes it, the phone may ignore the change.",
    id: "Suara ini sedang dibisukan. Jika penyebabnya Jangan Ganggu atau mode dering, ponsel bisa mengabaikan perubahan ini.",
  },
});

const STREAMS = {
  media: { number: 3, name: "MUSIC", en: ["media|music"], id: ["musik"] },
  ring: { number: 2, name: "RING", en: ["ring|ringer|ringtone"], id: ["[nada] dering"] },
  alarm: { number: 4, name: "ALARM", en: ["alarm|alarms"], id: ["alarm"] },
  notification: { number: 5, name: "NOTIFICATION", en: ["notification|notifications"], id: ["notifikasi"] },
  call: { number: 0, name: "VOICE_CALL", en: ["[in] call"], id: ["panggilan|telepon"] },
  system: { number: 1, name: "SYSTEM", en: ["system"], id: ["sistem"] },
};
type Stream = keyof typeof STREAMS;

const streams = z.enum(Object.keys(STREAMS) as Stream[]).describe(inBoth("Which sound.", "Suara yang mana."));
const stream = streams
  .default("media")
  .describe(inBoth("Which sound. The default is media.", "Suara yang mana. Jika kosong, media."));
const state = levelState.extend({ stream: streams, muted: z.boolean().describe("A muted sound has the level 0.") });
type Volume = z.infer<typeof state>;

export function parseVolume(dump: string, stream: Stream): Volume {
  const heading = `STREAM_${STREAMS[stream].name}`;
  // Volume groups further down reuse the labels, so only this stream's own indented lines count.
  const block = new RegExp(`^- ${heading}(?: \\(.*\\))?:\\r?\\n((?: .*\\r?\\n?)+)`, "m").exec(dump)?.[1];
  if (block === undefined) throw unrecognised(heading, dump);
  const muted = meaningOf({ true: true, false: false }, findField(block, "Muted"), "Muted");
  const range = { min: numberField(block, "Min"), max: numberField(block, "Max") };
  return { ...levelAt(muted ? 0 : levelIn(block), range), stream, muted };
}

function levelIn(block: string): number {
  if (findField(block, "streamVolume") !== undefined) return numberField(block, "streamVolume");
  // Before Android 10 there is only a level for each output. With several in use, Android goes by the speaker's.
  const outputs: string[] = findField(block, "Devices")?.match(/[a-z]\w+/g) ?? [];
  const levels = [...(findField(block, "Current") ?? "").matchAll(/\((\w+)\): (\d+)/g)];
  const levelOf = (output: string | undefined): string | undefined => levels.find(([, name]) => name === output)?.[2];
  const level = levelOf(outputs.includes("speaker") ? "speaker" : outputs[0]) ?? levelOf("default");
  if (level === undefined) throw unrecognised("Current", block);
  return Number(level);
}

export const VOLUME_LINES = "^- (STREAM_|VOLUME GROUP)|^ +(Muted|Min|Max|streamVolume|Current|Devices):";

export function mediaProgram({ apiLevel }: PhoneFacts): Command {
  return apiLevel >= 30 ? sh`cmd media_session` : sh`media`;
}

export function volumeCommand(stream: Stream, options: Command, phone: PhoneFacts): Command {
  return sh`${mediaProgram(phone)} volume --stream ${STREAMS[stream].number} ${options}`;
}

export function setVolume({ stream, level }: Pick<Volume, "stream" | "level">, phone: PhoneFacts): Command {
  return volumeCommand(stream, sh`--set ${level}`, phone);
}

export function volumeKey({ stream }: { stream: Stream }): string {
  return `volume.${stream}`;
}

const volume: Setting<Volume, { stream: Stream }> = {
  key: volumeKey,
  target: (which) => words[which.stream](),
  state,
  read: async (phone, which) => parseVolume(await run(phone, dumpLines("audio", VOLUME_LINES)), which.stream),
  identity: ({ level }) => level,
  label: levelLabel,
};

const NOUN = "([{stream}] (volume|sound)|(volume|suara) [of|for] {stream}|suara|volume suara)";
const choices = { stream: Object.entries(STREAMS).map(([value, { en, id }]) => ({ value, en, id })) };
const asking = askingAbout(NOUN);

export const volumeTools = [
  settingReader(volume, {
    name: "volume_get",
    description: inBoth(
      "Read the volume of media, the ringer, alarms, notifications, calls or system sounds.",
      "Lihat volume media, dering, alarm, notifikasi, panggilan, atau suara sistem.",
    ),
    input: z.strictObject({ stream }),
    phrases: [
      {
        en: [...asking.en, "how loud is (it|phone|{stream})"],
        id: asking.id,
        choices,
        example: { en: "what is the volume?", id: "berapa volumenya?" },
      },
      { ...merelyNaming(NOUN), choices },
    ],
  }),
  settingChanger(volume, {
    name: "volume_set",
    description: inBoth(
      "Set a volume or move it up or down, for good or for some minutes. The phone's nearest step is used.",
      "Atur, naikkan, atau turunkan volume, seterusnya atau selama beberapa menit. Tingkatan terdekat di ponsel yang dipakai.",
    ),
    input: z
      .strictObject({ stream, ...levelFields })
      .refine(
        (input) => waysGiven(input) === 1,
        inBoth("Give one of percent, level and direction", "Isi salah satu dari percent, level, dan direction"),
      ),
    phrases: [
      ...levelPhrases(NOUN, {
        choices,
        ask: words.howLoud(),
        example: { en: "set the volume to 50%", id: "atur volume ke 50%" },
      }),
      {
        en: [`mute [${NOUN}|{stream}]`, "<off> sound", "turn sound off"],
        id: [`bisukan (${NOUN}|{stream})`, "<off> suara [{stream}]"],
        choices,
        input: { percent: 0 },
        timed: true,
      },
      // The phone does not tell what the level was before it went to nought.
      {
        en: [`unmute [${NOUN}|{stream}]`, "<on> sound", "turn sound [back] on"],
        id: ["(<on>|bunyikan) [kembali] suara [{stream}]"],
        choices,
        ask: { percent: words.howLoud() },
      },
      { en: ["[make it] louder"], id: [`(keraskan|kerasin) ${NOUN}`], choices, input: { direction: "up" } },
      { en: ["[make it] quieter"], id: [`(pelankan|pelanin) ${NOUN}`], choices, input: { direction: "down" } },
    ],
    wanted: (input, now) => ({ ...now, ...wantedLevel(input, now) }),
    command: (to: Volume, phone) => setVolume(to, phone),
    inputFor: ({ stream, level }) => ({ stream, level }),
    warnings: ({ stream, level }, _phone, now) => [
      ...(stream === "ring" && level === 0 ? [words.vibrates()] : []),
      ...(now.muted && stream !== "media" ? [words.muted()] : []),
    ],
  }),
];
