import { helpWords } from "../../../core/wording/cli/help.ts";
import { listWords } from "../../../core/wording/cli/lists.ts";
import { type CommandSpec, EXIT } from "../command.ts";
import { table } from "../terminal/text.ts";

export const rules: CommandSpec<{ revoke?: string }, []> = {
  usage: "rules",
  about: helpWords.rules(),
  examples: ["rules", "rules --revoke RULE"],
  options: [{ flags: "--revoke <rule>", about: helpWords.revoke() }],
  async run(cli, { revoke }) {
    const api = await cli.api();
    if (revoke !== undefined) {
      await api.rules.revoke({ rule: revoke });
      return cli.tell({ revoked: revoke }, listWords.revoked({ id: revoke }));
    }
    const found = await api.rules.list();
    if (found.length === 0) return cli.tell(found, listWords.noRules());
    const any = cli.say(listWords.any());
    const rows = found.map(({ id, risks, tools, app, device, agent }) => [
      ...[id, risks.join(","), tools?.join(",") ?? any],
      ...[app ?? any, device ?? any, agent ?? "-"],
    ]);
    cli.print(found, () => table(cli.say(listWords.ruleColumns()).split("|"), rows));
    return EXIT.done;
  },
};
