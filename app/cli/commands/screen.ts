import { helpWords } from "../../../core/wording/cli/help.ts";
import type { Cli } from "../cli.ts";
import { type CommandSpec, EXIT, type ExitCode } from "../command.ts";
import { exitCodeOf, printTask } from "../follow.ts";
import { deviceOption } from "../options.ts";
import { linesOf } from "../terminal/text.ts";

function printScreen(cli: Cli, { app, view }: { app: string; view: string }): ExitCode {
  cli.print({ app, view }, () => linesOf(view));
  return EXIT.done;
}

export const screen: CommandSpec<{ file?: string; device?: string }, []> = {
  usage: "screen",
  about: helpWords.screen(),
  examples: ["screen", "screen --file window_dump.xml"],
  options: [{ flags: "--file <dump.xml>", about: helpWords.file(), conflicts: ["device"] }, deviceOption],
  local: ({ file }) => file !== undefined,
  async run(cli, { file, device }) {
    if (file !== undefined) return printScreen(cli, (await import("../local/dump.ts")).viewOfFile(file));
    const task = await (await cli.api()).tasks.call({ tool: "screen_read", device: cli.device(device) });
    if (task.status === "completed") return printScreen(cli, task.output as { app: string; view: string });
    printTask(cli, task);
    return exitCodeOf(task);
  },
};
