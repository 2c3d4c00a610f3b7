import { z } from "zod";
import { unrecognised } from "../shapes/output.ts";

const signalDbm = z.number().describe("-50 is excellent, and -80 is poor.");

export const connectionSchema = z.object({
  ssid: z.string(),
  signalDbm,
  frequencyMHz: z.number(),
  linkMbps: z.number(),
});

/** Null while the phone is on no network. */
export function parseConnection(output: string): z.infer<typeof connectionSchema> | null {
  // A name has at most 32 bytes, too few to forge the fields that follow it.
  const info = /^m?WifiInfo:? SSID: (.{0,66}), BSSID: [^,]*,[^\n]*?Supplicant state: (\w+)([^\n]*)/ms.exec(output);
  if (!info && /^(Wifi is not connected|Wi-?Fi is disabled)/im.test(output)) return null;
  if (!info) throw unrecognised("WifiInfo", output);
  const [, name = "", state, rest = ""] = info;
  if (state !== "COMPLETED") return null;
  const field = (key: string): number => {
    const value = new RegExp(`, ${key}: (-?\\d+)`).exec(rest)?.[1];
    if (value === undefined) throw unrecognised(key, rest);
    return Number(value);
  };
  const ssid = name.replace(/^"(.*)"$/s, "$1");
  return { ssid, signalDbm: field("RSSI"), frequencyMHz: field("Frequency"), linkMbps: field("Link speed") };
}

export const nearbySchema = z.object({
  ssid: z.string(),
  signalDbm,
  frequencyMHz: z.number(),
  security: z.enum(["open", "owe", "wep", "wpa2", "wpa3", "enterprise"]),
});
type Nearby = z.infer<typeof nearbySchema>;

const SECURITIES = [
  [/EAP/, "enterprise"],
  [/PSK/, "wpa2"],
  [/SAE/, "wpa3"],
  [/WEP/, "wep"],
  [/OWE(?!_TRANSITION)/, "owe"],
] as const;

const SCAN_ROW = /^ *(?:\w\w:){5}\w\w +(\d+) +(-?\d+)\S* +(\S+) {2,4}(.*?) {2,}((?:\[\S*\])*)$/;

/** The rows under a table's heading, or none if the table says that it is empty. */
function rowsUnder(output: string, heading: RegExp, empty: string): string[] {
  const lines = output.split(/\r?\n/).filter((line) => line.trim() !== "");
  const start = lines.findIndex((line) => heading.test(line));
  if (start >= 0) return lines.slice(start + 1);
  if (lines.includes(empty)) return [];
  throw unrecognised(heading.source, output);
}

/** Each named network once, by its strongest access point, the strongest first. */
export function parseScan(output: string): { networks: Nearby[]; newestSeconds: number } {
  const rows = rowsUnder(output, /BSSID +Frequency/, "No scan results");
  // A neighbour's name with a line break in it must not spoil the whole list.
  const matches = rows.map((row) => SCAN_ROW.exec(row)).filter((match) => match !== null);
  if (rows.length > 0 && matches.length === 0) throw unrecognised("BSSID", rows.join("\n"));
  const points = matches.map(([, frequency, signal, , ssid = "", flags = ""]): Nearby => {
    const security = SECURITIES.find(([flag]) => flag.test(flags))?.[1] ?? "open";
    return { ssid, signalDbm: Number(signal), frequencyMHz: Number(frequency), security };
  });
  const named = points.filter(({ ssid }) => ssid.trim() !== "").sort((a, b) => b.signalDbm - a.signalDbm);
  const networks = [...Map.groupBy(named, ({ ssid, security }) => `${security} ${ssid}`).values()].flatMap((same) =>
    same.slice(0, 1),
  );
  return { networks, newestSeconds: Math.min(...matches.map((match) => Number(match[3])).filter(Number.isFinite)) };
}

export const savedSchema = z.object({ id: z.number(), ssid: z.string(), security: z.string() });
export type Saved = z.infer<typeof savedSchema>;

export function parseSaved(output: string): Saved[] {
  const saved = new Map<number, Saved>();
  for (const row of rowsUnder(output, /^Network Id/, "No networks")) {
    const [, number, ssid, security = ""] = /^(\d+) +(\S.*?) +(\S+) *$/.exec(row) ?? [];
    const id = Number(number);
    // A network has a row for each security. Two names with one id mean that a name has forged a row.
    if (ssid === undefined || (saved.get(id)?.ssid ?? ssid) !== ssid) throw unrecognised("Network Id", row);
    if (!saved.has(id)) saved.set(id, { id, ssid, security });
  }
  return [...saved.values()];
}
