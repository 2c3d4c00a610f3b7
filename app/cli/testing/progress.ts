import { testWords } from "../../../core/wording/cli/test.ts";
import { reportWords } from "../../../core/wording/reports.ts";
import { describeFailure } from "../../api/connect/failure.ts";
import type { Api } from "../../api/contract.ts";
import type { RunEvent } from "../../api/operations/runs.ts";
import type { CommandView, FlowView, RunView } from "../../api/run.ts";
import { totalsOf } from "../../api/verdict.ts";
import { countsOf, phoneText, stepText, timeText } from "../../reports/text.ts";
import type { Cli } from "../cli.ts";
import { askPerson } from "../terminal/prompts.ts";
import { Terminal } from "../terminal/terminal.ts";
import { indent, linesOf, oneLine, paint } from "../terminal/text.ts";
import { Board } from "./board.ts";
import { flowLine, STYLES } from "./summary.ts";

type Activity = Extract<RunEvent, { type: "activity" }>;

interface Lane {
  flow?: FlowView;
  activity?: Activity;
  /** The last wait that was written out. */
  told?: string;
  /** Ends its prompt. */
  prompt?: AbortController;
}

interface Setting {
  cli: Cli;
  api: Api;
  ansi: boolean;
  retries: number;
  interrupt(): void;
}

/** Shows a run as it goes: a line for each flow, or for each step of a single flow. It asks the person in place. */
export class Progress {
  /** As far as it has been heard. */
  readonly run: RunView;
  readonly #setting: Setting;
  readonly #board: Board;
  readonly #lanes: Map<string, Lane>;
  #prompts: Promise<void> = Promise.resolve();

  constructor(setting: Setting, run: RunView) {
    const { cli, ansi } = setting;
    this.run = run;
    this.#setting = setting;
    this.#lanes = new Map(run.phones.map(({ id }) => [id, {}]));
    cli.language = run.language;
    const isLive = ansi && !cli.json && process.stdout.isTTY && process.env.TERM !== "dumb" && !process.env.CI;
    this.#board = new Board(isLive, () => this.#rows());
    const phones = run.phones.map((phone) =>
      phoneText(run.phones.length > 1 ? { ...phone, name: phone.id, android: null } : phone, run.language),
    );
    this.#write([
      paint("bold", oneLine(cli.say(testWords.begin({ name: run.name, count: run.flows.length, phones })))),
    ]);
  }

  show(event: Exclude<RunEvent, { type: "loaded" | "run" }>): void {
    if (event.type === "flow") this.#showFlow(event.index, event.flow);
    else if (event.type === "step") this.#showStep(event.device, event.step);
    else if (event.type === "activity") this.#showActivity(event);
    else {
      const { id, left } = event.phone;
      Object.assign(this.run.phones.find((phone) => phone.id === id) ?? {}, event.phone);
      this.#lanes.delete(id);
      this.#write([
        paint("yellow", oneLine(this.#setting.cli.say(reportWords.left({ phone: id, cause: left ?? "" })))),
      ]);
    }
  }

  stopping(): void {
    for (const lane of this.#lanes.values()) lane.prompt?.abort();
    this.#write([paint("yellow", this.#setting.cli.say(testWords.stopping()))]);
  }

  close(): void {
    for (const lane of this.#lanes.values()) lane.prompt?.abort();
    this.#board.close();
  }

  #write(lines: string[]): void {
    if (!this.#setting.cli.json) this.#board.write(lines);
  }

  #showFlow(index: number, flow: FlowView): void {
    this.run.flows[index] = flow;
    const lane = this.#lanes.get(flow.device ?? "") ?? {};
    lane.flow = flow.status === "running" ? flow : undefined;
    lane.told = undefined;
    // The summary follows a single flow at once, and says the same.
    const isLast = this.run.flows.length === 1 && flow.attempts.length > this.#setting.retries;
    if (flow.status === "running" || isLast) return;
    const cause = flow.cause && flow.status !== "stopped" ? linesOf(flow.cause) : [];
    this.#write([flowLine(this.#setting.cli, this.run, flow), ...indent(cause)]);
  }

  #showStep(device: string, step: CommandView): void {
    this.#lanes.get(device)?.flow?.attempts.at(-1)?.steps.push(step);
    if (this.run.flows.length > 1) return;
    const line = oneLine(stepText(step));
    const logs = indent(step.logs.flatMap(linesOf), "  ".repeat(step.depth + 1)).map((log) => paint("dim", log));
    this.#write(indent([step.status === "passed" ? line : paint(STYLES[step.status], line), ...logs]));
  }

  #showActivity(activity: Activity): void {
    const { device, waiting, asking } = activity;
    const lane = this.#lanes.get(device) ?? {};
    lane.activity = activity;
    // A remedy must be read whole, and a row would cut it.
    if (waiting && waiting !== lane.told) this.#write([paint("yellow", oneLine(`${device}: ${waiting}`))]);
    lane.told = waiting ?? lane.told;
    lane.prompt?.abort();
    if (!asking || !this.#setting.cli.interactive) return;
    lane.prompt = new AbortController();
    const { signal } = lane.prompt;
    this.#prompts = this.#prompts.then(() =>
      signal.aborted ? undefined : this.#board.lend(() => this.#ask(asking, signal)),
    );
  }

  async #ask(task: string, signal: AbortSignal): Promise<void> {
    const { cli, api, interrupt } = this.#setting;
    const terminal = new Terminal({ interrupt, leave: interrupt });
    try {
      const send = await askPerson(
        { cli, api, terminal, signal, keys: testWords.keys() },
        await api.tasks.get({ task }),
      );
      await send?.();
    } catch (error) {
      terminal.write([paint("red", oneLine(describeFailure(error, cli.language).message))]);
    } finally {
      terminal.close();
    }
  }

  #rows(): string[] {
    const { flows, language, startedAt } = this.run;
    const lanes = [...this.#lanes].flatMap(([device, { flow, activity }]) => {
      const doing = activity?.waiting ?? activity?.doing;
      if (!flow && !doing) return [];
      const who = [this.run.phones.length > 1 && device, flows.length > 1 && flow?.name].filter(Boolean).join("  ");
      return `${paint("cyan", "▸")} ${who && `${oneLine(who)}  `}${paint("dim", oneLine(doing ?? "…"))}`;
    });
    if (flows.length === 1) return indent(lanes);
    const { running, pending, ...ended } = totalsOf(flows);
    const counts = countsOf({ language, totals: { ...ended, running: 0, pending: 0 } });
    const done = this.#setting.cli.say(
      testWords.progress({ done: flows.length - running - pending, total: flows.length }),
    );
    const elapsed = timeText(Math.max(Date.now() - Date.parse(startedAt), 1000));
    return ["", ...lanes, [done, ...counts.map(([status, text]) => paint(STYLES[status], text)), elapsed].join(" · ")];
  }
}
