import type { ContractRouterClient } from "@orpc/contract";
import { agents } from "./operations/agents.ts";
import { calls } from "./operations/calls.ts";
import { conversations } from "./operations/conversations.ts";
import { data } from "./operations/data.ts";
import { devices } from "./operations/devices.ts";
import { events, host } from "./operations/host.ts";
import { memory } from "./operations/memory.ts";
import { models } from "./operations/models.ts";
import { runs } from "./operations/runs.ts";
import { schedules } from "./operations/schedules.ts";
import { scorecard } from "./operations/scorecard.ts";
import { screen } from "./operations/screen.ts";
import { secrets } from "./operations/secrets.ts";
import { rules, settings } from "./operations/settings.ts";
import { approvals, attachments, restores, tasks } from "./operations/tasks.ts";
import { tools } from "./operations/tools.ts";
import { workflows } from "./operations/workflows.ts";

/** The one API. A view imports its type alone, and so loads neither these schemas nor zod. */
export const contract = {
  agents,
  approvals,
  attachments,
  calls,
  conversations,
  data,
  devices,
  events,
  host,
  memory,
  models,
  restores,
  rules,
  runs,
  schedules,
  scorecard,
  screen,
  secrets,
  settings,
  tasks,
  tools,
  workflows,
};

export type Api = ContractRouterClient<typeof contract>;
