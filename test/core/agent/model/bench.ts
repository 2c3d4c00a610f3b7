import { onTestFinished } from "vitest";
import type { ModelPlannerOptions } from "../../../../core/agent/model/options.ts";
import { createModelPlanner } from "../../../../core/agent/model/planner.ts";
import { reportOf } from "../../../../core/agent/model/report.ts";
import { word } from "../../../../core/contract/message.ts";
import type { TaskRequest } from "../../../../core/queue/create.ts";
import type { LiveEvent } from "../../../../core/queue/runtime.ts";
import type { Task } from "../../../../core/store/records.ts";
import { ScreenKeeper } from "../../../../device/screen/driver/keeper.ts";
import { catalogue } from "../../../../device/tools/catalogue.ts";
import { connectVirtual } from "../../../support/adb.ts";
import {
  call,
  type Provider,
  type Script,
  type SeenRequest,
  startModelServer,
} from "../../../support/model-servers.ts";
import { startQueue } from "../../../support/queue.ts";

interface LoopOptions extends Partial<ModelPlannerOptions> {
  provider?: Provider;
  verifier?: Script;
  vision?: boolean;
}

/** The model planner on the real queue, with a scripted server and a virtual phone. Closed when the test ends. */
export async function startLoop(script: Script, { provider, verifier, vision = false, ...options }: LoopOptions = {}) {
  const server = await startModelServer(provider ?? "openai-compatible", script, verifier);
  const link = await connectVirtual({});
  const phones = new ScreenKeeper(link.directory);
  const live: LiveEvent[] = [];
  const setting = { key: server.key };
  const model = createModelPlanner({
    catalogue,
    model: async () => ({ model: await server.model(setting.key), vision }),
    attachment: (id) => bench.store.attachments.get(id)?.bytes,
    ...options,
  });
  const bench = startQueue({
    catalogue: options.catalogue ?? catalogue,
    phones,
    device: link.id,
    planners: { model },
    ...(options.clock && { clock: options.clock }),
    onLive: (event) => live.push(event),
  });
  onTestFinished(async () => {
    await bench.close();
    phones.close();
    await link.close();
    await server.close();
  });
  const start = (request: string, more: Partial<TaskRequest> = {}) =>
    bench.create({ request, planner: "model", ...more });
  const rest = ({ id }: Pick<Task, "id">) => bench.queue.atRest(id);
  return {
    ...bench,
    server,
    virtual: link.virtual,
    live,
    setting,
    start,
    rest,
    run: (request: string, more: Partial<TaskRequest> = {}) => rest(start(request, more)),
    reply: (task: Task, text: string) => rest(bench.queue.reply(task.id, text)),
    resume: (task: Task) => rest(bench.queue.resume(task.id)),
    report: (task: Task) => reportOf(bench.store.trail.entries(task.id)),
    /** The tools of the actor's steps, with their outcomes. */
    trail: (task: Task) =>
      bench.steps(task).flatMap(({ tag, call, outcome }) => (tag === "actor" ? `${call.tool} ${outcome}` : [])),
  };
}

export const ending = ({ status, summary }: Task) => `${status}: ${summary ? word(summary) : ""}`;
export const CHANGE = { grants: [{ risks: ["change" as const] }] };

export const MESSAGES = "com.google.android.apps.messaging";
export const NOTES = "com.example.android.notepad";

/** The ref of the control with that label on the newest screen of a request. */
export function refOf({ last }: SeenRequest, label: string) {
  const ref = last
    .split("\n")
    .find((line) => /^ *\[\w+\]/.test(line) && line.includes(`"${label}"`))
    ?.match(/\w+/)?.[0];
  if (!ref) throw new Error(`No control "${label}" in:\n${last}`);
  return ref;
}

export const tap = (label: string) => (request: SeenRequest) => call("screen_tap", { ref: refOf(request, label) });
export const type = (label: string, text: string) => (request: SeenRequest) =>
  call("screen_type", { ref: refOf(request, label), text });
export const open = (app: string) => call("app_open", { app });
