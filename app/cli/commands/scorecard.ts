import { helpWords } from "../../../core/wording/cli/help.ts";
import { scorecardWords } from "../../../core/wording/cli/scorecard.ts";
import type { ScorecardReport } from "../../api/operations/scorecard.ts";
import type { Cli } from "../cli.ts";
import { type CommandSpec, EXIT } from "../command.ts";
import { deviceOption } from "../options.ts";
import { hanging, oneLine, paint } from "../terminal/text.ts";

function reportLines(cli: Cli, { device, checks, restored, passed }: ScorecardReport): string[] {
  const answers = [...checks, restored].flatMap((answer) => [
    "",
    `${paint("bold", answer.question)} ${answer.passed ? paint("green", cli.say(scorecardWords.yes())) : paint("red", cli.say(scorecardWords.no()))}`,
    ...answer.evidence.flatMap(({ holds, text }) =>
      hanging(`  ${holds ? paint("green", "✓") : paint("red", "✗")} `, text, 4),
    ),
  ]);
  const score = { count: checks.filter((check) => check.passed).length, total: checks.length };
  return [
    oneLine(cli.say((device.virtual ? scorecardWords.onVirtual : scorecardWords.on)(device))),
    ...answers,
    "",
    paint(passed ? "green" : "red", cli.say((passed ? scorecardWords.passed : scorecardWords.failed)(score))),
  ];
}

export const scorecard: CommandSpec<{ device?: string; yes?: boolean }, []> = {
  usage: "scorecard",
  about: helpWords.scorecard(),
  examples: ["scorecard --demo", "scorecard --device SERIAL --yes --json"],
  options: [deviceOption, { flags: "-y, --yes", about: helpWords.yes() }],
  async run(cli, options) {
    const api = await cli.api();
    const request = { device: cli.device(options.device), confirmed: options.yes };
    if (cli.interactive && !options.yes) {
      const { device, setting } = await api.scorecard.plan(request);
      request.device = device.id;
      if (!device.virtual) {
        const { confirm } = await import("../terminal/terminal.ts");
        cli.note(scorecardWords.willChange({ name: device.name, setting }));
        request.confirmed = await confirm(cli.say(scorecardWords.goOn()));
        if (!request.confirmed) {
          cli.note(scorecardWords.declined());
          return EXIT.failed;
        }
      }
    }
    const report = await api.scorecard.run(request);
    cli.print(report, () => reportLines(cli, report));
    return report.passed ? EXIT.done : EXIT.failed;
  },
};
