import { testWords } from "../../../core/wording/cli/test.ts";
import type { Message } from "../../../core/wording/message.ts";
import type { ProblemView } from "../../api/run.ts";
import type { Cli } from "../cli.ts";
import { EXIT, type ExitCode } from "../command.ts";
import { oneLine } from "../terminal/text.ts";

/** In a compiler's form, which editors and CI servers turn into links. Gives the number of errors. */
export function printProblems(cli: Cli, problems: ProblemView[]): number {
  for (const { file, line, severity, message } of problems) {
    const place = line === null ? file : `${file}:${line}`;
    process.stderr.write(`${oneLine(`${place}: ${cli.say(testWords[severity]())}: ${message}`)}\n`);
  }
  return problems.filter(({ severity }) => severity === "error").length;
}

export function refuseFor(cli: Cli, reason: Message, details: object): ExitCode {
  process.stderr.write(`antrean: ${cli.say(reason)}\n`);
  cli.print({ error: { code: "failed", message: cli.say(reason) }, ...details }, () => []);
  return EXIT.failed;
}
