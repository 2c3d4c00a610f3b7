import { sh } from "../../adb/command.ts";
import type { Phone } from "../../phones/phone.ts";
import type { Screen } from "../tree.ts";

/** Up to Android 9 the package installer shows the dialog. */
const SHOWS_DIALOG = /^com(?:\.google)?\.android\.(?:permissioncontroller|packageinstaller)$/;
const ACTIVITIES = sh`dumpsys activity activities | grep -E 'Hist +#|launchedFromPackage='`;

/** Activities are listed from the top, each with the package that started it. */
function askerIn(activities: string, shower: string): string | undefined {
  const [, top = ""] = activities.split(/Hist +#/);
  const [, owner, activity] = /ActivityRecord\{\w+ u\d+ ([\w.]+)\/([\w.]+)/.exec(top) ?? [];
  if (owner !== shower || !activity?.endsWith(".GrantPermissionsActivity")) return undefined;
  return /launchedFromPackage=(\w+\.[\w.]+)/.exec(top)?.[1];
}

/** A permission dialog counts as a screen of the app that asks. In any doubt it stays the system's. */
export async function attributeDialog(phone: Phone, screen: Screen): Promise<void> {
  if (!SHOWS_DIALOG.test(screen.app)) return;
  const answer = await phone.adb.shell(ACTIVITIES).catch(() => undefined);
  screen.app = askerIn(answer?.stdout ?? "", screen.app) ?? screen.app;
}
