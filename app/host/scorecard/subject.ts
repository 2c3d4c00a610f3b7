import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import { scorecardWords } from "../../../core/wording/scorecard.ts";
import type { Api } from "../../api/contract.ts";
import type { TaskView } from "../../api/task.ts";

export type Input = Record<string, unknown>;

/** A harmless setting with at least three values, which can be read and put back exactly. */
interface Setting {
  get: string;
  set: string;
  /** The input that would set what this reading shows. */
  inputOf(output: unknown): Input;
  /** Some values to try, given a reading. */
  values(output: unknown): Input[];
}

const mode = z.object({ mode: z.string() });
const level = z.object({ level: z.number(), max: z.number(), automatic: z.boolean().optional() });

function levelsOf(output: unknown): Input[] {
  const { max } = level.parse(output);
  return [0.3, 0.45, 0.6].map((share) => ({ level: Math.round(max * share) }));
}

const SETTINGS: Setting[] = [
  {
    get: "dnd_get",
    set: "dnd_set",
    inputOf: (output) => mode.parse(output),
    values: () => [{ mode: "priority" }, { mode: "alarms" }, { mode: "off" }],
  },
  {
    get: "brightness_get",
    set: "brightness_set",
    inputOf(output) {
      const now = level.parse(output);
      return now.automatic ? { automatic: true, level: now.level } : { level: now.level };
    },
    values: levelsOf,
  },
  {
    get: "volume_get",
    set: "volume_set",
    inputOf: (output) => ({ level: level.parse(output).level }),
    values: levelsOf,
  },
];

/** What the scorecard changes, on which phone. */
export interface Subject extends Setting {
  device: string;
  /** The setting's name, as a card shows it. */
  target: string;
  original: Input;
  /** Two values that differ from the original and from each other. */
  others: [Input, Input];
}

export function isSame(a: Input, b: Input): boolean {
  // An automatic level follows the light.
  return a.automatic || b.automatic ? a.automatic === b.automatic : a.mode === b.mode && a.level === b.level;
}

/** Reads in a conversation of its own, which is then removed. */
export async function readOnce(api: Api, device: string, tool: string): Promise<TaskView> {
  const task = await api.tasks.call({ tool, device });
  if (task.status.startsWith("waiting_")) await api.tasks.close({ task: task.id });
  await api.conversations.delete({ conversation: task.conversation.id });
  if (task.status === "completed") return task;
  throw new Fault("failed", scorecardWords.cannotRead({ cause: task.waiting?.reason ?? task.summary ?? task.status }));
}

/**
 * The first setting that suits: the phone has a command for it, no standing rule would let it change unasked, and it has no timed
 * restore, which a change would cancel.
 */
export async function chooseSubject(api: Api, device: string): Promise<Subject> {
  const [tools, rules, restores] = await Promise.all([
    api.tools.list({ device }),
    api.rules.list(),
    api.restores.list(),
  ]);
  const own = rules.filter((rule) => !rule.agent && !rule.app && (rule.device ?? device) === device);
  for (const setting of SETTINGS) {
    // A route through Settings reaches only some of the values.
    const supported = tools.some(
      ({ name, unsupported, holds }) => name === setting.set && !unsupported && holds !== "screen",
    );
    const allowed = own.some((rule) => rule.risks.includes("change") && (rule.tools?.includes(setting.set) ?? true));
    if (!supported || allowed) continue;
    const { output, steps } = await readOnce(api, device, setting.get);
    const target = steps[0]?.target ?? setting.get;
    if (restores.some((restore) => restore.device === device && restore.target === target)) continue;
    const original = setting.inputOf(output);
    const [first, second] = setting.values(output).filter((value) => !isSame(value, original));
    if (first && second) return { ...setting, device, target, original, others: [first, second] };
  }
  throw new Fault("refused", scorecardWords.noSetting());
}
