import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { chain, sh } from "../../adb/command.ts";
import type { Command } from "../../adb/link.ts";

const words = defineMessages("output", {
  unrecognised: {
    en: "The phone's answer was not recognised: it should show {wanted}, and begins “{start}”.",
    id: "Jawaban ponsel tidak dikenali: seharusnya memuat {wanted}, tetapi diawali “{start}”.",
  },
  empty: {
    en: "The phone's answer was not recognised: it does not show {wanted}.",
    id: "Jawaban ponsel tidak dikenali: tidak memuat {wanted}.",
  },
});

const SHOWN_CHARACTERS = 120;

/** `wanted` is Android's own name for what is missing, such as `mZenMode`. */
export function unrecognised(wanted: string, output: string): Fault {
  const start = output.trim().slice(0, SHOWN_CHARACTERS).replace(/\s+/g, " ");
  return new Fault("failed", start ? words.unrecognised({ wanted, start }) : words.empty({ wanted }));
}

/** The lines of a service's dump that match an extended regular expression, since a dump can run to megabytes. */
export function dumpLines(service: string | readonly string[], pattern: string): Command {
  return sh`dumpsys ${service} | grep -E ${`${pattern}|^Permission Denial`} || true`;
}

/** The value on the first line that reads `KEY: value` or `KEY=value`. The whole key must match. */
export function findField(output: string, key: string): string | undefined {
  for (const line of output.split("\n")) {
    const text = line.trim();
    if (text.startsWith(`${key}:`) || text.startsWith(`${key}=`)) return text.slice(key.length + 1).trim();
  }
  return undefined;
}

export function numberField(output: string, key: string): number {
  const value = findField(output, key) ?? "";
  if (!/^-?\d+(\.\d+)?$/.test(value)) throw unrecognised(key, output);
  return Number(value);
}

/** What a table makes of one of Android's words. A word that it lacks is a fault. */
export function meaningOf<Value>(table: Record<string, Value>, word: string | undefined, wanted: string): Value {
  if (word === undefined || !Object.hasOwn(table, word)) throw unrecognised(wanted, word ?? "");
  return table[word] as Value;
}

export type Namespace = "system" | "secure" | "global";

/** Prints each setting as `key=value` for `findField`; one that is not set reads `null`. */
export function getSettings(namespace: Namespace, ...keys: string[]): Command {
  const commands = keys.map((key) => sh`printf ${`${key}=`} && settings get ${namespace} ${key}`);
  return chain(commands);
}

/** Writes the settings in order, and stops at the first that is refused. */
export function putSettings(namespace: Namespace, values: Record<string, string | number>): Command {
  const commands = Object.entries(values).map(([key, value]) => sh`settings put ${namespace} ${key} ${value}`);
  return chain(commands);
}
