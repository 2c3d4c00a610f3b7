import { helpWords, usageWords } from "../../core/wording/cli/help.ts";
import type { Message } from "../../core/wording/message.ts";
import { fault } from "../api/connect/failure.ts";
import { RISKS, type Risk } from "../api/vocabulary.ts";
import type { OptionSpec } from "./command.ts";

export const deviceOption: OptionSpec = { flags: "--device <serial>", about: helpWords.device() };
export const detachOption: OptionSpec = { flags: "--detach", about: helpWords.detach() };

export function numberOption(flags: string, about: Message, min: number, max: number): OptionSpec {
  const parse = (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw fault("usage", usageWords.notNumber({ name: flags.replace(/ .*/, ""), text, min, max }));
  };
  return { flags, about, parse };
}

/** A flag that takes items with commas between them, and may be given again. A script may pass it an empty list. */
export function listOption(flags: string, about: Message, parseItem: (text: string) => unknown): OptionSpec {
  const parse = (text: string, earlier: unknown[] = []): unknown[] => [
    ...earlier,
    ...text.split(",").flatMap((item) => (item.trim() === "" ? [] : [parseItem(item.trim())])),
  ];
  return { flags, about, parse };
}

/** The choice that the text names, in any letter case. `others` are further forms that the error should mention. */
export function oneOf<Choice extends string>(
  name: string,
  text: string,
  choices: readonly Choice[],
  ...others: string[]
): Choice {
  const choice = choices.find((each) => each === text.toLowerCase());
  if (choice) return choice;
  throw fault("usage", usageWords.notChoice({ name, text, choices: [...choices, ...others] }));
}

/** An argument that only some of a command's actions need. */
export function needed(name: string, text: string | undefined): string {
  if (text) return text;
  throw fault("usage", usageWords.missingArgument({ name }));
}

export type Grant = { risk: Risk } | { app: string };

function parseGrant(text: string): Grant {
  const app = /^app:([\w.]+)$/i.exec(text)?.[1];
  return app ? { app } : { risk: oneOf("--allow", text, RISKS, "app:PACKAGE") };
}

export const allowOption = listOption("--allow <risk,...>", helpWords.allow(), parseGrant);

export function grantsOf(allow: Grant[] = []): { allow: Risk[]; allowApps: string[] } {
  return {
    allow: allow.flatMap((grant) => ("risk" in grant ? grant.risk : [])),
    allowApps: allow.flatMap((grant) => ("app" in grant ? grant.app : [])),
  };
}
