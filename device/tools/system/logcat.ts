import { z } from "zod";
import { unrecognised } from "../shapes/output.ts";

/** From the least severe. */
const LEVELS = { V: "verbose", D: "debug", I: "info", W: "warning", E: "error", F: "fatal" } as const;

export const entrySchema = z.object({
  time: z.string().nullable().describe("By the phone's clock, as MM-DD HH:MM:SS.mmm."),
  level: z.enum(Object.values(LEVELS)),
  tag: z.string(),
  pid: z.number(),
  message: z.string(),
});
export type Entry = z.infer<typeof entrySchema>;

const TIME = String.raw`(?<time>(?:\d{4}-)?\d\d-\d\d \d\d:\d\d:\d\d\.\d+)`;
const LEVEL = "(?<level>[VDIWEFA])";
const MESSAGE = "(?: (?<message>.*))?$";

// We ask for the first. Makers' builds, and the variable ANDROID_PRINTF_LOG, bring the others.
const FORMATS = [
  // threadtime, with or without a uid
  String.raw`^${TIME} +(?:\w+:? +)?(?<pid>\d+) +\d+ ${LEVEL} (?<tag>.*?):${MESSAGE}`,
  // time and brief
  String.raw`^(?:${TIME} )?${LEVEL}/(?<tag>.*?)\( *(?<pid>\d+)\):${MESSAGE}`,
  // long, whose message is on the lines below
  String.raw`^\[ ${TIME} +(?<pid>\d+): *\w+ ${LEVEL}/(?<tag>.*) \]$`,
].map((source) => new RegExp(source, "s"));

/** The entries, oldest first. */
export function parseLog(output: string): Entry[] {
  const entries: Entry[] = [];
  let format: RegExp | undefined;
  let begun = false;
  for (const line of output.split("\n").map((each) => each.replace(/\r{1,2}$/, ""))) {
    if (line.startsWith("--------- ")) {
      begun = true;
      continue;
    }
    format ??= FORMATS.find((each) => each.test(line));
    const found = format?.exec(line)?.groups;
    const last = entries.at(-1);
    if (found) {
      const { time = null, level, tag = "", pid, message = "" } = found;
      entries.push({
        time,
        level: LEVELS[level as keyof typeof LEVELS] ?? "fatal",
        tag: tag.trim(),
        pid: Number(pid),
        message,
      });
    } else if (line === "") continue;
    else if (last) last.message += last.message === "" ? line : `\n${line}`;
    // Some makers print a notice before the first divider.
    else if (begun) throw unrecognised("logcat -v threadtime", line);
  }
  if (entries.length === 0 && !begun && output.trim() !== "") throw unrecognised("logcat -v threadtime", output);
  return entries;
}

export const crashSchema = z.object({
  time: entrySchema.shape.time,
  kind: z.enum(["exception", "native", "not_responding"]),
  process: z.string().describe("Usually the app's package."),
  cause: z.string(),
  trace: z.string().describe("Its first lines."),
});
type Crash = z.infer<typeof crashSchema>;

const TRACE_LINES = 40;

function crashOf({ time, tag, message }: Entry, lines: string[]): Crash {
  if (tag === "am_anr") {
    const [, process, cause = ""] = /^\[\d+,\d+,([^,]+),-?\d+,(.*)\]$/s.exec(message) ?? [];
    if (process === undefined) throw unrecognised("am_anr", message);
    return { time, kind: "not_responding", process, cause, trace: "" };
  }
  const trace = lines.slice(0, TRACE_LINES).join("\n");
  const find = (pattern: RegExp): string => pattern.exec(trace)?.[1] ?? "";
  if (tag === "DEBUG")
    return { time, kind: "native", process: find(/>>> (.*) <<</), cause: find(/^(signal .*)/m), trace };
  const process = message.includes("IN SYSTEM PROCESS") ? "system_server" : find(/^Process: ([^,]+),/m);
  const cause = lines.slice(1).find((line) => !/^(Process|PID): /.test(line)) ?? "";
  return { time, kind: "exception", process, cause, trace };
}

/** The crashes, oldest first. Two processes may crash at once, so lines go by who wrote them. */
export function crashesIn(entries: readonly Entry[]): Crash[] {
  const reports: { first: Entry; lines: string[] }[] = [];
  const writing = new Map<string, string[]>();
  const starts = /^(AndroidRuntime:(\*\*\* )?FATAL EXCEPTION|DEBUG:\*\*\* \*\*\* |am_anr:)/;
  for (const entry of entries) {
    const writer = `${entry.pid} ${entry.tag}`;
    if (starts.test(`${entry.tag}:${entry.message}`)) {
      const lines: string[] = [];
      writing.set(writer, lines);
      reports.push({ first: entry, lines });
    }
    writing.get(writer)?.push(...entry.message.split("\n"));
  }
  return reports.map(({ first, lines }) => crashOf(first, lines));
}
