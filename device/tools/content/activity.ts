import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { sh } from "../../adb/command.ts";
import type { Phone } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";
import { unrecognised } from "../shapes/output.ts";
import { excerpt } from "../shapes/page.ts";
import { throwIfRefused } from "./denial.ts";

const words = defineMessages("activity", {
  noApp: { en: "The phone has no app for {action}.", id: "Ponsel tidak memiliki aplikasi untuk {action}." },
  noDefault: {
    en: "Several apps can do this, and none is the default. Choose one in Settings, under Default apps.",
    id: "Beberapa aplikasi dapat melakukan ini, dan belum ada yang menjadi bawaan. Pilih satu di Setelan, bagian Aplikasi default.",
  },
  failed: { en: "Android did not pass the request on: {said}", id: "Android tidak meneruskan permintaannya: {said}" },
});

export interface Request {
  /** What follows `android.intent.action.`. */
  action: string;
  data?: string;
  /** A list is of whole numbers. */
  extras?: Record<string, string | number | boolean | number[] | undefined>;
}

const FLAGS: Record<string, string> = { string: "--es", number: "--ei", boolean: "--ez", object: "--eial" };

function argumentsOf({ action, data, extras = {} }: Request): string[] {
  const given = Object.entries(extras).filter(([, value]) => value !== undefined);
  return [
    ...["-a", `android.intent.action.${action}`, ...(data ? ["-d", data] : [])],
    ...given.flatMap(([name, value]) => [FLAGS[typeof value] ?? "", name, String(value)]),
  ];
}

/** The package that would take the request, or `android` where the person would be asked to choose. */
export async function appFor(phone: Phone, request: Request): Promise<string> {
  const asked = argumentsOf({ ...request, extras: {} });
  const output = await run(phone, sh`cmd package resolve-activity --components --user ${phone.facts.user} ${asked}`);
  if (output.startsWith("No activity found")) throw new Fault("unsupported", words.noApp({ action: request.action }));
  const app = /^([\w.]+)\//.exec(output)?.[1];
  if (!app) throw unrecognised("PACKAGE/ACTIVITY", output);
  return app;
}

export async function defaultAppFor(phone: Phone, request: Request): Promise<string> {
  const app = await appFor(phone, request);
  if (app === "android") throw new Fault("permission", words.noDefault());
  return app;
}

/** Hands a request to an app. It does not wait, since some of these show no window. */
export async function startActivity(phone: Phone, request: Request): Promise<void> {
  const result = await phone.adb.shell(sh`am start ${argumentsOf(request)}`);
  throwIfRefused(phone, result);
  // Up to Android 14 an error exits with 0.
  const said = /^Error.*/m.exec(result.stderr)?.[0] ?? (result.exitCode === 0 ? undefined : result.stderr);
  if (said?.includes("unable to resolve")) throw new Fault("unsupported", words.noApp({ action: request.action }));
  if (said !== undefined) throw new Fault("failed", words.failed({ said: excerpt(said) }));
  if (!result.stdout.startsWith("Starting: ")) throw unrecognised("Starting: Intent", result.stdout);
}
