import { randomInt } from "node:crypto";
import { join } from "node:path";
import { gotThrough } from "../../agent/call.ts";
import type { Clock } from "../../contract/clock.ts";
import { Fault } from "../../contract/fault.ts";
import { type FlowFile, type FlowStepOutput, type Held, HIDDEN, redact } from "../../contract/flow-steps.ts";
import type { Origin, StepResult, TaskBrief } from "../../contract/planner.ts";
import type { Catalogue, ToolCall } from "../../contract/tool.ts";
import { runWords } from "../../wording/flows.ts";
import type { Command, Flow, FlowInput } from "../bundle.ts";
import { Failure } from "../failure.ts";
import type { CommandEnd } from "../result.ts";
import { Scripts } from "./scripts.ts";
import type { Tape } from "./tape.ts";
import { Variables } from "./variables.ts";

/** Maestro's waits for an element, which count from the last action. */
export const LOOKUP_MS = 17_000;
export const OPTIONAL_LOOKUP_MS = 7000;
// Maestro takes a while over even one look, and flows have come to count on that.
const SHORTEST_LOOKUP_MS = 500;

export interface FlowPlannerOptions {
  clock: Clock;
  /** The tools that a `tool:` step may name. */
  catalogue: Catalogue;
  /** The `unstored` variables of test runs, by run. */
  runVariables?: { get(run: string): Record<string, string> | undefined };
}

export interface RunOptions extends FlowPlannerOptions {
  task: TaskBrief;
  input: FlowInput;
  tape: Tape;
  signal: AbortSignal;
}

/** Where commands stand. */
export interface Frame {
  flow: Flow;
  /** As written, in this flow's header or its caller's. */
  appId: string | undefined;
  /** An `optional` or a `retry` further out would take a failure. */
  forgiving: boolean;
}

/** One command, as it runs. */
export interface Turn extends Frame {
  run: Run;
  command: Command;
  /** What its result will say beside its status. */
  end: CommandEnd;
}

/** The state of one flow task. All of it follows from the task's input and its journal. */
export class Run {
  readonly task: TaskBrief;
  readonly input: FlowInput;
  readonly tape: Tape;
  readonly catalogue: Catalogue;
  readonly secrets: string[] = [];
  readonly scripts: Scripts;
  readonly variables: Variables;
  clipboard: string | undefined;
  /** The name of the recording that is under way. */
  recording: string | undefined;
  /** A step has named a stored secret, whose value `secrets` never holds. */
  usedStoredSecret = false;
  mocksLocation = false;
  /** How long elements have been waited for since the last action. */
  idleMs = 0;
  commandsSinceStep = 0;
  lastStep: StepResult | undefined;

  constructor({ task, input, tape, clock, catalogue, signal }: RunOptions) {
    [this.task, this.input, this.tape, this.catalogue] = [task, input, tape, catalogue];
    const { name, file } = input.bundle.main;
    const { seed } = tape.note("begin", { name, file, seed: randomInt(2 ** 47) });
    this.scripts = new Scripts({ tape, clock, seed, secrets: this.secrets, mayUseHttp: this.isTrusted, signal });
    this.variables = new Variables(this.scripts, this.secrets);
  }

  /** The person wrote or chose this flow, so it may reach the network and the files that it names. */
  get isTrusted(): boolean {
    return this.task.principal.kind !== "agent";
  }

  /** The values that whoever started the flow gave its parameters. */
  get parameters(): string[] {
    const { bundle, env = {} } = this.input;
    return this.redact(Object.keys(bundle.main.params).flatMap((name) => env[name] ?? []));
  }

  file(folder: string, name: string): FlowFile {
    return this.isTrusted ? { folder, name } : { name: join(folder, name) };
  }

  outputFile(name: string): FlowFile | undefined {
    return this.input.outputFolder === undefined ? undefined : this.file(this.input.outputFolder, name);
  }

  timeLeft(milliseconds: number): number {
    return Math.max(milliseconds - this.idleMs, Math.min(milliseconds, SHORTEST_LOOKUP_MS));
  }

  redact<Value>(value: Value): Value {
    return redact(value, this.secrets);
  }

  /** Proposes a step until it has run. */
  async propose(call: ToolCall, origin: Origin, tag?: string, held?: Held): Promise<StepResult> {
    this.usedStoredSecret ||= call.input.secret !== undefined;
    for (;;) {
      const { step } = await this.tape.ask("result", { kind: "step", call, origin, tag }, held);
      if (step.call.tool !== call.tool) throw new Fault("failed", runWords.diverged());
      this.commandsSinceStep = 0;
      this.lastStep = step;
      if (step.outcome !== "not_run" && step.personSaid !== "try_again") return step;
    }
  }

  /** A step of a standard command. The journal gets its input masked; a text to type, always. */
  standard(tool: string, input: Record<string, unknown>, tag?: string): Promise<StepResult> {
    const shown = tool === "flow_type" && "text" in input ? { text: HIDDEN } : this.redact(input);
    return this.propose({ tool, input: shown }, { kind: "flow_command" }, tag, {
      input,
      secrets: [...this.secrets],
      trusted: this.isTrusted,
    });
  }
}

export function placeOf({ flow, command }: Turn): string {
  return `${flow.file}:${command.line}`;
}

/** The output of a step that got through. Any other is the command's failure. */
export function demand<Output = FlowStepOutput>({ end }: Turn, step: StepResult): Output {
  if (step.attachments?.length) end.attachments = [...(end.attachments ?? []), ...step.attachments];
  if (gotThrough(step)) return (step.output ?? {}) as Output;
  const { nearest } = (step.output ?? {}) as FlowStepOutput;
  throw new Failure(step.summary, { final: step.outcome !== "failed", nearest });
}

/** Runs a step that only looks, and counts its wait. */
export async function look(turn: Turn, tool: string, input: Record<string, unknown> = {}): Promise<FlowStepOutput> {
  const step = await turn.run.standard(tool, input, placeOf(turn));
  const { waitedMs = 0, files } = (step.output ?? {}) as FlowStepOutput;
  turn.run.idleMs += waitedMs;
  if (files?.length) turn.end.files = files;
  return demand(turn, step);
}

/** Runs a step that does something, after which waits begin afresh. */
export async function act(turn: Turn, tool: string, input: Record<string, unknown> = {}): Promise<FlowStepOutput> {
  const output = await look(turn, tool, input);
  turn.run.idleMs = 0;
  return output;
}
