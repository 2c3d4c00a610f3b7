import { resolve } from "node:path";
import { agentCommandWords as words } from "../../../core/wording/cli/agents.ts";
import { A2A_CARD_PATH, MCP_PATH } from "../../api/wire.ts";
import type { Cli } from "../cli.ts";
import { type CommandSpec, EXIT, type ExitCode } from "../command.ts";
import { needed, oneOf } from "../options.ts";
import { table } from "../terminal/text.ts";

async function list(cli: Cli): Promise<ExitCode> {
  const found = await (await cli.api()).agents.list();
  if (found.length === 0) return cli.tell(found, words.none());
  const rows = found.map(({ name, revoked, heldBy: tasks, hasToken, folder }) => {
    const state = revoked ? words.isRevoked() : tasks.length > 0 ? words.held({ tasks }) : words.allowed();
    return [name, cli.say(state), hasToken ? cli.say(words.lasting()) : "-", folder ?? "-"];
  });
  cli.print(found, () => table(cli.say(words.columns()).split("|"), rows));
  return EXIT.done;
}

async function switchA2a(cli: Cli, on: boolean): Promise<ExitCode> {
  const { api, host } = await cli.connection();
  const { a2a } = await api.settings.update({ a2a: on });
  const url = host.url + A2A_CARD_PATH;
  return a2a ? cli.tell({ a2a, url }, words.a2aOn({ url })) : cli.tell({ a2a }, words.a2aOff());
}

export const agents: CommandSpec<{ folder?: string }, [action?: string, name?: string]> = {
  usage: "agents [action] [name]",
  about: words.agents(),
  examples: ["agents", "agents issue tester --folder .", "agents revoke tester", "agents a2a on"],
  options: [{ flags: "--folder <path>", about: words.folder() }],
  async run(cli, { folder }, given = "list", named) {
    const action = oneOf("action", given, ["list", "issue", "revoke", "a2a"]);
    if (action === "list") return list(cli);
    if (action === "a2a") return switchA2a(cli, oneOf("a2a", needed("on|off", named), ["on", "off"]) === "on");
    const name = needed("name", named);
    const { api, host } = await cli.connection();
    if (action === "revoke") {
      await api.agents.revoke({ name });
      return cli.tell({ revoked: name }, words.revoked({ name }));
    }
    const issued = await api.agents.issue({ name, folder: folder && resolve(folder) });
    const url = host.url + MCP_PATH;
    cli.note(words.issued({ name: issued.name, url }));
    cli.print({ ...issued, url }, () => [issued.token]);
    return EXIT.done;
  },
};
