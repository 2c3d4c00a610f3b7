import { z } from "zod";
import { defineMessages } from "../../../core/contract/message.ts";
import { sh } from "../../adb/command.ts";
import { run } from "../../phones/refusal.ts";
import { excerpt, pagedSummary, pageFields, pageOf, pageSchema } from "../shapes/page.ts";
import { readTool } from "../shapes/read.ts";
import { crashesIn, crashSchema, entrySchema, parseLog } from "./logcat.ts";

const words = defineMessages("logs", {
  log: { en: "The phone's log", id: "Log ponsel" },
  entries: { en: "Log entries, newest first", id: "Entri log, dari yang terbaru" },
  crashes: { en: "Recent crashes", id: "Crash terbaru" },
});

const SEARCHED_LINES = 20_000;

const needle = z.string().min(1).max(500).optional();

function holds(text: string, wanted: string | undefined): boolean {
  return wanted === undefined || text.toLowerCase().includes(wanted.toLowerCase());
}

const logRead = readTool({
  name: "log_read",
  description:
    `Read Android's log (logcat), newest first, from its last ${SEARCHED_LINES} lines. ` +
    "The log keeps growing, so a later page may repeat some entries.",
  risk: "private",
  input: z.strictObject({
    level: entrySchema.shape.level.default("info").describe("The least severe level to give. The default is info."),
    tag: needle.describe("Only entries whose tag holds this text."),
    text: needle.describe("Only entries whose message holds this text."),
    pid: z.int().min(0).optional().describe("Only entries of this process."),
    ...pageFields,
  }),
  output: pageSchema(entrySchema),
  phrases: [
    {
      en: [
        "[<show>] logcat",
        "<show> [recent|latest] [system|phone|device] (log|logs)",
        "(search|grep) (logcat|log|logs) for {text:text}",
      ],
      id: ["<show> log [sistem|ponsel|hp|perangkat] [terbaru]", "<find> {text:name} di (log|logcat)"],
      example: { en: "show the logs", id: "tampilkan log sistem" },
    },
    {
      en: ["<show> [recent] (errors in (log|logs|logcat)|error (log|logs))"],
      id: ["<show> (log (error|galat)|(error|galat) di log)"],
      input: { level: "error" },
    },
  ],
  target: words.log,
  async read({ phone }, input) {
    const filter = `*:${input.level.charAt(0).toUpperCase()}`;
    const entries = parseLog(await run(phone, sh`logcat -d -v threadtime -t ${SEARCHED_LINES} ${filter}`));
    const wanted = entries.filter(
      ({ tag, message, pid }) => holds(tag, input.tag) && holds(message, input.text) && pid === (input.pid ?? pid),
    );
    return pageOf(wanted.reverse(), input);
  },
  summary: (page, input) =>
    pagedSummary(words.entries(), page, input, ({ time, level, tag, message }) =>
      excerpt(`${time ?? ""} ${level} ${tag}: ${message}`),
    ),
});

const crashList = readTool({
  name: "crash_list",
  description: "List the crashes and freezes that Android's log still holds, newest first. A restart empties it.",
  risk: "private",
  input: z.strictObject({
    process: needle.describe("Only those whose package or process holds this text."),
    ...pageFields,
  }),
  output: pageSchema(crashSchema),
  phrases: [
    {
      en: [
        "[<list>|<show>|any] [recent|latest] [app] crashes",
        "(what|which) [app|apps] [has|have] crashed [recently]",
        "(did|has) (anything|any app) (crash|crashed) [recently]",
      ],
      id: [
        "[<list>] (crash [aplikasi] [terbaru|terakhir]|aplikasi yang (crash|mogok))",
        "aplikasi apa yang (crash|mogok)",
      ],
      example: { en: "show recent crashes", id: "daftar crash terbaru" },
    },
  ],
  target: words.crashes,
  async read({ phone }, input) {
    const output = await run(
      phone,
      sh`logcat -d -v threadtime -b crash -b events AndroidRuntime:E DEBUG:F am_anr:I '*:S'`,
    );
    const crashes = crashesIn(parseLog(output)).filter(({ process }) => holds(process, input.process));
    return pageOf(crashes.reverse(), input);
  },
  summary: (page, input) =>
    pagedSummary(words.crashes(), page, input, ({ time, process, cause }) =>
      excerpt(`${time ?? ""} ${process}: ${cause}`),
    ),
});

export const logTools = [logRead, crashList];
