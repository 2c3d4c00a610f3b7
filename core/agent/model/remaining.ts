// A stop needs this before the planner has been loaded, so it loads no model code.
import type { Journal } from "../../contract/planner.ts";
import type { Catalogue, ToolCall } from "../../contract/tool.ts";
import { Transcript } from "./transcript.ts";

/** The rest of the batch that a task was in. */
export function remainingCalls(catalogue: Catalogue, { entries }: Journal): ToolCall[] {
  const transcript = new Transcript(catalogue);
  transcript.catchUp(entries);
  return transcript.actor.unbegun
    .filter(({ toolName }) => catalogue.has(toolName))
    .map(({ toolName, input }) => ({ tool: toolName, input }));
}
