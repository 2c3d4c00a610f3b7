import { arch, homedir, release, type } from "node:os";
import { type Message, type MessageValue, word } from "../../../core/contract/message.ts";
import type { PhoneDirectory } from "../directory.ts";
import type { Finding } from "./finding.ts";

const PERSONAL_SHAPES: readonly (readonly [RegExp, string])[] = [
  [/[\w.+-]{1,64}@[\w-]+\.[\w.-]+/g, "<email>"],
  [/(?<![\w.])(?!127\.0\.0\.1\b)\d{1,3}(\.\d{1,3}){3}(?!\.?\w)/g, "<address>"],
  // IPv6 and MAC addresses.
  [/(?<![\w:])([\da-f]{0,4}:){2,7}[\da-f]{1,4}(%\w+)?/gi, "<address>"],
  [/(?<=[\\/](home|Users)[\\/])[^\\/\n]+(?=[\\/])/g, "<user>"],
];

/** The findings as text for a bug tracker: English, with no serial, address, user name or text from the phone. */
export function writeReport(findings: readonly Finding[], directory: PhoneDirectory): string {
  const names = personalNames(directory);
  const redact = (text: string): string =>
    PERSONAL_SHAPES.reduce(
      (rest, [shape, mask]) => rest.replace(shape, mask),
      names.reduce((rest, [name, mask]) => rest.replaceAll(name, mask), text),
    );
  const say = (message: Message, { quotesPhone }: Finding): string =>
    word(mapText(message, quotesPhone ? () => "…" : redact)).replace(/\s+/g, " ");
  const lines = findings.flatMap((finding) => {
    const { status, device, check, detail, remedy } = finding;
    const line = `${status.padEnd(8)}${device ? `${redact(device)} ` : ""}${check}: ${say(detail, finding)}`;
    return remedy ? [line, `        ${say(remedy, finding)}`] : line;
  });
  return [`Antrean doctor on ${type()} ${release()} ${arch()}, Node ${process.version}`, "", ...lines, ""].join("\n");
}

/** Longest first, so that no name is left in part. */
function personalNames(directory: PhoneDirectory): [name: string, mask: string][] {
  const masks = new Map<string, string>();
  for (const { address } of directory.servers()) {
    if (!address.startsWith("127.0.0.1:")) masks.set(address, "<server>");
  }
  for (const known of directory.memory.phones) {
    for (const name of [known.id, known.serialNumber, known.androidId]) masks.set(name, "<phone>");
  }
  for (const [at, { id, routes }] of directory.list().entries()) {
    for (const name of [id, ...routes.map(({ serial }) => serial)]) masks.set(name, `<phone ${at + 1}>`);
  }
  masks.set(homedir(), "~");
  return [...masks].filter(([name]) => name.length > 1).sort(([a], [b]) => b.length - a.length);
}

/** Changes every text that was put into a message, and none of Antrean's own words. */
function mapText({ key, values = {} }: Message, change: (text: string) => string): Message {
  const mapItem = (item: string | Message): string | Message =>
    typeof item === "string" ? change(item) : mapText(item, change);
  const mapValue = (value: MessageValue): MessageValue => {
    if (typeof value === "number") return value;
    return typeof value === "string" || "key" in value ? mapItem(value) : value.map(mapItem);
  };
  return { key, values: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, mapValue(value)])) };
}
