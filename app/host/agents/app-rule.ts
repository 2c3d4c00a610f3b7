import { z } from "zod";
import { verbatim } from "../../../core/contract/message.ts";
import type { Tool } from "../../../core/contract/tool.ts";
import { RISKS } from "../../../core/contract/vocabulary.ts";
import { newId } from "../../../core/store/ids.ts";
import type { Rule } from "../../../core/store/records.ts";
import type { Store } from "../../../core/store/store.ts";
import { agentWords as words } from "../../../core/wording/agents.ts";

export const APP_RULE_TOOL = "rule_add";

/** What testing one's own app takes besides its screen. Uninstalling it, or handing it a role, is not among them. */
const PACKAGE_TOOLS = [
  "app_install",
  "app_stop",
  "app_clear_data",
  "log_read",
  "crash_list",
  "flow_app",
  "flow_permissions",
];

const input = z.strictObject({ agent: z.string(), app: z.string(), device: z.string() });
const output = z.object({ rule: z.string() });
type Wanted = z.infer<typeof input>;

export function findAppRule(store: Store, { agent, app, device }: Wanted): Rule | undefined {
  return store.rules
    .all()
    .find((rule) => rule.packageTools && rule.agent === agent && rule.app === app && rule.device === device);
}

/** Only the queue's catalogue has it, and only `agents.requestApp` words its input. */
export function appRuleTool(store: Store): Tool<unknown, typeof input, typeof output> {
  return {
    name: APP_RULE_TOOL,
    description: "Make a standing rule for one agent, phone and app.",
    input,
    output,
    risk: "destructive",
    holds: "nothing",
    local: true,
    alwaysAsks: true,
    onlyFor: "call",
    async prepare(wanted) {
      const preview = { target: verbatim(wanted.app), effect: words.ruleEffect(wanted), reason: words.ruleReach() };
      return { preview: { ...preview, warnings: [words.ruleRevoke()] }, facts: null };
    },
    async act({ input: wanted, preview }, { send, clock }) {
      const id = findAppRule(store, wanted)?.id ?? newId("s");
      const rule = { ...wanted, id, risks: [...RISKS], packageTools: PACKAGE_TOOLS, createdAt: clock.now() };
      await send(preview.effect, async () => store.rules.save(id, rule));
    },
    async verify({ input: wanted }) {
      const rule = findAppRule(store, wanted);
      if (!rule) return { outcome: "failed", summary: words.ruleMissing() };
      return { outcome: "confirmed", summary: words.ruleMade(wanted), output: { rule: rule.id } };
    },
  };
}
