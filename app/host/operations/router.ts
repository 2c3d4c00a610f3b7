import { attachments, conversations } from "./conversations.ts";
import { approvals, restores, rules } from "./decisions.ts";
import { devices } from "./devices.ts";
import { events, host, settings } from "./host.ts";
import { tasks } from "./tasks.ts";
import { tools } from "./tools.ts";

export const router = {
  approvals,
  attachments,
  conversations,
  devices,
  events,
  host,
  restores,
  rules,
  settings,
  tasks,
  tools,
};
