import { type Language, word } from "../../core/wording/message.ts";
import { reportWords, resultWords } from "../../core/wording/reports.ts";
import type { AttemptView, CommandView, FlowStatus, RunPhone, RunSummary } from "../api/run.ts";

// What the terminal and every report say alike.

export const SIGNS: Record<FlowStatus | CommandView["status"], string> = {
  passed: "✓",
  flaky: "~",
  failed: "✗",
  error: "!",
  stopped: "■",
  skipped: "-",
  warned: "?",
  running: "▸",
  pending: "·",
};

export function timeText(milliseconds: number): string {
  if (milliseconds < 1000) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 59_950) return `${(milliseconds / 1000).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** Each status that some flow has, with its count in words. */
export function countsOf({ totals, language }: Pick<RunSummary, "totals" | "language">): [FlowStatus, string][] {
  const order = ["passed", "flaky", "failed", "error", "stopped", "skipped", "running", "pending"] as const;
  const text = (status: FlowStatus, count: number): string =>
    status === "error"
      ? word(reportWords.errors({ count }), language)
      : `${count} ${word(resultWords[status](), language)}`;
  return order.filter((status) => totals[status] > 0).map((status) => [status, text(status, totals[status])]);
}

export function phoneText({ id, name, android, virtual }: RunPhone, language: Language): string {
  const details = [
    name !== id && id,
    android && `Android ${android}`,
    virtual && word(reportWords.virtual(), language),
  ];
  return details.some(Boolean) ? `${name} (${details.filter(Boolean).join(", ")})` : name;
}

export function stepText({ depth, status, label, durationMs }: CommandView): string {
  return `${"  ".repeat(depth)}${SIGNS[status]} ${label}${status === "running" ? "" : ` (${timeText(durationMs)})`}`;
}

/** Where an attempt ended badly: at its failure, or at the command that was under way. */
export function placeOf({ failure, steps }: AttemptView): Pick<CommandView, "file" | "line" | "label"> | undefined {
  return failure ?? steps.findLast(({ status }) => status === "running");
}

export function troubleLines(attempt: AttemptView, language: Language): string[] {
  const place = placeOf(attempt);
  const nearest = attempt.failure?.nearest ?? [];
  return [
    ...(place ? [`${place.file}:${place.line}: ${place.label}`] : []),
    ...(attempt.cause ? [attempt.cause] : []),
    ...(nearest.length > 0 ? [`${word(reportWords.nearest(), language)}:`, ...nearest.map((each) => `  ${each}`)] : []),
  ];
}
