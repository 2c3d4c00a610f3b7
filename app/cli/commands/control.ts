import { helpWords, usageWords } from "../../../core/wording/cli/help.ts";
import { listWords } from "../../../core/wording/cli/lists.ts";
import { fault } from "../../api/connect/failure.ts";
import type { TaskView } from "../../api/task.ts";
import type { Cli } from "../cli.ts";
import { type CommandSpec, EXIT, type ExitCode } from "../command.ts";
import { type Detachable, follow, printTask } from "../follow.ts";
import { detachOption } from "../options.ts";
import { taskLines } from "../views/task.ts";

function halted(cli: Cli, task: TaskView): ExitCode {
  printTask(cli, task);
  return ["stopping", "stopped", "closed"].includes(task.status) ? EXIT.done : EXIT.failed;
}

async function stopAll(cli: Cli, detach: boolean | undefined): Promise<ExitCode> {
  const api = await cli.api();
  const { stopped } = await api.tasks.stopAll();
  const tasks = await Promise.all(stopped.map((task) => (detach ? api.tasks.get({ task }) : api.tasks.wait({ task }))));
  const total = cli.say(listWords.stopped({ count: tasks.length }));
  cli.print(tasks, () => [...tasks.flatMap((task) => [...taskLines(cli, task), ""]), total]);
  return EXIT.done;
}

export const stop: CommandSpec<Detachable & { all?: boolean }, [task: string | undefined]> = {
  usage: "stop [task]",
  about: helpWords.stop(),
  examples: ["stop TASK", "stop --all"],
  options: [{ flags: "--all", about: helpWords.all() }, detachOption],
  async run(cli, { all = false, detach }, task) {
    if (all === (task !== undefined)) throw fault("usage", usageWords.taskOrAll());
    return task === undefined
      ? stopAll(cli, detach)
      : halted(cli, await (await cli.api()).tasks.stop({ task, detach }));
  },
};

export const resume: CommandSpec<Detachable, [task: string]> = {
  usage: "resume <task>",
  about: helpWords.resume(),
  examples: ["resume TASK"],
  options: [detachOption],
  run: (cli, options, task) => follow(cli, options, (api) => api.tasks.resume({ task, detach: true })),
};

export const close: CommandSpec<Detachable, [task: string]> = {
  usage: "close <task>",
  about: helpWords.close(),
  examples: ["close TASK"],
  options: [detachOption],
  run: async (cli, { detach }, task) => halted(cli, await (await cli.api()).tasks.close({ task, detach })),
};

export const unpause: CommandSpec<object, []> = {
  usage: "unpause",
  about: helpWords.unpause(),
  examples: ["unpause"],
  run: async (cli) => cli.tell(await (await cli.api()).settings.update({ paused: false }), helpWords.unpaused()),
};
