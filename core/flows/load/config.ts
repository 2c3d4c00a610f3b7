import { z } from "zod";
import { reasonOf } from "../../contract/fault.ts";
import { flowFlag } from "../../contract/flow-selector.ts";
import { loadWords } from "../../wording/flows.ts";
import { type LoadOptions, readText, shownPath } from "./files.ts";
import { textList } from "./parse.ts";
import { describeIssue, type Problem, withSuggestion } from "./problems.ts";
import { isMapping, withoutBlanks, YamlFile, YamlProblem } from "./yaml.ts";

const configSchema = z.object({
  flows: textList.default(["*"]),
  includeTags: textList.default([]),
  excludeTags: textList.default([]),
  executionOrder: z
    .object({ continueOnFailure: flowFlag.default(true), flowsOrder: textList.default([]) })
    .prefault({}),
  testOutputDir: z.string().optional(),
});
export type Config = z.output<typeof configSchema>;

// The last four are for Maestro's cloud alone.
const KEYS = [...Object.keys(configSchema.shape), "platform", "notifications", "baselineBranch", "disableRetries"];

/** A workspace's `config.yaml`. With no path, or a bad file, the defaults. */
export async function readConfig(path: string | undefined, options: LoadOptions, problems: Problem[]): Promise<Config> {
  const defaults = configSchema.parse({});
  if (path === undefined) return defaults;
  const file = shownPath(path, options);
  try {
    const yaml = new YamlFile(await readText(path, options));
    const written = yaml.documents[0] ?? {};
    if (!isMapping(written)) throw new YamlProblem(1, loadWords.needsOptions({ name: file }));
    for (const key of Object.keys(written).filter((each) => !KEYS.includes(each))) {
      const message = withSuggestion(loadWords.ignored({ key }), key, KEYS);
      problems.push({ severity: "warning", file, line: yaml.lineOf(written, [key]), message });
    }
    const parsed = configSchema.safeParse(withoutBlanks(written), { reportInput: true });
    for (const { path: keys, message } of parsed.error?.issues.map((issue) => describeIssue("config", issue)) ?? []) {
      problems.push({ severity: "error", file, line: yaml.lineOf(written, keys), message });
    }
    return parsed.data ?? defaults;
  } catch (error) {
    const found =
      error instanceof YamlProblem ? { line: error.line, message: error.reason } : { message: reasonOf(error) };
    problems.push({ severity: "error", file, ...found });
    return defaults;
  }
}

/** Whether a file is a workspace's configuration, under whatever name. */
export async function isConfig(path: string, options: LoadOptions): Promise<boolean> {
  if (/(^|[\\/])config\.ya?ml$/i.test(path)) return true;
  try {
    const text = await readText(path, options);
    const [only] = /^---/m.test(text) ? [] : new YamlFile(text).documents;
    return isMapping(only) && Object.keys(only).every((key) => KEYS.includes(key));
  } catch {
    // Reading it as a flow reports what is wrong.
    return false;
  }
}
