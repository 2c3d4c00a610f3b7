import { z } from "zod";
import { Fault } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";
import { sh } from "../adb/command.ts";
import type { AdbLink } from "../adb/link.ts";

const words = defineMessages("identity", {
  starting: { en: "The phone {serial} is still starting.", id: "Ponsel {serial} masih dalam proses menyala." },
  notAndroid: {
    en: "{serial} answers adb, but does not say which Android it runs.",
    id: "{serial} menjawab adb, tetapi tidak menyebutkan versi Android-nya.",
  },
});

export const hardwareSchema = z.object({
  /** `ro.serialno`, which cheap phones and emulators share. */
  serialNumber: z.string(),
  /** Made at the first boot, so it tells such twins apart. Empty where it cannot be read. */
  androidId: z.string(),
  facts: z.object({
    apiLevel: z.number(),
    release: z.string(),
    manufacturer: z.string(),
    model: z.string(),
    user: z.number(),
    virtual: z.boolean(),
  }),
});
export type Hardware = z.infer<typeof hardwareSchema>;

export interface Identity extends Hardware {
  /** The same by every route until the phone restarts. Empty where it cannot be read. */
  bootId: string;
}

const IDENTIFY_MS = 10_000;
const BOOT_ID = sh`cat /proc/sys/kernel/random/boot_id`;

export function parseProperties(text: string): Map<string, string> {
  const rows = text.matchAll(/^\[([^\]\n]+)\]: \[(.*)\]\r*$/gm);
  return new Map(Array.from(rows, ([, key = "", value = ""]) => [key, value]));
}

export async function identify(link: AdbLink): Promise<Identity> {
  const options = { timeoutMs: IDENTIFY_MS };
  const [dump, user, androidId, bootId] = await Promise.all([
    link.shell(sh`getprop`, options),
    currentUser(link),
    link.shell(sh`settings get --user 0 secure android_id`, options),
    readBootId(link, IDENTIFY_MS),
  ]);
  const properties = parseProperties(dump.stdout);
  const property = (key: string): string => properties.get(key)?.trim() ?? "";
  const apiLevel = Number(property("ro.build.version.sdk"));
  if (!apiLevel) throw new Fault("unsupported", words.notAndroid({ serial: link.serial }));
  // adbd answers long before Android's services do.
  if (user === undefined && property("sys.boot_completed") !== "1") {
    throw new Fault("offline", words.starting({ serial: link.serial }));
  }
  return {
    serialNumber: property("ro.serialno") || property("ro.boot.serialno"),
    androidId: /^[\da-f]+$/.exec(androidId.stdout.trim())?.[0] ?? "",
    bootId,
    facts: {
      apiLevel,
      release: property("ro.build.version.release"),
      manufacturer: property("ro.product.manufacturer").toLowerCase(),
      model: property("ro.product.model"),
      user: user ?? 0,
      virtual: property("ro.hardware") === "antrean_virtual",
    },
  };
}

export async function currentUser(link: AdbLink): Promise<number | undefined> {
  const { stdout } = await link.shell(sh`am get-current-user`, { timeoutMs: IDENTIFY_MS });
  return /^\d+\s*$/.test(stdout) ? Number(stdout) : undefined;
}

export async function readBootId(link: AdbLink, timeoutMs: number): Promise<string> {
  const { stdout, exitCode } = await link.shell(BOOT_ID, { timeoutMs });
  return exitCode === 0 ? stdout.trim() : "";
}

/** Whether a serial number can be expected to name one phone only. */
export function isDistinctive(serialNumber: string): boolean {
  return !/^(|unknown|null|(.)\2+|0?123456789\w*|emulator.*)$/i.test(serialNumber);
}

/** False when the two are certainly different phones. */
export function mayBeSame(a: Hardware, b: Hardware): boolean {
  const sameInstall = a.androidId === b.androidId || a.androidId === "" || b.androidId === "";
  return a.serialNumber === b.serialNumber && a.facts.model === b.facts.model && sameInstall;
}
