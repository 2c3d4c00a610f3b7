import { helpWords } from "../../../core/wording/cli/help.ts";
import { listWords } from "../../../core/wording/cli/lists.ts";
import type { Api } from "../../api/contract.ts";
import type { TaskView } from "../../api/task.ts";
import { isActive, STATUSES, type Status, shorten } from "../../api/vocabulary.ts";
import { type CommandSpec, EXIT } from "../command.ts";
import { exitCodeOf, printTask } from "../follow.ts";
import { listOption, numberOption, oneOf } from "../options.ts";
import { taskLines } from "../views/task.ts";

const PAGE = 500;
const RECENT = 20;
const NAME_WIDTH = 24;
const ALL_STEPS = 10_000;

interface Filter {
  conversation?: string;
  status?: Status[];
  limit?: number;
}

async function listTasks(api: Api, { conversation, status, limit = Infinity }: Filter): Promise<TaskView[]> {
  const found: TaskView[] = [];
  for (;;) {
    const wanted = Math.min(PAGE, limit - found.length);
    const page = await api.tasks.list({ conversation, statuses: status, limit: wanted, before: found.at(-1)?.id });
    found.push(...page);
    if (page.length < wanted || found.length === limit) return found;
  }
}

/** The latest, and any older one that is still under way or waiting. */
async function listCurrent(api: Api, filter: Filter): Promise<TaskView[]> {
  const recent = await listTasks(api, { ...filter, limit: RECENT });
  const active = await listTasks(api, { ...filter, status: STATUSES.filter(isActive) });
  return [...recent, ...active.filter((task) => !recent.some(({ id }) => id === task.id))];
}

export const tasks: CommandSpec<Filter, []> = {
  usage: "tasks",
  about: helpWords.tasks(),
  examples: ["tasks", "tasks --status waiting_approval --json"],
  options: [
    { flags: "--conversation <name>", about: helpWords.ofConversation() },
    listOption("--status <status,...>", helpWords.withStatus(), (text) => oneOf("--status", text, STATUSES)),
    numberOption("--limit <count>", helpWords.limit(), 1, 1_000_000),
  ],
  async run(cli, filter) {
    const exact = cli.json || filter.limit || filter.status;
    const found = await (exact ? listTasks : listCurrent)(await cli.api(), filter);
    const onSeveral = new Set(found.flatMap(({ device }) => device ?? [])).size > 1;
    cli.list(found, { columns: listWords.taskColumns(), none: listWords.noTasks() }, (task) => [
      task.id,
      task.status,
      task.approval?.id ?? "",
      (onSeveral && task.device) || "",
      shorten(task.conversation.name, NAME_WIDTH),
      task.request,
    ]);
    if (!exact && found.length >= RECENT) cli.note(listWords.onlyRecent({ count: RECENT }));
    return EXIT.done;
  },
};

export const show: CommandSpec<object, [task: string]> = {
  usage: "show <task>",
  about: helpWords.show(),
  examples: ["show TASK"],
  async run(cli, _options, id) {
    const task = await (await cli.api()).tasks.get({ task: id, steps: ALL_STEPS });
    cli.language = task.language;
    cli.print(task, () => taskLines(cli, task, { trail: true }));
    return EXIT.done;
  },
};

export const wait: CommandSpec<{ timeout?: number }, [task: string]> = {
  usage: "wait <task>",
  about: helpWords.wait(),
  examples: ["wait TASK --timeout 60 --json"],
  options: [numberOption("--timeout <seconds>", helpWords.timeout(), 0, 86_400)],
  async run(cli, { timeout }, id) {
    const timeoutMs = timeout === undefined ? undefined : timeout * 1000;
    const task = await (await cli.api()).tasks.wait({ task: id, timeoutMs });
    printTask(cli, task);
    const timedOut = timeout !== undefined && (task.status === "running" || task.status === "stopping");
    return timedOut ? EXIT.failed : exitCodeOf(task);
  },
};
