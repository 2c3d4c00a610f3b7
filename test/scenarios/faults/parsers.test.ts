import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isFault } from "../../../core/contract/fault.ts";
import { parseFlow } from "../../../core/flows/load/parse.ts";
import { VirtualPhone } from "../../../device/virtual/phone.ts";
import { root } from "../../../scripts/bootstrap-stamp.js";

const SEEDED = { seed: 9, numRuns: 400 };

/** Every exported `parse…` of the device code, so that a new one is tested without being listed. */
const parsers: [string, (...args: unknown[]) => unknown][] = [];
for (const file of globSync("device/{adb,phones,screen/driver,tools}/**/*.ts", { cwd: root }).sort()) {
  const names = readFileSync(join(root, file), "utf8").match(/(?<=^export function )parse\w+/gm) ?? [];
  for (const name of names) parsers.push([name, (await import(join(root, file)))[name]]);
}

/** Any other takes the text, and perhaps a user's number. */
const ARGUMENTS: Record<string, (text: string) => unknown[]> = {
  parseOpMode: (text) => [text, "CAMERA"],
  parseHolders: (text) => [{ op: "CAMERA" }, text, 0],
  parsePosition: (text) => [text, "100.0 50.0"],
  parseVolume: (text) => [text, "media"],
  parseKeys: (text) => [text, ["_id"]],
  parseRows: (text) => [text, ["_id=1"], ["body"]],
  parseLoneRow: (text) => [text, ["body"]],
  parseNotifications: (text) => [text, text, 0],
};

const SERVICES =
  `audio battery bluetooth_manager connectivity display input location media_session notification power role
  settings tethering telephony.registry trust wifi window input_method`.split(/\s+/);
const COMMANDS = [
  ...SERVICES.map((service) => `dumpsys ${service}`),
  ...["getprop", "df", "date", "wm size", "wm density", "logcat -d", "cat /proc/meminfo", "pm list packages"],
  ...["status", "list-networks", "list-scan-results"].map((verb) => `cmd wifi ${verb}`),
  "dumpsys package com.android.settings",
  "dumpsys deviceidle whitelist",
  "content query --uri content://sms --projection _id:body",
];
const phone = new VirtualPhone();
const outputs: string[] = [];
for (const command of COMMANDS) outputs.push(String((await phone.shell.exec(command)).stdout));

const splinter = fc.oneof(
  fc.constantFrom(
    "",
    "\n",
    "\r\n",
    "null",
    "=",
    ":",
    "-",
    "{",
    "[",
    "'",
    '"',
    "9".repeat(400),
    "constructor",
    "__proto__",
  ),
  fc.string({ unit: "binary" }),
);

/** One of these texts with a few of its words replaced, perhaps cut short. */
function damaged(texts: string[]) {
  const edits = fc.array(fc.tuple(fc.nat(), splinter), { maxLength: 6 });
  return fc.tuple(fc.constantFrom(...texts), edits, fc.option(fc.nat(), { freq: 2 })).map(([text, changes, cut]) => {
    const words = text.split(/\b/);
    for (const [at, replacement] of changes) words[at % words.length] = replacement;
    return words.slice(0, cut === null ? undefined : cut % words.length).join("");
  });
}

test("the parsers were found", () => expect(parsers.length).toBeGreaterThan(40));

test.for(parsers)("%s gives data with no NaN in it, or a Fault, for any output", async ([name, parse]) => {
  function read(text: string) {
    try {
      return JSON.stringify(parse(...(ARGUMENTS[name]?.(text) ?? [text, 0])), (key, value) => {
        if (typeof value === "function" || Number.isNaN(value)) {
          throw new Error(`${key} is ${value}`);
        }
        return value instanceof Map ? [...value] : value;
      });
    } catch (error) {
      if (!isFault(error)) throw error;
    }
  }
  const understood = outputs.filter((output) => read(output) !== read(""));
  const text = fc.oneof(damaged(understood.length > 0 ? understood : outputs), damaged(outputs), splinter);
  await fc.assert(
    fc.property(text, (each) => void read(each)),
    SEEDED,
  );
});

test("a damaged flow gives a flow or a problem, and never a crash", async () => {
  const flows = globSync("examples/**/*.yaml", { cwd: root }).map((file) => readFileSync(join(root, file), "utf8"));
  const givesAnswer = (text: string) => {
    const problems: Parameters<typeof parseFlow>[2] = [];
    return parseFlow(text, "flow.yaml", problems) !== undefined || problems.length > 0;
  };
  await fc.assert(fc.property(damaged(flows), givesAnswer), SEEDED);
});
