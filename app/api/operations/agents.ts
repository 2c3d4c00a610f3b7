import { z } from "zod";
import { PACKAGE_NAME } from "../agent-setup.ts";
import { anyCaller, id, operatorOnly, time } from "../operation.ts";
import { taskSchema } from "../task.ts";

const agentSchema = z.object({
  name: z.string(),
  revoked: z.boolean(),
  /** Whether it has a lasting token. One that only comes through `antrean mcp` needs none. */
  hasToken: z.boolean(),
  /** The folder that its lasting token is bound to. */
  folder: z.string().nullable(),
  /** The tasks that the person stopped. It starts nothing until each is resumed or closed. */
  heldBy: z.array(z.string()),
  createdAt: time,
});
export type AgentView = z.infer<typeof agentSchema>;

/** Letter case is dropped, so that no other spelling gets round a revocation. */
const name = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,59}$/u, "use 1 to 60 letters, digits, spaces, dots, dashes or underscores");

/** A token is bound to this absolute folder, if any, and to the caller's adb server. */
const access = z.object({ name, folder: z.string().min(1).max(4096).optional() });
const issued = z.object({ name: z.string(), token: z.string() });

const packageName = z.string().max(255).regex(PACKAGE_NAME, "give a package, such as com.example.shop");

/** Outside agents. A change is an event with the topic `agents`. */
export const agents = {
  list: operatorOnly.output(z.array(agentSchema)),
  /** A lasting token, shown this once. It replaces the name's earlier one, and lifts a revocation. */
  issue: operatorOnly.input(access).output(issued),
  /** A token that ends with this run of the host, for `antrean mcp`. A revoked name is refused. */
  lend: operatorOnly.input(access).output(issued),
  /** Ends its tokens and connections, closes its unfinished tasks, and deletes its standing rules. */
  revoke: operatorOnly.input(z.object({ name })).output(z.void()),
  /** An agent asks the person for a standing rule on one app. Gives the task that asks, or null if the rule stands. */
  requestApp: anyCaller.input(z.object({ app: packageName, device: id.optional() })).output(taskSchema.nullable()),
};
