import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { sh } from "../../adb/command.ts";
import { type Extras, extraArguments, startActivity as start } from "../../phones/activities.ts";
import type { Phone } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";
import { unrecognised } from "../shapes/output.ts";
import { throwIfRefused } from "./denial.ts";

const words = defineMessages("activity", {
  noApp: { en: "The phone has no app for {action}.", id: "Ponsel tidak memiliki aplikasi untuk {action}." },
  noDefault: {
    en: "Several apps can do this, and none is the default. Choose one in Settings, under Default apps.",
    id: "Beberapa aplikasi dapat melakukan ini, dan belum ada yang menjadi bawaan. Pilih satu di Setelan, bagian Aplikasi default.",
  },
});

export interface Request {
  /** What follows `android.intent.action.`. */
  action: string;
  data?: string;
  extras?: Extras;
}

function argumentsOf({ action, data, extras }: Request): string[] {
  return ["-a", `android.intent.action.${action}`, ...(data ? ["-d", data] : []), ...extraArguments(extras)];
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
  const noApp = words.noApp({ action: request.action });
  await start(phone, argumentsOf(request), { wait: false, noApp, check: throwIfRefused });
}
