import type { Message } from "../contract/message.ts";
import type { Entry } from "../contract/planner.ts";
import type { Attachment } from "../contract/tool.ts";

export type CommandStatus = "passed" | "failed" | "skipped" | "warned";

export interface CommandResult {
  file: string;
  line: number;
  command: string;
  /** The command's own label, or the command with what it was aimed at. */
  label: string;
  /** 0 in the flow itself, and one more inside each `runFlow`, `repeat` or `retry`. */
  depth: number;
  /** `running` in a task that is live, or that was stopped there. */
  status: CommandStatus | "running";
  startedAt: number;
  durationMs: number;
  /** Why it failed or warned. */
  cause?: Message;
  /** What was on the screen that comes nearest to a selector that matched nothing. */
  nearest?: string[];
  /** It failed in an attempt that `retry` followed with another. */
  retried?: boolean;
  /** What its scripts logged. */
  logs?: string[];
  attachments?: Attachment[];
  /** What it wrote in the output folder. */
  files?: string[];
  /** The model's task that did it, since its element was not found. */
  repairedBy?: string;
}

export interface FlowFailure extends Pick<CommandResult, "file" | "line" | "label" | "nearest"> {
  cause: Message;
  screenshot?: Attachment;
  tree?: string;
  logcat?: string;
}

/** The one result of a run. It is the task's output, and `flowResultOf` gives it at any time before that. */
export interface FlowResult {
  name: string;
  file: string;
  /** `running` until the flow reaches its end; the task's status tells whether it was stopped. */
  status: "running" | "passed" | "failed";
  /** It passed, but only after a retry. */
  flaky: boolean;
  startedAt: number;
  durationMs: number;
  /** In the order in which they began. A command in a loop stands once for each time. */
  commands: CommandResult[];
  failure?: FlowFailure;
  outputs: Record<string, unknown>;
}

export type CommandEnd = Partial<
  Pick<CommandResult, "label" | "cause" | "nearest" | "logs" | "attachments" | "files" | "repairedBy">
>;

/** The records that a result is made of. A journal holds others too, which only a replay needs. */
export type ResultRecord = { at: number } & (
  | { type: "begin"; name: string; file: string; seed: number }
  | ({ type: "start" } & Pick<CommandResult, "file" | "line" | "command" | "label">)
  | ({ type: "end"; status: CommandStatus } & CommandEnd)
  | { type: "retry" }
  | { type: "finish"; failure?: FlowFailure; outputs: Record<string, unknown> }
);

/** Builds a result record by record, for a caller that follows a task as it runs. */
export class FlowProgress {
  /** Undefined until the flow has begun. */
  result: FlowResult | undefined;
  readonly #open: CommandResult[] = [];
  #retried = false;

  read(entries: readonly Entry[]): this {
    for (const entry of entries) if (entry.kind === "record") this.add(entry.data as ResultRecord);
    return this;
  }

  add(record: ResultRecord): void {
    if (record.type === "begin") {
      const { name, file, at: startedAt } = record;
      this.result = {
        name,
        file,
        status: "running",
        flaky: false,
        startedAt,
        durationMs: 0,
        commands: [],
        outputs: {},
      };
    }
    const { result } = this;
    if (!result) return;
    result.durationMs = record.at - result.startedAt;
    if (record.type === "start") {
      const { type, at: startedAt, ...place } = record;
      const command: CommandResult = {
        ...place,
        depth: this.#open.length,
        status: "running",
        startedAt,
        durationMs: 0,
      };
      result.commands.push(command);
      this.#open.push(command);
    } else if (record.type === "end") {
      const { type, at, ...ending } = record;
      const command = this.#open.pop();
      if (command) Object.assign(command, ending, { durationMs: at - command.startedAt });
    } else if (record.type === "retry") {
      const attempts = result.commands.slice(result.commands.findLastIndex(({ status }) => status === "running"));
      for (const command of attempts) if (command.status === "failed") command.retried = true;
      this.#retried = true;
    } else if (record.type === "finish") {
      const { failure, outputs } = record;
      Object.assign(result, { status: failure ? "failed" : "passed", flaky: !failure && this.#retried, outputs });
      if (failure) result.failure = failure;
    }
  }
}

/** The result so far, from a flow task's journal alone. It runs no script. */
export function flowResultOf(entries: readonly Entry[]): FlowResult | undefined {
  return new FlowProgress().read(entries).result;
}
