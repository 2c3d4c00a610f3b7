import { resolve } from "node:path";
import { agentCommandWords as words } from "../../../core/wording/cli/agents.ts";
import { PACKAGE_NAME } from "../../api/agent-setup.ts";
import { connect } from "../../api/connect/connect.ts";
import { fault } from "../../api/connect/failure.ts";
import { MCP_PATH } from "../../api/wire.ts";
import type { Join } from "../../mcp/relay.ts";
import { type CommandSpec, EXIT } from "../command.ts";
import { deviceOption, listOption } from "../options.ts";

function parsePackage(text: string): string {
  if (PACKAGE_NAME.test(text)) return text;
  throw fault("usage", words.notPackage({ text }));
}

function nameAfter(client = ""): string {
  return (client.match(/[\p{L}\p{N}]+/gu) ?? ["agent"]).join("-").slice(0, 60);
}

export const mcp: CommandSpec<{ name?: string; device?: string; folder?: string; allowApp?: string[] }, []> = {
  usage: "mcp",
  about: words.mcp(),
  examples: ["mcp", "mcp --demo", "mcp --allow-app com.example.shop"],
  options: [
    { flags: "--name <name>", about: words.name() },
    listOption("--allow-app <package>", words.allowApp(), parsePackage),
    { flags: "--folder <path>", about: words.folder() },
    deviceOption,
  ],
  async run(cli, { name, folder = ".", allowApp = [], device: flag }) {
    const device = cli.device(flag);
    // The operator's token goes no further than this.
    const join: Join = async (client) => {
      const { api, host } = await connect({ ...cli.place, language: cli.language });
      const { token } = await api.agents.lend({ name: name ?? nameAfter(client), folder: resolve(folder) });
      const url = new URL(MCP_PATH, host.url);
      if (device !== undefined) url.searchParams.set("device", device);
      for (const app of allowApp) url.searchParams.append("allow-app", app);
      return { url, token };
    };
    const { Relay } = await import("../../mcp/relay.ts");
    await new Relay(join, process.stdout).serve(process.stdin);
    return EXIT.done;
  },
};
