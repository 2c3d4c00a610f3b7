import { Fault } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";
import type { Command } from "./link.ts";

const words = defineMessages("command", {
  nul: {
    en: "The text holds a NUL character, which cannot be sent to a phone.",
    id: "Teks memuat karakter NUL, yang tidak dapat dikirim ke ponsel.",
  },
  tooLong: {
    en: "The command would be {bytes} bytes long, and adb carries at most {limit}. Send less text at once.",
    id: "Perintah akan sepanjang {bytes} bita, sedangkan adb hanya membawa {limit}. Kirim teks lebih sedikit.",
  },
});

// adb frames a request with four hex digits, and the service's name takes a little of that.
const MAX_COMMAND_BYTES = 65_000;

type Value = string | number | Command | readonly (string | number)[];

/**
 * Builds a command for the phone's shell: sh`settings get global ${key}`. A value is always exactly one argument,
 * an array is one argument an item, and a command is spliced in as it is.
 */
export function sh(literals: TemplateStringsArray, ...values: Value[]): Command {
  const line = String.raw(literals, ...values.map(render));
  const bytes = Buffer.byteLength(line);
  if (bytes > MAX_COMMAND_BYTES) throw new Fault("usage", words.tooLong({ bytes, limit: MAX_COMMAND_BYTES }));
  return { line };
}

/** One command line of several. With `&&` it ends at the first that fails; with `;` all of them run. */
export function chain(commands: readonly Command[], separator: "&&" | ";" = "&&"): Command {
  return sh`${{ line: commands.map(({ line }) => line).join(separator === ";" ? "; " : " && ") }}`;
}

function render(value: Value): string {
  if (typeof value !== "object") return quote(String(value));
  return "line" in value ? value.line : value.map(render).join(" ");
}

function quote(text: string): string {
  if (text.includes("\0")) throw new Fault("usage", words.nul());
  return /^[\w./:,+@-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
