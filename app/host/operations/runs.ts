import { Fault } from "../../../core/contract/fault.ts";
import { refusalWords } from "../../../core/wording/queue.ts";
import { suiteWords } from "../../../core/wording/runs.ts";
import type { RunView } from "../../api/run.ts";
import { confinedTo } from "../caller.ts";
import { planRun } from "../runs/plan.ts";
import type { RunRecord } from "../runs/records.ts";
import { runSummary, runView } from "../runs/views.ts";
import { api, type Context } from "./base.ts";
import { commonRequest } from "./new-task.ts";

function isVisible({ caller }: Context, { owner }: RunRecord): boolean {
  return (confinedTo(caller) ?? owner) === owner;
}

/** Another's run is answered like one that does not exist. */
function visibleRun(context: Context, id: string): RunRecord {
  const run = context.runs.records.runs.get(id);
  if (!run || !isVisible(context, run)) throw new Fault("not_found", suiteWords.noRun({ id }));
  return run;
}

function viewOf(context: Context, id: string): RunView {
  return runView(context, visibleRun(context, id), context.runs.records.flowsOf(id).all());
}

export const runs = {
  // All that can be refused comes before the stream, so that it is answered like any other error.
  start: api.runs.start.handler(async ({ context, input, signal }) => {
    const { catalogue, caller, preferences } = context;
    const { folder, config, includeTags, excludeTags, unattended } = input;
    const request = { ...(await commonRequest(context, input, false)), unattended };
    const within = confinedTo(caller) === undefined ? undefined : folder;
    if (within && request.grants?.length) throw new Fault("refused", refusalWords.agentGrant());
    const { loadWorkspace } = await import("../../../core/flows/load/workspace.ts");
    const workspace = await loadWorkspace(input.paths, {
      cwd: folder,
      within,
      catalogue,
      config,
      includeTags,
      excludeTags,
    });
    const problems = workspace.problems.map(({ severity, file, line = null, message }) => ({
      ...{ severity, file, line },
      message: preferences.say(message),
    }));
    const events = problems.some(({ severity }) => severity === "error")
      ? []
      : context.runs.start(await planRun(context, input, workspace, request), input.detach ? undefined : signal);
    return (async function* () {
      yield { type: "loaded" as const, problems };
      for await (const [event] of events) yield event;
    })();
  }),

  list: api.runs.list.handler(({ context, input }) => {
    const all = context.runs.records.runs.all().filter((run) => isVisible(context, run));
    const end = input.before === undefined ? all.length : all.findIndex(({ id }) => id === input.before);
    return all
      .slice(0, Math.max(end, 0))
      .slice(-input.limit)
      .reverse()
      .map((run) => runSummary(context, run));
  }),

  get: api.runs.get.handler(({ context, input }) => viewOf(context, input.run)),

  report: api.runs.report.handler(async ({ context, input }) => {
    const { renderReport } = await import("../../reports/report.ts");
    const picture = async (id: string): Promise<string | undefined> =>
      context.store.attachments.get(id)?.bytes.toString("base64");
    return { text: await renderReport(viewOf(context, input.run), input.format, picture) };
  }),

  stop: api.runs.stop.handler(async ({ context, input }) => {
    await context.runs.stop(visibleRun(context, input.run).id, suiteWords.stopped());
    return runSummary(context, visibleRun(context, input.run));
  }),

  delete: api.runs.delete.handler(({ context, input }) => context.runs.delete(visibleRun(context, input.run))),
};
