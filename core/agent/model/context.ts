import type { Clock } from "../../contract/clock.ts";
import { type Message, verbatim } from "../../contract/message.ts";
import type { Journal, Proposal } from "../../contract/planner.ts";
import { modelWords } from "../../wording/model.ts";
import type { Brief } from "./input.ts";
import type { ChosenModel, ModelPlannerOptions } from "./options.ts";
import type { Guard } from "./origin/guard.ts";
import type { LoopRecord } from "./records.ts";
import type { Toolbox } from "./toolbox.ts";
import type { Transcript } from "./transcript.ts";

/** What the loop's functions share while they work out one proposal. */
export interface Context {
  options: ModelPlannerOptions;
  clock: Clock;
  toolbox: Toolbox;
  guard: Guard;
  journal: Journal;
  brief: Brief;
  transcript: Transcript;
  chosen: ChosenModel;
}

export type Move = Proposal & { records?: LoopRecord[] };

export function record(...records: LoopRecord[]): Move {
  return { kind: "record", records };
}

/** The model's words for the person, marked if they may repeat text from the phone. */
export function modelText({ transcript }: Context, text: string): Message {
  return transcript.provenance.sources.length > 0 ? modelWords.informed({ text }) : verbatim(text);
}

/** Everything that the person wrote for this task. */
export function personsWords({ brief, journal, transcript }: Context): string[] {
  return [...(brief.said ?? [journal.task.request]), ...transcript.provenance.said];
}

/** What a child starts from, and what a parent takes back. */
export function legacyOf({ brief, transcript: { provenance } }: Context): Pick<Brief, "sources" | "spent"> {
  return { sources: provenance.sources, spent: [...new Set([...brief.spent, ...provenance.spent])] };
}
