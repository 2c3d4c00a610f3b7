import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages, type Message } from "../../../core/contract/message.ts";
import { type ActContext, INCIDENTAL, type Preview } from "../../../core/contract/tool.ts";
import { sh } from "../../adb/command.ts";
import type { Command } from "../../adb/link.ts";
import type { Phone } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";
import { Sweeper } from "../shapes/sweeper.ts";
import { announce, type Entry, exists, inspect, SLOW, sizeOf } from "./entries.ts";
import { changeable, phonePath } from "./paths.ts";

const words = defineMessages("place", {
  taken: {
    en: "{path} already exists. Give another name, or ask to overwrite it.",
    id: "{path} sudah ada. Berikan nama lain, atau minta untuk menimpanya.",
  },
  appeared: { en: "{path} has appeared meanwhile.", id: "{path} baru saja muncul." },
  replaces: {
    en: "It replaces a file, which cannot be brought back.",
    id: "Ini menimpa berkas yang tidak dapat dikembalikan.",
  },
  sized: { en: "{path} ({size})", id: "{path} ({size})" },
  fill: { en: "Copy the data to a temporary file on the phone", id: "Salin data ke berkas sementara di ponsel" },
});

export interface Place {
  path: string;
  /** The file that will be lost. */
  replaces: { bytes: number; modifiedMs: number } | null;
}

export function sized(path: string, bytes: number): Message {
  return words.sized({ path, size: sizeOf(bytes) });
}

/** Refuses a name that is taken, unless it is a file's and may be overwritten. */
export function placeAt(path: string, found: Place["replaces"] | undefined, overwrite: boolean): Place {
  if (found && !overwrite) throw new Fault("refused", words.taken({ path }));
  return { path, replaces: found ? { bytes: found.bytes, modifiedMs: found.modifiedMs } : null };
}

/** Where something called `name` goes when it is sent to `to`: into it if that is a folder, or ends with a slash. */
export async function findPlace(
  phone: Phone,
  { to, overwrite }: { to: string; overwrite: boolean },
  name: string,
  ...others: string[]
): Promise<[Place, ...(Entry | undefined)[]]> {
  const [path, inner] = [phonePath(to), posix.join(phonePath(to), name)];
  const [there, inside, ...rest] = await inspect(phone, path, inner, ...others);
  const [target, found] = there?.kind === "folder" || (!there && to.endsWith("/")) ? [inner, inside] : [path, there];
  return [placeAt(changeable(target), found, overwrite && found?.kind === "file"), ...rest];
}

/** What a card adds when a file would be lost. */
export function replacing({ path, replaces }: Place): Partial<Preview> {
  return replaces ? { risk: "destructive", reason: words.replaces(), before: sized(path, replaces.bytes) } : {};
}

/** Runs a command that takes the place, after a last look on the phone that nothing is lost by it. */
async function takePlace(phone: Phone, { path, replaces }: Place, command: Command): Promise<string> {
  const blocked = replaces ? sh`[ -d ${path} ]` : exists(path);
  const said = await run(phone, sh`if ${blocked}; then echo taken; else ${command}; fi`, SLOW);
  if (said === "taken\n") throw new Fault("stale", words.appeared({ path }));
  return said;
}

export async function moveInto(phone: Phone, from: string, place: Place): Promise<void> {
  const { path } = place;
  await takePlace(
    phone,
    place,
    sh`mkdir -p ${posix.dirname(path)} && mv -f ${from} ${path} && ${announce(from, path)}`,
  );
}

/**
 * Fills a hidden file beside the place and then renames it, so that no part of a file is ever under its name.
 * Gives what `then` prints.
 */
export async function placeWhole(
  { phone, send }: ActContext<Phone>,
  place: Place,
  effect: Message,
  fill: (temporary: string) => Promise<unknown>,
  then = sh`true`,
): Promise<string> {
  const temporary = posix.join(posix.dirname(place.path), `.antrean-${randomUUID()}.partial`);
  try {
    await send(words.fill(), () => fill(temporary), INCIDENTAL);
    const rename = sh`mv -f ${temporary} ${place.path} && ${announce(place.path)} && ${then}`;
    return await send(effect, () => takePlace(phone, place, rename));
  } catch (error) {
    await phone.service(Sweeper).sweep(sh`rm -f ${temporary}`);
    throw error;
  }
}
