import QuickLRU from "quick-lru";
import { z } from "zod";
import type { Clock } from "../../../core/contract/clock.ts";
import { Fault } from "../../../core/contract/fault.ts";
import type { Collection } from "../../../core/store/collection.ts";
import type { Store } from "../../../core/store/store.ts";
import { agentWords } from "../../../core/wording/agents.ts";
import type { Caller } from "../caller.ts";
import { digestOf, newToken } from "../token.ts";

const MAX_LENT = 1000;

const bindingSchema = z.object({ folder: z.string().optional(), adbServer: z.string().optional() });
type Binding = z.infer<typeof bindingSchema>;

const agentSchema = z.object({
  name: z.string(),
  revoked: z.boolean(),
  token: bindingSchema.extend({ digest: z.string() }).optional(),
  createdAt: z.number(),
});
type Agent = z.infer<typeof agentSchema>;

/** The outside agents by name. A revoked one stays here, so that its name stays refused. */
export class AgentRegistry {
  readonly #clock: Clock;
  readonly #agents: Collection<typeof agentSchema>;
  readonly #lent = new QuickLRU<string, Binding & { name: string }>({ maxSize: MAX_LENT });

  constructor(store: Store, clock: Clock) {
    this.#clock = clock;
    this.#agents = store.collection("agents", agentSchema);
  }

  all(): Agent[] {
    return this.#agents.all();
  }

  callerOf(digest: string): Caller | undefined {
    const lasting = (): (Binding & { name: string }) | undefined => {
      const agent = this.all().find(({ token }) => token?.digest === digest);
      return agent && { ...agent.token, name: agent.name };
    };
    const found = this.#lent.get(digest) ?? lasting();
    return (
      found && { principal: { kind: "agent", name: found.name }, folder: found.folder, adbServer: found.adbServer }
    );
  }

  issue(name: string, binding: Binding = {}): string {
    const token = newToken();
    const createdAt = this.#clock.now();
    this.#agents.save(name, { name, revoked: false, token: { ...binding, digest: digestOf(token) }, createdAt });
    return token;
  }

  lend(name: string, binding: Binding): string {
    const known = this.#agents.get(name);
    if (known?.revoked) throw new Fault("refused", agentWords.revoked({ name }));
    if (!known) this.#agents.save(name, { name, revoked: false, createdAt: this.#clock.now() });
    const token = newToken();
    this.#lent.set(digestOf(token), { ...binding, name });
    return token;
  }

  revoke(name: string): void {
    const agent = this.#agents.get(name);
    if (!agent) throw new Fault("not_found", agentWords.noAgent({ name }));
    for (const [digest, lent] of [...this.#lent]) if (lent.name === name) this.#lent.delete(digest);
    this.#agents.save(name, { ...agent, revoked: true, token: undefined });
  }
}
