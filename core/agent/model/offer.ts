// Which tools a model is shown, and which it may call.
import type { Tool } from "../../contract/tool.ts";
import type { Context } from "./context.ts";
import { isOwnTool, type OwnTool } from "./own-tools.ts";
import type { ToolDefinition } from "./records.ts";

/** For instructions and tool definitions together. */
const ROOM = 11_800;
const SCREENSHOT = "screen_capture";
const CORE = ["app_open", "screen_read", "screen_tap", "screen_type", "screen_scroll", "screen_key", SCREENSHOT];
const GUESSES = 6;
const VERIFIER_GUESSES = 3;

/** Not every private tool does: one opens a draft, and another copies a file to this computer. */
export function onlyReads({ risk, name }: Tool): boolean {
  return risk === "read" || (risk === "private" && /_(get|list|search|read|status|scan|usage|audit)$/.test(name));
}

/** A tool of the catalogue may be called whether or not it is in the list. */
export function mayCall({ options, transcript, chosen, journal, brief }: Context, name: string): boolean {
  if (name === SCREENSHOT && !chosen.vision) return false;
  const tool = options.catalogue.get(name);
  if (tool?.onlyFor && tool.onlyFor !== "model") return false;
  if (transcript.check) return name === "verdict_give" || (tool !== undefined && onlyReads(tool));
  if (!isOwnTool(name)) return tool !== undefined;
  if (name === "person_ask" || name === "person_handover") return !journal.task.unattended;
  return name !== "verdict_give" && !(name === "workers_start" && brief.worker);
}

export function callable(context: Context, query: string, limit: number): string[] {
  const names = context.toolbox.search(query, Number.POSITIVE_INFINITY).map(({ name }) => name);
  return names.filter((name) => mayCall(context, name)).slice(0, limit);
}

/** The core comes first and never changes. The rest changes only with a search, so a provider's cache holds. */
export function offeredTools(context: Context, instructions: string): ToolDefinition[] {
  const { toolbox, transcript, journal } = context;
  const own: OwnTool[] = [
    ...(["tools_search", "notes_add", "person_ask", "person_handover"] as const),
    ...(["task_wait", "task_finish", "task_give_up", "plan_set", "workers_start"] as const),
  ];
  const names = transcript.check
    ? ["verdict_give", ...callable(context, journal.task.request, VERIFIER_GUESSES)]
    : [...own, ...CORE, ...transcript.found];
  const allowed = names.filter((name) => mayCall(context, name));
  return toolbox.fit(allowed, ROOM - JSON.stringify(instructions).length);
}

/** The tools that the request itself suggests, so that most tasks need no search. */
export function firstGuess(context: Context): string[] {
  const guesses = callable(context, context.journal.task.request, GUESSES + CORE.length);
  return guesses.filter((name) => !CORE.includes(name)).slice(0, GUESSES);
}
