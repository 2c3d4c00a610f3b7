import { realpath, stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { Fault } from "../../../core/contract/fault.ts";
import type { TaskRequest } from "../../../core/queue/create.ts";
import { suiteWords } from "../../../core/wording/runs.ts";
import type { FlowRequest } from "./start-flow.ts";

export async function findApk(folder: string, path: string): Promise<string> {
  const absolute = resolve(folder, path);
  const found = await stat(absolute).catch(() => undefined);
  if (!found?.isFile()) throw new Fault("not_found", suiteWords.noApk({ path }));
  return realpath(absolute);
}

/** Naming the APK is the person's leave to install it, wherever it lies. An agent has neither that nor any folder. */
export function installRequest(apk: string, request: FlowRequest): TaskRequest {
  const file = basename(apk);
  const asPerson: Partial<TaskRequest> = { folder: dirname(apk), grants: [{ risks: ["change"] }] };
  return {
    ...request,
    ...(request.principal.kind === "person" && asPerson),
    request: file,
    title: suiteWords.install({ file }),
    planner: "call",
    input: { tool: "app_install", input: { path: apk } },
  };
}
