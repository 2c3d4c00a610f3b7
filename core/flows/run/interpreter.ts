import { basename, extname } from "node:path";
import type { FlowStepOutput } from "../../contract/flow-steps.ts";
import type { Proposal } from "../../contract/planner.ts";
import { loadWords, runWords } from "../../wording/flows.ts";
import { type Command, type Flow, flowInputSchema } from "../bundle.ts";
import { type CommandName, type Condition, conditionSchema, type Options } from "../commands.ts";
import { Failure, mistake } from "../failure.ts";
import type { CommandStatus, FlowFailure, FlowResult } from "../result.ts";
import { checked, type Handlers, isOptional, labelOf, optionsOf } from "./options.ts";
import { phoneCommands } from "./phone-commands.ts";
import { isRepairable, repair } from "./repair.ts";
import { type Frame, look, OPTIONAL_LOOKUP_MS, Run, type RunOptions, type Turn } from "./run.ts";
import { screenCommands } from "./screen-commands.ts";
import { workflowCommands } from "./workflow-commands.ts";

const MAX_RETRIES = 3;
const NEAREST_IN_SUMMARY = 3;
const MAX_COMMANDS = 100_000;
const MAX_COMMANDS_WITHOUT_STEP = 5000;
// So that a long run of scripts shows progress, and hears a stop.
const MAX_UNCOMMITTED = 200;

/** A condition that is written as a block ends in a line break. */
function isTrue(written: string): boolean {
  const value = written.trim();
  return value.toLowerCase() !== "false" && value !== "undefined" && value !== "null" && Number(value) !== 0;
}

async function holds(turn: Turn, { platform, true: value, visible, notVisible }: Condition = {}): Promise<boolean> {
  if ((platform ?? "android") !== "android" || (value !== undefined && !isTrue(value))) return false;
  if (!visible && !notVisible) return true;
  const timeoutMs = turn.run.timeLeft(OPTIONAL_LOOKUP_MS);
  return (await look(turn, "flow_expect", { visible, notVisible, timeoutMs, onlyAsks: true })).met === true;
}

/** The commands of a `runFlow` or a `retry`, in a scope of their own. */
function runBlock(turn: Turn, env: Record<string, string> | undefined): Promise<void> {
  const { run, command } = turn;
  return run.variables.scoped(async () => {
    await run.variables.define(env);
    if (command.commands) return runAll(run, turn, command.commands);
    const flow = run.input.bundle.subFlows[command.source ?? ""];
    if (!flow) throw mistake(loadWords.missing({ file: String(command.options.file) }));
    await runFile(run, { flow, appId: flow.appId ?? turn.appId, forgiving: turn.forgiving });
  });
}

const controlCommands = {
  async assertTrue({ condition }, { command }) {
    const written = String(command.options.condition);
    if (!isTrue(condition)) throw new Failure(runWords.notTrue({ written, value: JSON.stringify(condition) }));
  },
  async evalScript({ script }, { run }) {
    // Taken whole, it may hold a $ or a template, either of which ends an expression anywhere else.
    const code = /^\$\{(.*)\}$/s.exec(script.trim())?.[1];
    const isOne = code !== undefined && (!code.includes("${") || code.includes("`"));
    await (isOne ? run.scripts.run({ code }) : run.variables.expand(script));
    run.idleMs = 0;
  },
  async runScript({ file, env, when }, turn) {
    const { run, command } = turn;
    if (!(await holds(turn, when))) return "skipped";
    const code = run.input.bundle.scripts[command.source ?? ""];
    if (code === undefined) throw mistake(loadWords.missing({ file: command.source ?? file }));
    await run.variables.scoped(async () => {
      await run.variables.define(env);
      await run.scripts.run({ code, file: command.source });
    });
    run.idleMs = 0;
  },
  runFlow: async ({ env, when }, turn) => ((await holds(turn, when)) ? runBlock(turn, env) : "skipped"),
  async retry({ env, maxRetries = 1 }, turn) {
    for (let left = Math.min(Math.floor(maxRetries), MAX_RETRIES); left > 0; left--) {
      const failure = await failureOf(runBlock({ ...turn, forgiving: true }, env));
      if (!failure) return;
      if (failure.final) throw failure;
      turn.run.tape.note("retry", {});
    }
    await runBlock(turn, env);
  },
  async repeat({ times = Number.POSITIVE_INFINITY }, turn) {
    const { run, command } = turn;
    const condition = async (): Promise<Condition> =>
      checked("while", conditionSchema, await run.variables.expandAll(command.options.while ?? {}));
    let done = 0;
    for (; done < Math.floor(times) && command.commands?.length && (await holds(turn, await condition())); done++) {
      await runAll(run, turn, command.commands);
    }
    return done === 0 ? "skipped" : undefined;
  },
} satisfies Partial<Handlers<CommandName>>;

