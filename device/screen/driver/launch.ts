import { sh } from "../../adb/command.ts";
import { startActivity } from "../../phones/activities.ts";
import type { Phone } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";

const LAUNCHER = sh`-a android.intent.action.MAIN -c android.intent.category.LAUNCHER`;

/** The launcher activity of each app that has one, by package. */
export async function launchers(phone: Phone): Promise<Map<string, string>> {
  const output = await run(phone, sh`cmd package query-activities --components --user ${phone.facts.user} ${LAUNCHER}`);
  const components = Array.from(output.matchAll(/^\s*(([\w.]+)\/\S+)/gm), ([, component = "", app = ""]) => [
    app,
    component,
  ]) satisfies [string, string][];
  // An app can have several, and lists its main one first.
  return new Map(components.reverse());
}

/** Does what a tap on the app's icon does: a running app comes to the front as it was left. */
export async function launch(phone: Phone, component: string, extras: readonly string[] = []): Promise<void> {
  await startActivity(phone, sh`${LAUNCHER} -n ${component} ${extras}`);
}
