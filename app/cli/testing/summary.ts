import { testWords } from "../../../core/wording/cli/test.ts";
import { reportWords, resultWords } from "../../../core/wording/reports.ts";
import type { FlowStatus, FlowView, RunView } from "../../api/run.ts";
import { wentWrong } from "../../api/verdict.ts";
import { countsOf, SIGNS, timeText, troubleLines } from "../../reports/text.ts";
import type { Cli } from "../cli.ts";
import { indent, linesOf, oneLine, paint, type Style } from "../terminal/text.ts";
import type { ReportFile } from "./report-files.ts";

export const STYLES: Record<keyof typeof SIGNS, Style> = {
  passed: "green",
  flaky: "yellow",
  warned: "yellow",
  stopped: "yellow",
  failed: "red",
  error: "red",
  skipped: "dim",
  pending: "dim",
  running: "cyan",
};

export function flowLine(cli: Cli, run: RunView, { name, status, device, attempts }: FlowView): string {
  const last = attempts.at(-1);
  const details = [
    last && timeText(last.durationMs),
    run.phones.length > 1 && device,
    attempts.length > 1 && cli.say(reportWords.attempt({ number: attempts.length })).toLowerCase(),
  ].filter(Boolean);
  const verdict = paint(STYLES[status], `${SIGNS[status]} ${cli.say(resultWords[status]())}`);
  return `${verdict} ${oneLine(name)}${details.length > 0 ? paint("dim", oneLine(` (${details.join(", ")})`)) : ""}`;
}

function troubleOf(cli: Cli, run: RunView, flow: FlowView): string[] {
  const last = flow.attempts.at(-1);
  if (!last) return [];
  const trail = paint("dim", cli.say(testWords.trail({ command: cli.suggest(`show ${last.task}`) })));
  return [
    "",
    flowLine(cli, run, flow),
    ...indent([
      ...troubleLines(flow.status === "stopped" ? { ...last, cause: null } : last, cli.language).flatMap(linesOf),
      trail,
    ]),
  ];
}

/** Why videos are missing. Their flows may well have passed, so nothing else would say. */
function recordingWarnings({ flows }: RunView): Set<string> {
  const warned = flows
    .flatMap(({ attempts }) => attempts.at(-1)?.steps ?? [])
    .filter(({ command, status }) => status === "warned" && command.endsWith("Recording"));
  return new Set(warned.flatMap(({ cause }) => cause ?? []));
}

/** What went wrong, together at the end of a log, and then the verdict. */
export function summaryLines(cli: Cli, run: RunView, reports: ReportFile[]): string[] {
  const status = run.status === "running" ? "stopped" : run.status;
  const painted = ([of, text]: [FlowStatus, string]): string => paint(STYLES[of], text);
  const left = run.phones.flatMap(({ id, left: cause }) =>
    cause ? cli.say(reportWords.left({ phone: id, cause })) : [],
  );
  const notes = [...recordingWarnings(run), ...left, ...(run.cause ? [run.cause] : [])].map((note) =>
    paint("yellow", oneLine(note)),
  );
  const couldShowMore = run.totals.failed > 0 && !reports.some(({ format }) => format === "html");
  const verdict = paint("bold", paint(STYLES[status], cli.say(testWords[status]())));
  const counts = countsOf(run).map(painted).join(", ");
  return [
    ...run.flows.filter(wentWrong).flatMap((flow) => troubleOf(cli, run, flow)),
    "",
    ...notes,
    ...(couldShowMore ? [paint("dim", cli.say(testWords.seeMore()))] : []),
    ...reports.map(({ file }) => oneLine(cli.say(testWords.wrote({ file })))),
    cli.say(testWords.summary({ verdict, counts, time: timeText(run.durationMs) })),
  ];
}
