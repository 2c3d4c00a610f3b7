import { helpWords } from "../../../core/wording/cli/help.ts";
import { type CommandSpec, EXIT } from "../command.ts";
import { type Detachable, follow, printTask } from "../follow.ts";
import { detachOption } from "../options.ts";

export const approve: CommandSpec<Detachable & { forTask?: boolean; always?: boolean }, [approval: string]> = {
  usage: "approve <approval>",
  about: helpWords.approve(),
  examples: ["approve APPROVAL", "approve APPROVAL --for-task"],
  options: [
    { flags: "--for-task", about: helpWords.forTask(), conflicts: ["always"] },
    { flags: "--always", about: helpWords.always() },
    detachOption,
  ],
  run(cli, options, approval) {
    const scope = options.always ? "always" : options.forTask ? "task" : "once";
    return follow(cli, options, (api) => api.approvals.approve({ approval, scope, detach: true }));
  },
};

export const deny: CommandSpec<Detachable & { note?: string }, [approval: string]> = {
  usage: "deny <approval>",
  about: helpWords.deny(),
  examples: ["deny APPROVAL", 'deny APPROVAL --note "set do not disturb to alarms only"'],
  options: [{ flags: "--note <text>", about: helpWords.note() }, detachOption],
  async run(cli, { note, detach }, approval) {
    if (note !== undefined)
      return follow(cli, { detach }, (api) => api.approvals.deny({ approval, note, detach: true }));
    printTask(cli, await (await cli.api()).approvals.deny({ approval, detach }));
    return EXIT.done;
  },
};

export const reply: CommandSpec<Detachable, [task: string, text: string[]]> = {
  usage: "reply <task> <text...>",
  about: helpWords.reply(),
  examples: ['reply TASK "40 percent"'],
  options: [detachOption],
  run: (cli, options, task, text) =>
    follow(cli, options, (api) => api.tasks.reply({ task, text: text.join(" "), detach: true })),
};