const HANDLERS: Handlers<CommandName> = {
  ...controlCommands,
  ...screenCommands,
  ...phoneCommands,
  ...workflowCommands,
};

function handle<Name extends CommandName>(name: Name, options: Options<Name>, turn: Turn): Promise<unknown> {
  return HANDLERS[name](options, turn);
}

function failureOf(work: Promise<unknown>): Promise<Failure | undefined> {
  return work.then(
    () => undefined,
    (error) => (error instanceof Failure ? error : Promise.reject(error)),
  );
}

async function runAll(run: Run, { flow, appId, forgiving }: Frame, commands: Command[]): Promise<void> {
  for (const command of commands) await runCommand({ run, flow, appId, forgiving, command, end: {} });
}

async function runCommand(turn: Turn): Promise<void> {
  const { run, flow, command, end } = turn;
  const { tape } = run;
  if (tape.uncommitted >= MAX_UNCOMMITTED) await tape.commit();
  const place = { file: flow.file, line: command.line, label: labelOf(command.name, run.redact(command.options)) };
  tape.note("start", { ...place, command: command.name });
  let status: CommandStatus = "passed";
  let optional = false;
  const work = async (): Promise<void> => {
    if ((tape.progress.result?.commands.length ?? 0) > MAX_COMMANDS)
      throw mistake(runWords.tooManyCommands({ limit: MAX_COMMANDS }));
    if (++run.commandsSinceStep > MAX_COMMANDS_WITHOUT_STEP)
      throw mistake(runWords.endless({ limit: MAX_COMMANDS_WITHOUT_STEP }));
    const options = await optionsOf(turn);
    optional = isOptional(command.name, options);
    if ((await handle(command.name, options, { ...turn, forgiving: turn.forgiving || optional })) === "skipped")
      status = "skipped";
    else if (end.cause) status = "warned";
  };
  let failure = await failureOf(work());
  if (failure && !optional && isRepairable(turn, failure)) {
    failure = await failureOf(repair(turn, end.label ?? place.label, failure));
    if (!failure) status = "warned";
  }
  if (run.scripts.logs.length > 0) end.logs = run.scripts.logs.splice(0);
  if (failure) {
    status = optional && !failure.final ? "warned" : "failed";
    Object.assign(end, { cause: failure.reason, nearest: failure.nearest });
  }
  if (end.label === place.label) delete end.label;
  tape.note("end", { status, ...run.redact(end) });
  if (!failure || status !== "failed") return;
  if (!failure.report) {
    // Taken now, before a hook moves on from the screen.
    const evidence = failure.final || !turn.forgiving ? await gatherEvidence(run) : {};
    const { reason: cause, nearest } = failure;
    failure.report = { ...run.redact({ ...place, label: end.label ?? place.label, cause, nearest }), ...evidence };
  }
  throw failure;
}

async function gatherEvidence(run: Run): Promise<Partial<FlowFailure>> {
  if (!run.lastStep || run.lastStep.outcome === "denied" || run.task.device === null) return {};
  // Logcat is private to every app on the phone.
  const { output = {}, attachments } = await run.standard("flow_evidence", { logcat: run.isTrusted });
  const { tree, logcat } = output as FlowStepOutput;
  return { screenshot: attachments?.[0], tree, logcat };
}

