import { promptWords } from "../../../core/wording/cli/task.ts";
import { describeFailure } from "../../api/connect/failure.ts";
import type { Api } from "../../api/contract.ts";
import type { TaskView } from "../../api/task.ts";
import { isActive } from "../../api/vocabulary.ts";
import type { Cli } from "../cli.ts";
import { headLines, stateLines, statusText, stepLines } from "../views/task.ts";
import { askPerson, matterOf } from "./prompts.ts";
import { Terminal } from "./terminal.ts";
import { linesOf, paint } from "./text.ts";

/** Stays with a task on a terminal until it is over or the person leaves: shows its steps, and asks in place. */
export async function attend(cli: Cli, api: Api, first: TaskView): Promise<TaskView> {
  cli.language = first.language;
  const leave = new AbortController();
  const attendance = new Attendance(cli, api, first, leave);
  try {
    const { signal } = leave;
    // The stream begins with an event of its own, so nothing between `first` and now is missed.
    for await (const event of await api.events.follow({}, { signal })) {
      if (event.task !== null && event.task !== first.id) continue;
      const task = await api.tasks.get({ task: first.id });
      attendance.show(task);
      if (!isActive(task.status)) break;
    }
  } catch {
    // The person left, or the host did. Asking for the task once more tells which.
  } finally {
    leave.abort();
    attendance.close();
  }
  const task = await api.tasks.get({ task: first.id });
  cli.print(task, () => [...attendance.newSteps(task), ...stateLines(cli, task)]);
  return task;
}

class Attendance {
  readonly #cli: Cli;
  readonly #api: Api;
  readonly #terminal: Terminal;
  readonly #shownSteps = new Set<number>();
  #asking: { matter: string; end: AbortController; open: boolean } | undefined;
  #shownWait: string | undefined;
  #stopAsked = false;

  constructor(cli: Cli, api: Api, task: TaskView, leave: AbortController) {
    this.#cli = cli;
    this.#api = api;
    const interrupt = (): void => {
      if (this.#stopAsked) leave.abort();
      this.#stopAsked = true;
      this.#endPrompt();
      api.tasks.stop({ task: task.id, detach: true }).catch((error) => this.#complain(error));
    };
    this.#terminal = new Terminal({ interrupt, leave: () => leave.abort() });
    this.#terminal.write(headLines(cli, task));
  }

  show(task: TaskView): void {
    const matter = matterOf(task);
    if (matter !== undefined && matter === this.#asking?.matter) return;
    if (this.#endPrompt()) this.#terminal.write([paint("dim", this.#cli.say(promptWords.elsewhere()))]);
    this.#terminal.write(this.newSteps(task));
    if (matter !== undefined) void this.#ask(task, matter);
    else if (isActive(task.status)) this.#showProgress(task);
  }

  newSteps({ steps }: TaskView): string[] {
    const fresh = steps.filter(({ position, outcome }) => outcome !== null && !this.#shownSteps.has(position));
    for (const { position } of fresh) this.#shownSteps.add(position);
    return fresh.flatMap((step) => stepLines(this.#cli, step));
  }

  close(): void {
    this.#endPrompt();
    this.#terminal.close();
  }

  #showProgress(task: TaskView): void {
    const reason = task.waiting?.reason;
    // A remedy must be read whole, and the progress line would cut it.
    if (reason && reason !== this.#shownWait) {
      const lines = linesOf(reason).map((line) => paint("yellow", `  ${line}`));
      this.#terminal.write([...lines, paint("dim", `  ${this.#cli.say(promptWords.keys())}`)]);
    }
    this.#shownWait = reason;
    this.#terminal.progress(task.progress ?? statusText(this.#cli, task.status));
  }

  async #ask(task: TaskView, matter: string): Promise<void> {
    const asking = { matter, end: new AbortController(), open: true };
    const { signal } = asking.end;
    this.#asking = asking;
    while (!signal.aborted) {
      asking.open = true;
      const send = await askPerson({ cli: this.#cli, api: this.#api, terminal: this.#terminal, signal }, task);
      asking.open = false;
      try {
        return void (await send?.());
      } catch (error) {
        this.#complain(error);
      }
    }
  }

  /** True if the person was still being asked. */
  #endPrompt(): boolean {
    const asking = this.#asking;
    this.#asking = undefined;
    asking?.end.abort();
    return asking?.open ?? false;
  }

  #complain(error: unknown): void {
    this.#terminal.write(linesOf(describeFailure(error, this.#cli.language).message).map((line) => paint("red", line)));
  }
}
