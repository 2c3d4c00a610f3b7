import { helpWords } from "../../../core/wording/cli/help.ts";
import { listWords } from "../../../core/wording/cli/lists.ts";
import { type CommandSpec, EXIT } from "../command.ts";
import { type Detachable, follow } from "../follow.ts";
import { detachOption } from "../options.ts";
import { restoreLines } from "../views/task.ts";

export const restores: CommandSpec<Detachable & { run?: string; cancel?: string }, []> = {
  usage: "restores",
  about: helpWords.restores(),
  examples: ["restores", "restores --run RESTORE"],
  options: [
    { flags: "--run <restore>", about: helpWords.runRestore(), conflicts: ["cancel"] },
    { flags: "--cancel <restore>", about: helpWords.cancelRestore() },
    detachOption,
  ],
  async run(cli, { run, cancel, detach }) {
    if (run !== undefined) return follow(cli, { detach }, (api) => api.restores.runNow({ restore: run, detach: true }));
    const api = await cli.api();
    if (cancel !== undefined) {
      await api.restores.cancel({ restore: cancel });
      return cli.tell({ cancelled: cancel }, listWords.cancelled({ id: cancel }));
    }
    const due = await api.restores.list();
    if (due.length === 0) return cli.tell(due, listWords.noRestores());
    cli.print(due, () => due.flatMap((restore) => restoreLines(cli, restore)));
    return EXIT.done;
  },
};
