import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { chain, sh } from "../../adb/command.ts";
import type { Command } from "../../adb/link.ts";
import type { Action } from "../../helper/protocol.ts";
import type { Phone } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";

const words = defineMessages("shellInput", {
  needsHelper: { en: "Only the helper app can do this.", id: "Hanya aplikasi pembantu yang dapat melakukannya." },
});

/** What only the shell sends: text as key presses, and many keys at once. */
export type Keystrokes = { type: "text"; text: string } | { type: "keys"; codes: readonly number[] };

const PIECE_LENGTH = 200;
const TIMEOUT_MS = 15_000;
// `input` waits for the app to take each key.
const TIMEOUT_PER_KEY_MS = 100;

/** `input text` fails a whole string over one character that its keyboard map lacks. */
export function canTypeByKeys(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

export async function sendByShell(phone: Phone, action: Action | Keystrokes): Promise<void> {
  const keys = action.type === "text" ? action.text.length : action.type === "keys" ? action.codes.length : 0;
  const timeoutMs = TIMEOUT_MS + keys * TIMEOUT_PER_KEY_MS + ("durationMs" in action ? action.durationMs : 0);
  await run(phone, commandFor(action), { timeoutMs });
}

function commandFor(action: Action | Keystrokes): Command {
  switch (action.type) {
    case "tap":
      return sh`input tap ${action.at.x} ${action.at.y}`;
    case "doubleTap": {
      // Up to Android 11, starting `input` takes longer than the gap of a double tap, so the two starts overlap.
      const tap = commandFor({ type: "tap", at: action.at });
      return sh`${tap} & sleep 0.1; ${tap}; wait`;
    }
    case "longPress":
      return commandFor({ ...action, type: "swipe", to: action.at });
    case "swipe":
    case "drag": {
      const { type, at, to, durationMs } = action;
      return sh`input ${type === "drag" ? "draganddrop" : "swipe"} ${[at.x, at.y, to.x, to.y, durationMs]}`;
    }
    case "key":
      return sh`input keyevent ${action.code}`;
    case "keys":
      return sh`input keyevent ${action.codes}`;
    case "text":
      return textCommand(action.text);
    case "pinch":
    case "setText":
      throw new Fault("unsupported", words.needsHelper());
  }
}

function textCommand(text: string): Command {
  if (!canTypeByKeys(text)) throw new Fault("unsupported", words.needsHelper());
  // `input` reads %s as a space and has no escape for it, so a literal one is split between two commands.
  const pieces = text.split(/(?<=%)(?=s)/).flatMap((part) => part.match(new RegExp(`.{1,${PIECE_LENGTH}}`, "g")) ?? []);
  return chain(pieces.map((piece) => sh`input text ${piece.replaceAll(" ", "%s")}`));
}
