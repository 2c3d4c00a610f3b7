import type { Language } from "../../../core/contract/message.ts";
import type { Patterns, Phrase } from "../../../core/contract/phrases.ts";

/** What people call a thing, as one pattern a language: `{ en: "wifi|wlan", id: "wifi" }`. */
export type Nouns = Record<Language, string>;

/** People mix the languages ("matikan airplane mode"), so either noun goes with either verb. */
export function anyNoun({ en, id }: Nouns): string {
  return `(${en}|${id})`;
}

/** The ways to ask what state a thing is in. */
export function askingAbout(noun: string): Patterns {
  return {
    en: [
      `<show> [current] ${noun} [status|state|level|setting] [set to|at|like]`,
      `<show> [current] (status|state|level) of ${noun}`,
      `${noun} (status|state|level)`,
    ],
    id: [
      `<show> [status|kondisi|level|tingkat] ${noun}`,
      `(status|kondisi|level|tingkat) ${noun}`,
      `${noun} [sekarang] (berapa [persen]|bagaimana|gimana)`,
    ],
  };
}

/** A bare noun asks about the thing, and does so only as a whole request. */
export function merelyNaming(noun: string): Phrase {
  return { en: [noun], id: [], alone: true };
}

/** The same as `askingAbout`, and the ways to ask whether it is on. */
export function askingWhetherOn(noun: string): Patterns {
  const [about, whether] = [askingAbout(noun), whetherOn(noun)];
  return { en: [...about.en, ...whether.en], id: [...about.id, ...whether.id] };
}

export function whetherOn(noun: string): Patterns {
  const on = "[still|currently|already] [turned|switched] (on|off|enabled|disabled|active) [or (on|off|not)]";
  const nyala = "[sedang|sudah|udah|masih|lagi] (nyala|menyala|hidup|aktif|mati|nonaktif)";
  const orNot = "[[atau|apa] (nyala|mati|tidak|nggak|gak|ga|belum)]";
  return {
    en: [`(is|are|do i have) ${noun} ${on}`, `${noun} [is] ${on} ?`, `<show> (if|whether) ${noun} (is|are) ${on}`],
    id: [`[[<show>] (apakah|apa)|cek] ${noun} ${nyala} ${orNot}`, `(apakah|apa) ${noun} (on|off)`],
  };
}

/** The ways to turn a thing on or off. `{enabled}` needs `ON_OFF` among the phrase's choices. */
export function turningOnOrOff(noun: string): Patterns {
  return {
    en: [`{enabled:switch} ${noun}`, `<set> ${noun} [[to] {enabled:state}]`, `${noun} {enabled}`, `toggle ${noun}`],
    id: [`{enabled:switch} [kembali] ${noun}`, `<set> ${noun} <to> {enabled:state}`, `${noun} {enabled:switch}`],
  };
}

/** "Kill" also stops an app of any name, so a setting's own name has to claim it. `input` turns the thing off. */
export function killing(noun: string, input: Phrase["input"]): Phrase {
  return { en: [`kill ${noun}`], id: [], input, timed: true };
}

/** After a bare noun, only these give an order: "wifi mati" tells or asks. */
export const ON_OFF = [
  { value: true, en: ["on"], id: ["dinyalakan|dihidupkan|diaktifkan"] },
  { value: false, en: ["off"], id: ["dimatikan|dinonaktifkan"] },
];
