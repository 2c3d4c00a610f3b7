import { resolve } from "node:path";
import { dataWords } from "../../../core/wording/data.ts";
import type { CommandSpec } from "../command.ts";

function writer(name: "backup" | "export", extension: string): CommandSpec<object, [string | undefined]> {
  return {
    usage: `${name} [file]`,
    about: dataWords[name](),
    examples: [name, `${name} ~/antrean-${name}.${extension}`],
    async run(cli, _options, file) {
      const now = new Date().toISOString().slice(0, 19).replaceAll(":", "");
      const path = resolve(file ?? `antrean-${name}-${now}.${extension}`);
      return cli.tell(await (await cli.api()).data[name]({ path }), dataWords.written({ path }));
    },
  };
}

export const backup = writer("backup", "db");
export const exportAll = writer("export", "json");

export const restoreBackup: CommandSpec<object, [string]> = {
  usage: "restore-backup <file>",
  about: dataWords.restoreBackup(),
  examples: ["restore-backup ~/antrean-backup.db"],
  local: () => true,
  run: async (cli, _options, file) => (await import("../local/restore-backup.ts")).restoreInto(cli, resolve(file)),
};