function defineParameters({ variables, scripts }: Run, { params }: Flow): void {
  for (const [name, { default: preset, secret }] of Object.entries(params)) {
    const value = variables.get(name) ?? preset ?? (secret ? scripts.secretMark + name : undefined);
    if (value === undefined) throw mistake(runWords.noParameter({ name }));
    if (secret) variables.keepSecret(value);
    variables.set(name, value);
  }
}

/** A file's commands between its hooks. The last hook runs whatever happened, and the first failure counts. */
async function runFile(run: Run, frame: Frame): Promise<void> {
  const { flow } = frame;
  defineParameters(run, flow);
  await run.variables.define(flow.env);
  const failure = await failureOf(runAll(run, frame, [...flow.onFlowStart, ...flow.commands]));
  const afterwards = await failureOf(
    runAll(run, { ...frame, forgiving: frame.forgiving || !!failure }, flow.onFlowComplete),
  );
  if (failure ?? afterwards) throw failure ?? afterwards;
}

/** Ends what would outlast the flow. It has no say in the result. */
async function tidyUp(run: Run): Promise<void> {
  if (run.recording !== undefined) {
    const frame = { flow: run.input.bundle.main, appId: undefined, forgiving: true };
    await failureOf(runAll(run, frame, [{ name: "stopRecording", options: { optional: true }, line: 1 }]));
  }
  if (run.mocksLocation) await run.standard("flow_location", { points: [] });
}

/** Runs a flow from its beginning, and gives the proposal that ends its task. */
export async function interpret(options: Omit<RunOptions, "input">): Promise<Proposal> {
  const parsed = flowInputSchema.safeParse(options.task.input);
  if (!parsed.success)
    return { kind: "fail", cause: runWords.badInput({ detail: parsed.error.issues[0]?.message ?? "" }) };
  const { unstored, env: stored } = parsed.data;
  const env = unstored ? options.runVariables?.get(unstored.run) : stored;
  if (unstored && !env) return { kind: "fail", cause: runWords.variablesGone() };
  const run = new Run({ ...options, input: { ...parsed.data, env } });
  const { bundle, shardIndex = 0 } = run.input;
  const { name, file, appId } = bundle.main;
  const given = {
    ...env,
    MAESTRO_FILENAME: basename(file, extname(file)),
    MAESTRO_DEVICE_UDID: run.task.device ?? "",
    MAESTRO_SHARD_ID: String(shardIndex + 1),
    MAESTRO_SHARD_INDEX: String(shardIndex),
  };
  for (const [variable, value] of Object.entries(given)) run.variables.set(variable, value);
  let outputs: Record<string, unknown> = {};
  const work = async (): Promise<void> => {
    await runFile(run, { flow: bundle.main, appId, forgiving: false });
    outputs = await run.variables.expandAll(bundle.main.outputs, true);
  };
  const failed = await failureOf(work());
  await tidyUp(run);
  const failure = failed && (failed.report ?? { file, line: 1, label: name, cause: run.redact(failed.reason) });
  run.tape.note("finish", { failure, ...run.redact({ outputs }) });
  const output = run.tape.progress.result as FlowResult;
  if (failure) {
    const nearest = (failed.report?.nearest ?? []).slice(0, NEAREST_IN_SUMMARY).map((text) => JSON.stringify(text));
    const why = nearest.length > 0 ? runWords.nearest({ cause: failure.cause, nearest }) : failure.cause;
    const cause = runWords.failed({ name, place: `${failure.file}:${failure.line}`, cause: why });
    return { kind: "fail", cause, output };
  }
  const summary = (output.flaky ? runWords.flaky : runWords.passed)({ name, count: output.commands.length });
  return { kind: "finish", summary, output, evidence: { steps: [], note: summary } };
}
