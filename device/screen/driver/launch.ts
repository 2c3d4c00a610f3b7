import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { sh } from "../../adb/command.ts";
import type { Command } from "../../adb/link.ts";
import type { Phone } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";

const words = defineMessages("launch", {
  failed: { en: "Android did not start the app: {said}", id: "Android tidak memulai aplikasinya: {said}" },
});

const LAUNCHER = sh`-a android.intent.action.MAIN -c android.intent.category.LAUNCHER`;
const START_TIMEOUT_MS = 20_000;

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
export function launch(phone: Phone, component: string, extras: readonly string[] = []): Promise<void> {
  return startActivity(phone, sh`${LAUNCHER} -n ${component} ${extras}`);
}

/** Starts what an intent names, given as `am`'s arguments, and waits until it is drawn. */
export async function startActivity(phone: Phone, intent: Command): Promise<void> {
  const output = await run(phone, sh`am start -W ${intent}`, { timeoutMs: START_TIMEOUT_MS });
  // Up to Android 14 an error exits with 0.
  const said = output.match(/^Error.*/gm)?.at(-1);
  if (said) throw new Fault("failed", words.failed({ said }));
}
