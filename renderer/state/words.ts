import { type Language, type Message, word } from "../../core/wording/message.ts";
import { savedText, useStore } from "./store.ts";

/** A copy of the host's setting, so that the page can speak before the host does. */
export const savedLanguage = savedText("language");

type Table = Record<string, (values: never) => Message>;
export type Words<Source extends Table> = { [Name in keyof Source]: (...values: Parameters<Source[Name]>) => string };

function language(): Language {
  return savedLanguage.get() === "id" ? "id" : "en";
}

export function say(message: Message): string {
  return word(message, language());
}

export function useLanguage(): Language {
  useStore(savedLanguage);
  return language();
}

const worded = new WeakMap<Table, unknown>();

/** A table of messages as functions that give text, in the language of the settings. */
export function useWords<Source extends Table>(table: Source): Words<Source> {
  useLanguage();
  if (!worded.has(table)) {
    const entries = Object.entries(table).map(([name, build]) => [name, (values: never) => say(build(values))]);
    worded.set(table, Object.fromEntries(entries));
  }
  return worded.get(table) as Words<Source>;
}
