import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { sh } from "../../adb/command.ts";
import type { Command } from "../../adb/link.ts";
import type { Phone } from "../../phones/phone.ts";

const words = defineMessages("system", {
  unreadable: {
    en: "The phone did not say whether its screen is on and unlocked.",
    id: "Ponsel tidak memberi tahu apakah layarnya menyala dan tidak terkunci.",
  },
  keyboardUnknown: {
    en: "The phone did not say whether its keyboard is showing, so nothing was pressed.",
    id: "Ponsel tidak memberi tahu apakah papan ketiknya tampil, jadi tidak ada yang ditekan.",
  },
});

/** What the window manager says is in front. Each part is missing for a moment during a transition. */
export interface Focus {
  /** The package of the focused window. Popups, the shade and error dialogs have titles that name none. */
  window?: string;
  /** The activity in front, even when another window lies over it. */
  app?: string;
  activity?: string;
  /** Display pixels, in the present rotation. */
  size?: { width: number; height: number };
}

export interface Readiness {
  awake: boolean;
  /** The lock screen covers the apps. */
  locked: boolean;
  /** Only a PIN, pattern, password or fingerprint lifts it. */
  needsCredential: boolean;
  call: CallState;
}

export function focusCommand(apiLevel: number): Command {
  const focus = apiLevel >= 29 ? sh`dumpsys window displays` : sh`dumpsys window windows; dumpsys window displays`;
  return sh`{ ${focus}; } | grep -E 'mCurrentFocus=|mFocusedApp=| cur='`;
}

export function parseFocus(output: string): Focus {
  // There is a pair of lines for each display, and those without focus say `null`, which neither pattern matches.
  const window = /mCurrentFocus=Window\{\w+ u\d+ ([\w.]+)\//.exec(output)?.[1];
  const [, app, name] = /mFocusedApp=.*?ActivityRecord\{\w+ u\d+ ([\w.]+)\/([^\s}]+)/.exec(output) ?? [];
  const [, width, height] = / cur=(\d+)x(\d+)/.exec(output) ?? [];
  return {
    window,
    app,
    activity: name?.startsWith(".") ? app + name : name,
    size: width ? { width: Number(width), height: Number(height) } : undefined,
  };
}

export async function readFocus(phone: Phone): Promise<Focus> {
  return parseFocus((await phone.adb.shell(focusCommand(phone.facts.apiLevel))).stdout);
}

const CALL = sh`dumpsys telephony.registry | grep mCallState=`;
const READINESS = sh`dumpsys power | grep -E 'mWakefulness=|getWakefulnessLocked'; dumpsys window policy | grep -E ' (showing|occluded|secure)='; dumpsys trust | grep deviceLocked=; ${CALL}`;

export function parseReadiness(output: string): Readiness {
  const wakefulness = /(?:mWakefulness|getWakefulnessLocked\(\))=(\w+)/.exec(output)?.[1];
  if (!wakefulness) throw new Fault("failed", words.unreadable());
  const flag = (name: string): boolean => new RegExp(`^\\s*${name}=true`, "m").test(output);
  const locked = flag("showing") && !flag("occluded");
  // Smart Lock lets a swipe lift a secure lock screen, which only the trust service knows.
  const deviceLocked = /\(current\).*deviceLocked=(\w+)/.exec(output)?.[1];
  const untrusted = deviceLocked === undefined ? flag("secure") : ["1", "true"].includes(deviceLocked);
  return { awake: wakefulness === "Awake", locked, needsCredential: locked && untrusted, call: parseCall(output) };
}

export async function readReadiness(phone: Phone): Promise<Readiness> {
  return parseReadiness((await phone.adb.shell(READINESS)).stdout);
}

export type CallState = "idle" | "ringing" | "active";

function parseCall(output: string): CallState {
  // There is one line for each SIM, and none on a tablet.
  if (/mCallState=1\b/.test(output)) return "ringing";
  return /mCallState=2\b/.test(output) ? "active" : "idle";
}

export async function readCall(phone: Phone): Promise<CallState> {
  return parseCall((await phone.adb.shell(CALL)).stdout);
}

export function parseKeyboardShown(output: string): boolean {
  const shown = /mInputShown=(\w+)/.exec(output)?.[1];
  if (!shown) throw new Fault("failed", words.keyboardUnknown());
  return shown === "true";
}

export async function readKeyboardShown(phone: Phone): Promise<boolean> {
  return parseKeyboardShown((await phone.adb.shell(sh`dumpsys input_method | grep mInputShown=`)).stdout);
}
