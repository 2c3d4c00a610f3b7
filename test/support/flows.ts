import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Clock, systemClock } from "../../core/contract/clock.ts";
import { word } from "../../core/contract/message.ts";
import type { Planner } from "../../core/contract/planner.ts";
import type { FlowInput } from "../../core/flows/bundle.ts";
import { loadFlow } from "../../core/flows/load/flow.ts";
import { describeProblem } from "../../core/flows/load/problems.ts";
import { createFlowPlanner } from "../../core/flows/planner.ts";
import { type FlowResult, flowResultOf } from "../../core/flows/result.ts";
import type { TaskRequest } from "../../core/queue/create.ts";
import type { Task } from "../../core/store/records.ts";
import { ScreenKeeper } from "../../device/screen/driver/keeper.ts";
import { catalogue } from "../../device/tools/catalogue.ts";
import { flowTools } from "../../device/tools/flow/tools.ts";
import type { PhoneOptions } from "../../device/virtual/phone.ts";
import { connectVirtual } from "./adb.ts";
import { addShop, SHOP } from "./flow-app.ts";
import { startQueue } from "./queue.ts";

export type Files = Record<string, string | Uint8Array>;

/** A new folder with these files. */
export function folderWith(files: Files, folder = mkdtempSync(join(tmpdir(), "antrean flows-"))) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

type RunOptions = Partial<TaskRequest> & Omit<FlowInput, "bundle"> & { files?: Files; header?: string };

/** The flow planner on the real queue, with the shop on a virtual phone. */
export async function startFlows(
  options: PhoneOptions & { tapMs?: number | (() => number); clock?: Clock; model?: Planner } = {},
) {
  const { tapMs, clock = systemClock, model, ...wanted } = options;
  const link = await connectVirtual(wanted);
  addShop(link.virtual, tapMs);
  const phones = new ScreenKeeper(link.directory);
  const folder = folderWith({});
  const open = () =>
    startQueue({
      phones,
      clock,
      device: link.id,
      folder,
      catalogue: new Map([...catalogue, ...flowTools]),
      planners: { flow: createFlowPlanner({ catalogue, clock }), model },
    });
  let bench = open();

  async function start(commands: string, { files, header = "", env, outputFolder, ...request }: RunOptions = {}) {
    folderWith({ ...files, "flow.yaml": `appId: ${SHOP}\n${header}\n---\n${commands.replace(/^\n/, "")}` }, folder);
    const { bundle, problems } = await loadFlow("flow.yaml", { cwd: folder, catalogue });
    if (!bundle) throw new Error(problems.map((problem) => word(describeProblem(problem))).join("\n"));
    const grants = request.principal?.kind === "agent" ? [] : [{ flowCommands: true as const }];
    return bench.create({ planner: "flow", input: { bundle, env, outputFolder }, grants, folder, ...request });
  }

  /** How a task stands once it has ended or waits, in English. */
  async function outcome({ id }: Pick<Task, "id">) {
    const task = await bench.queue.atRest(id);
    const entries = bench.store.trail.entries(id);
    const result = flowResultOf(entries) as FlowResult;
    return {
      id,
      task,
      result,
      entries,
      status: task.status,
      summary: task.summary ? word(task.summary) : "",
      steps: bench.steps(task),
      lines: result.commands.map(({ status, depth, label }) => `${"  ".repeat(depth)}${status} ${label}`),
    };
  }

  const run = async (commands: string, runOptions?: RunOptions) => outcome(await start(commands, runOptions));

  return {
    virtual: link.virtual,
    folder,
    get bench() {
      return bench;
    },
    start,
    outcome,
    /** The commands begin at line 4 of flow.yaml, under a header of one line. */
    run,
    async pass(commands: string, runOptions?: RunOptions) {
      const ran = await run(commands, runOptions);
      if (ran.status !== "completed") throw new Error(`${ran.status}: ${ran.summary}\n${ran.lines.join("\n")}`);
      return ran;
    },
    /** A new queue and planner on the same database. */
    async restart() {
      await bench.queue.shutDown();
      bench.store.close();
      bench = open();
    },
    async close() {
      await bench.close();
      phones.close();
      await link.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
