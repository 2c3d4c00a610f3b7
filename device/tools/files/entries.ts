import { randomUUID } from "node:crypto";
import { z } from "zod";
import { Fault, isFault } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { chain, sh } from "../../adb/command.ts";
import type { Command } from "../../adb/link.ts";
import { isTooLongForSync } from "../../adb/sync.ts";
import type { Phone } from "../../phones/phone.ts";
import { refusalIn, run } from "../../phones/refusal.ts";
import { encode } from "../intents.ts";
import { unrecognised } from "../shapes/output.ts";
import { excerpt } from "../shapes/page.ts";
import { localTime, PHONE_TIME, parsePhoneTime } from "../when.ts";

const words = defineMessages("entries", {
  missing: {
    en: "There is no {path} on the phone, or adb may not see it.",
    id: "Tidak ada {path} di ponsel, atau adb tidak boleh melihatnya.",
  },
  notAFile: { en: "{path} is not an ordinary file.", id: "{path} bukan berkas biasa." },
  failed: { en: "The phone could not look there: {detail}", id: "Ponsel tidak dapat melihat ke sana: {detail}" },
});

/** For work that grows with the files. */
export const SLOW = { timeoutMs: 3_600_000 };

const KINDS = new Map<number, Entry["kind"]>([
  [0o04, "folder"],
  [0o10, "file"],
  [0o12, "link"],
]);

function kindOf(mode: number): Entry["kind"] {
  return KINDS.get(mode >> 12) ?? "other";
}

export interface Entry {
  path: string;
  kind: "file" | "folder" | "link" | "other";
  bytes: number;
  modifiedMs: number;
}

export const fileSchema = z.object({
  path: z.string(),
  kind: z.enum(["file", "folder", "link", "other"]),
  bytes: z.number().nullable().describe("Null for anything but a file."),
  modified: z.string().describe("On the phone's clock."),
});

export function fileOf({ path, kind, bytes, modifiedMs }: Entry, zone: string): z.infer<typeof fileSchema> {
  return { path, kind, bytes: kind === "file" ? bytes : null, modified: localTime(modifiedMs, zone) };
}

export function sizeOf(bytes: number): string {
  const step = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), 4);
  return `${Number((bytes / 1000 ** step).toPrecision(3))} ${["B", "kB", "MB", "GB", "TB"][step]}`;
}

export interface Survey {
  entries: Entry[];
  zone: string;
  /** Some folders were closed to adb, as other apps' are. */
  incomplete: boolean;
}

/** Runs a script in which `stat` describes entries. A name can hold anything, but not a word that is new each time. */
async function survey(phone: Phone, script: (stat: Command) => Command): Promise<Survey> {
  const mark = randomUUID().slice(-12);
  const result = await phone.adb.shell(sh`${PHONE_TIME}; ${script(sh`stat -c ${`${mark} %f %s %Y %n`}`)}`, SLOW);
  const complaints = result.stderr.split("\n").filter(Boolean);
  const isClosed = (line: string): boolean => /(Permission denied|No such file or directory)$/.test(line);
  const other = complaints.find((line) => !isClosed(line));
  if (other !== undefined) {
    throw (
      refusalIn({ ...result, stdout: "" }, phone.facts) ?? new Fault("failed", words.failed({ detail: excerpt(other) }))
    );
  }
  const [time = "", ...records] = result.stdout.split(`${mark} `);
  if (time.trim().split("\n").length !== 2) throw unrecognised("stat", time);
  const entries = records.map((record): Entry => {
    const [, mode, bytes, seconds, path] = /^([\da-f]+) (\d+) (-?\d+) (\/.*)\n$/s.exec(record) ?? [];
    if (!mode || !path) throw unrecognised("stat", record);
    return {
      path: path.replace(/\/\/+/g, "/").replace(/(?<=.)\/$/s, ""),
      kind: kindOf(Number.parseInt(mode, 16)),
      bytes: Number(bytes),
      modifiedMs: Number(seconds) * 1000,
    };
  });
  return { entries, zone: parsePhoneTime(time).timeZoneId, incomplete: complaints.length > 0 };
}

export function exists(path: string): Command {
  return sh`{ [ -e ${path} ] || [ -L ${path} ]; }`;
}

/** What is at each path, in one round trip. A link to a folder, as /sdcard is, counts as the folder. */
export async function inspect(phone: Phone, ...paths: string[]): Promise<(Entry | undefined)[]> {
  if (paths.some(isTooLongForSync)) return Promise.all(paths.map((path) => inspectByShell(phone, path)));
  const stats = await phone.adb.stat(paths);
  return paths.map((path, at) => {
    const { own, followed } = stats[at] ?? {};
    const found = followed && kindOf(followed.mode) === "folder" ? followed : own;
    return found && { path, kind: kindOf(found.mode), bytes: found.bytes, modifiedMs: found.modifiedMs };
  });
}

function inspectByShell(phone: Phone, path: string): Promise<Entry | undefined> {
  return walk(phone, path, ["-maxdepth", "0"]).then(
    ({ top }) => top,
    (error) => (isFault(error, "not_found") ? undefined : Promise.reject(error)),
  );
}

/** The entry at `path`, and what `find` gives beneath it under these conditions. */
export async function walk(phone: Phone, path: string, conditions: string[] = []): Promise<Survey & { top: Entry }> {
  const found = await survey(phone, (stat) => {
    const folder = sh`${stat} ${`${path}/`}; find ${`${path}/`} -mindepth 1 ${conditions} -exec ${stat} {} +`;
    return sh`if [ -d ${path} ]; then ${folder}; elif ${exists(path)}; then ${stat} ${path}; fi`;
  });
  const [top, ...entries] = found.entries;
  return { ...found, entries, top: present(top, path) };
}

export function present(entry: Entry | undefined, path: string): Entry {
  if (!entry) throw new Fault("not_found", words.missing({ path }));
  return entry;
}

export function presentFile(entry: Entry | undefined, path: string): Entry {
  const found = present(entry, path);
  if (found.kind !== "file") throw new Fault("usage", words.notAFile({ path }));
  return found;
}

/** The SHA-256 of each file, or null where there is none. The name that follows it could span lines, and is cut off. */
export async function digests(phone: Phone, ...paths: string[]): Promise<(string | null)[]> {
  const lines = (await run(phone, chain(paths.map(digestCommand)), SLOW)).split("\n");
  return paths.map((_, at) => digestIn(lines[at] ?? ""));
}

export function digestCommand(path: string): Command {
  return sh`if [ -f ${path} ]; then sha256sum ${path} | sed -n '1s/ .*//p'; else echo none; fi`;
}

export function digestIn(line: string): string | null {
  const digest = /^(none\b|[\da-f]{64})/.exec(line)?.[1];
  if (!digest) throw unrecognised("sha256sum", line);
  return digest === "none" ? null : digest;
}

/** Tells the gallery and the other apps. Before Android 11 nothing else does; its failure changes no file. */
export function announce(...paths: string[]): Command {
  const scans = paths.map((path) => {
    const uri = `file://${path.split("/").map(encode).join("/")}`;
    return sh`am broadcast -a android.intent.action.MEDIA_SCANNER_SCAN_FILE -d ${uri} >/dev/null 2>&1`;
  });
  return sh`{ ${chain(scans, ";")}; true; }`;
}
