import { promptWords } from "../../../core/wording/cli/task.ts";
import type { Message } from "../../../core/wording/message.ts";
import type { Api } from "../../api/contract.ts";
import type { ApprovalView, TaskView } from "../../api/task.ts";
import type { Cli } from "../cli.ts";
import { cardLines, questionLines } from "../views/card.ts";
import { isYes, type Terminal } from "./terminal.ts";
import { paint } from "./text.ts";

export interface Asking {
  cli: Cli;
  api: Api;
  terminal: Terminal;
  /** Aborts when the matter is settled elsewhere, or the person leaves. */
  signal: AbortSignal;
  /** What Ctrl-C and Ctrl-D do, where that is not the usual. */
  keys?: Message;
}

/** What the task asks of the person, as a key that changes with it. */
export function matterOf({ approval, question, messages }: TaskView): string | undefined {
  return approval?.id ?? (question ? `${messages.length} ${question.text}` : undefined);
}

/** Shows the card or the question. Gives the call that carries the answer, or nothing if none came. */
export function askPerson(asking: Asking, task: TaskView): Promise<(() => Promise<unknown>) | undefined> {
  return task.approval ? askApproval(asking, task, task.approval) : askQuestion(asking, task);
}

async function askApproval(
  { cli, api, terminal, signal, keys = promptWords.keys() }: Asking,
  task: TaskView,
  card: ApprovalView,
): Promise<(() => Promise<unknown>) | undefined> {
  const onCard = { approval: card.id, detach: true };
  const choices = [...card.scopes.map((scope) => promptWords[scope]()), promptWords.deny(), promptWords.note()];
  const legend = [choices.map((choice) => cli.say(choice)).join(" · "), cli.say(keys)];
  terminal.write(["", ...cardLines(cli, task, card), ...legend.map((line) => paint("dim", line))]);
  while (!signal.aborted) {
    const answer = (await terminal.ask(cli.say(promptWords.approve()), signal))?.trim().toLowerCase();
    // Whole words, since one letter in two languages is too easily a grant that was not meant.
    const wider = card.scopes.find((scope) => scope !== "once" && scope === answer);
    if (isYes(answer) || wider) return () => api.approvals.approve({ ...onCard, scope: wider ?? "once" });
    if (answer && /^(n|no|t|tidak)$/.test(answer)) return () => api.approvals.deny(onCard);
    if (answer === "note") {
      const note = (await terminal.ask(cli.say(promptWords.whichNote()), signal))?.trim();
      if (note) return () => api.approvals.deny({ ...onCard, note });
    } else if (answer !== undefined) terminal.write([paint("dim", legend[0] ?? "")]);
  }
  return undefined;
}

async function askQuestion(
  { cli, api, terminal, signal, keys = promptWords.keys() }: Asking,
  task: TaskView,
): Promise<(() => Promise<unknown>) | undefined> {
  terminal.write(["", ...questionLines(task), paint("dim", cli.say(keys))]);
  while (!signal.aborted) {
    const text = (await terminal.ask(cli.say(promptWords.answer()), signal))?.trim();
    if (text) return () => api.tasks.reply({ task: task.id, text, detach: true });
  }
  return undefined;
}
