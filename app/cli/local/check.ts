import { loadWorkspace } from "../../../core/flows/load/workspace.ts";
import { testWords } from "../../../core/wording/cli/test.ts";
import { catalogue } from "../../../device/tools/catalogue.ts";
import { MEMORY_TOOL } from "../../host/models/memory-tool.ts";
import type { Cli } from "../cli.ts";
import { EXIT, type ExitCode } from "../command.ts";
import type { TestOptions } from "../commands/test.ts";
import { printProblems, refuseFor } from "../testing/problems.ts";

/** Reads every flow under the paths, in this process. */
export async function check(cli: Cli, options: TestOptions, paths: string[]): Promise<ExitCode> {
  const { config, includeTags, excludeTags } = options;
  const workspace = await loadWorkspace(paths, {
    cwd: process.cwd(),
    catalogue: new Map<string, unknown>(catalogue).set(MEMORY_TOOL, null),
    config,
    includeTags,
    excludeTags,
    everyFile: true,
  });
  const problems = workspace.problems.map(({ line = null, message, ...rest }) => ({
    ...rest,
    line,
    message: cli.say(message),
  }));
  const flows = [...workspace.sequence, ...workspace.flows].map(({ main: { name, file, tags } }) => ({
    name,
    file,
    tags,
  }));
  const errors = printProblems(cli, problems);
  const result = { valid: errors === 0, flows, problems };
  if (errors > 0) return refuseFor(cli, testWords.checkFailed({ count: errors }), result);
  cli.tell(result, testWords.valid({ count: flows.length, warnings: problems.length }));
  return EXIT.done;
}
