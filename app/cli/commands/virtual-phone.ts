import { helpWords } from "../../../core/wording/cli/help.ts";
import type { CommandSpec } from "../command.ts";
import type { VirtualPhoneOptions } from "../local/virtual-phone.ts";
import { numberOption } from "../options.ts";

export const virtualPhone: CommandSpec<VirtualPhoneOptions, []> = {
  usage: "virtual-phone",
  about: helpWords.virtualPhone(),
  examples: ["virtual-phone --port 5601 --profile xiaomi"],
  options: [
    numberOption("--port <number>", helpWords.phonePort(), 0, 65_535),
    { flags: "--profile <name>", about: helpWords.profile() },
    { flags: "--screen <dump.xml>", about: helpWords.showScreen() },
  ],
  local: () => true,
  run: async (cli, options) => (await import("../local/virtual-phone.ts")).runVirtualPhone(cli, options),
};
