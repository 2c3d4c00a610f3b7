// What the model is told of a step. Like the view, it is for a program, and so is in English only.
import { word } from "../../contract/message.ts";
import { observationSchema } from "../../contract/observation.ts";
import type { ChildResult, StepResult } from "../../contract/planner.ts";
import { asData, clip } from "./text.ts";
import { observationIn, textsOf } from "./view.ts";

const LONGEST_OUTPUT = 5000;
const LONGEST_GLIMPSE = 400;
const LONGEST_SUMMARY = 1000;

const OUTCOMES: Record<StepResult["outcome"], string> = {
  confirmed: "Done.",
  unconfirmed: "Sent, but nothing confirms its effect. Do not repeat it.",
  failed: "Failed.",
  unknown: "Unknown: it may or may not have happened. Look before you go on.",
  denied: "Denied by the person. Do not try it again in any way.",
  not_run: "Not run.",
};

function outcomeOf({ outcome, personSaid }: StepResult): string {
  if (!personSaid) return OUTCOMES[outcome];
  return personSaid === "happened" ? "The person says that it happened." : "The person says to try it again.";
}

/** A screen is left out but for a glimpse of what is new since `viewBefore`: only the newest is sent in full. */
export function resultText(step: StepResult, viewBefore: string | undefined): string {
  const observation = observationIn(step);
  const known = new Set(textsOf(viewBefore ?? ""));
  const fresh = [...new Set(textsOf(observation?.view ?? ""))].filter((text) => !known.has(text));
  const output = observation
    ? Object.fromEntries(Object.entries(step.output ?? {}).filter(([key]) => !(key in observationSchema.shape)))
    : step.output;
  const json = JSON.stringify(output ?? {});
  const lines = [
    // That of a read only repeats the screen.
    !(step.call.tool === "screen_read" && observation) && clip(word(step.summary), LONGEST_SUMMARY),
    json !== "{}" && clip(json, LONGEST_OUTPUT),
    observation?.toasts?.length && clip(`Toasts: ${observation.toasts.join(" | ")}`, LONGEST_GLIMPSE),
    fresh.length > 0 && clip(`Appeared: ${fresh.join(" | ")}`, LONGEST_GLIMPSE),
  ];
  const data = lines.filter(Boolean).join("\n");
  return data ? `${outcomeOf(step)}\n${asData(data)}` : outcomeOf(step);
}

/** One line, for a list of steps. */
export function stepLine(step: StepResult): string {
  const call = `${step.call.tool} ${clip(JSON.stringify(step.call.input), 200)}`;
  const outcome = step.outcome === "unknown" || step.outcome === "unconfirmed" ? outcomeOf(step) : `${step.outcome}:`;
  return `- ${call} → ${outcome} ${clip(word(step.summary), 200)}`;
}

export function childrenText(children: readonly ChildResult[]): string {
  const room = LONGEST_OUTPUT / children.length;
  const lines = children.map(
    ({ request, status, summary }) => `- ${clip(request, 80)} → ${status}: ${clip(summary ? word(summary) : "", room)}`,
  );
  return `The workers have ended.\n${asData(lines.join("\n"))}`;
}
