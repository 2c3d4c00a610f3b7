import { Fault } from "../../core/contract/fault.ts";
import { defineMessages, type Message } from "../../core/contract/message.ts";
import { sh } from "../adb/command.ts";
import type { Command, ShellResult } from "../adb/link.ts";
import type { Phone } from "./phone.ts";
import { brief, refusalIn, stdoutOf } from "./refusal.ts";

const words = defineMessages("activities", {
  failed: { en: "Android did not start the app: {said}", id: "Android tidak memulai aplikasinya: {said}" },
  silent: {
    en: "Android did not say that it started the app. It said: {said}",
    id: "Android tidak menyatakan bahwa aplikasinya dimulai. Jawabannya: {said}",
  },
});

const START_TIMEOUT_MS = 20_000;

/** A list is of whole numbers. */
export type Extras = Record<string, string | number | boolean | number[] | undefined>;

/** An intent's extras as `am`'s arguments. A fraction is a float; `--ed`, for a double, needs Android 13. */
export function extraArguments(extras: Extras = {}, fraction: "--ef" | "--ed" = "--ef"): string[] {
  const flagOf = (value: NonNullable<Extras[string]>): string => {
    if (typeof value === "string") return "--es";
    if (typeof value === "boolean") return "--ez";
    if (Array.isArray(value)) return "--eial";
    if (!Number.isInteger(value)) return fraction;
    return value === (value | 0) ? "--ei" : "--el";
  };
  return Object.entries(extras).flatMap(([name, value]) =>
    value === undefined ? [] : [flagOf(value), name, String(value)],
  );
}

interface StartOptions {
  /** False for a request that may show no window, for which `am` would wait in vain. */
  wait?: boolean;
  /** What to say where no app takes the intent. */
  noApp?: Message;
  /** Sees the result first, to word a refusal that it knows better. */
  check?(phone: Phone, result: ShellResult): void;
}

/** Starts what an intent names, given as `am`'s arguments, waits until it is drawn, and gives `am`'s report. */
export async function startActivity(
  phone: Phone,
  intent: Command | string[],
  { wait = true, noApp, check }: StartOptions = {},
): Promise<string> {
  const result = await phone.adb.shell(sh`am start ${wait ? ["-W"] : []} ${intent}`, { timeoutMs: START_TIMEOUT_MS });
  check?.(phone, result);
  const refusal = refusalIn(result, phone.facts);
  if (refusal) throw refusal;
  // An error goes to stdout with -W and to stderr without, and up to Android 14 it exits with 0.
  const said = `${result.stdout}\n${result.stderr}`.match(/^Error.*/gm)?.at(-1);
  if (noApp && said?.includes("unable to resolve")) throw new Fault("unsupported", noApp);
  if (said) throw new Fault("failed", words.failed({ said: brief(said) }));
  const report = stdoutOf(result, phone.facts);
  if (!(wait ? /^Status: /m : /^Starting: /).test(report))
    throw new Fault("failed", words.silent({ said: brief(report) }));
  return report;
}
