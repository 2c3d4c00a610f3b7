import { cardWords } from "../../../core/wording/cli/task.ts";
import type { ApprovalView, TaskView } from "../../api/task.ts";
import type { Cli } from "../cli.ts";
import { fields, hanging, indent, paint } from "../terminal/text.ts";

export function timeText(cli: Cli, time: string): string {
  return cli.say(cardWords.time({ time: Date.parse(time) }));
}

/** All that an approval is bound to, with nothing cut short. */
export function cardLines(cli: Cli, task: TaskView, card: ApprovalView): string[] {
  const rows = fields([
    [cli.say(cardWords.task()), task.request],
    [cli.say(cardWords.partOf()), task.parent?.request],
    [cli.say(cardWords.askedBy()), task.principal.name],
    [cli.say(cardWords.conversation()), task.conversation.name],
    [cli.say(cardWords.phone()), task.device],
    [cli.say(cardWords.tool()), `${card.tool} ${JSON.stringify(card.input)}`],
    [cli.say(cardWords.app()), card.app],
    [cli.say(cardWords.target()), card.target],
    [cli.say(cardWords.effect()), card.effect],
    [cli.say(cardWords.before()), card.before],
    [cli.say(cardWords.after()), card.after],
    [cli.say(cardWords.changed()), card.changes.join("\n")],
    [cli.say(cardWords.reason()), card.reason],
    [cli.say(cardWords.notes()), card.notes.join("\n")],
    [cli.say(cardWords.risk()), card.risk],
    [cli.say(cardWords.permission()), cli.say(cardWords[card.permission]())],
    [cli.say(cardWords.asked()), timeText(cli, card.requestedAt)],
    [cli.say(cardWords.expires()), timeText(cli, card.expiresAt)],
  ]);
  const title = `${paint("yellow", "┌")} ${paint("bold", cli.say(cardWords.title({ id: card.id })))}`;
  return [title, ...indent(rows, `${paint("yellow", "│")} `), paint("yellow", "└")];
}

export function questionLines({ question }: TaskView): string[] {
  if (!question) return [];
  const choices = question.choices.flatMap((choice, at) => hanging(`  ${at + 1}. `, choice));
  return [...hanging("? ", question.text), ...choices];
}
