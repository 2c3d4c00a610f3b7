import { hash, randomBytes } from "node:crypto";
import { z } from "zod";
import type { Clock } from "../../core/contract/clock.ts";
import type { Principal } from "../../core/contract/vocabulary.ts";
import type { Collection } from "../../core/store/collection.ts";
import type { Store } from "../../core/store/store.ts";

const SIGN_IN_MS = 5 * 60_000;
const PAGE_TOKEN_MS = 30 * 86_400_000;

const pageSchema = z.object({ digest: z.string(), expiresAt: z.number() });
const agentSchema = z.object({ name: z.string(), createdAt: z.number() });

function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** Tokens are kept and compared as digests, so that neither the database nor a timing gives one away. */
function digestOf(token: string): string {
  return hash("sha256", token);
}

/** Who may call the host: the operator, pages that the operator signed in, and named agents. */
export class Tokens {
  /** New for each run of the host, and written only to its address file. */
  readonly operator = newToken();
  readonly #clock: Clock;
  readonly #pages: Collection<typeof pageSchema>;
  readonly #agents: Collection<typeof agentSchema>;
  readonly #codes = new Map<string, number>();

  constructor(store: Store, clock: Clock) {
    this.#clock = clock;
    this.#pages = store.collection("page-tokens", pageSchema);
    this.#agents = store.collection("agent-tokens", agentSchema);
    for (const { digest, expiresAt } of this.#pages.all()) if (expiresAt <= clock.now()) this.#pages.delete(digest);
  }

  principalOf(token: string | undefined): Principal | undefined {
    if (!token) return undefined;
    const digest = digestOf(token);
    if (digest === digestOf(this.operator)) return { kind: "person" };
    if ((this.#pages.get(digest)?.expiresAt ?? 0) > this.#clock.now()) return { kind: "person" };
    const agent = this.#agents.get(digest);
    return agent && { kind: "agent", name: agent.name };
  }

  issueToAgent(name: string): string {
    const token = newToken();
    this.#agents.save(digestOf(token), { name, createdAt: this.#clock.now() });
    return token;
  }

  newSignInCode(): string {
    const code = newToken();
    this.#codes.set(digestOf(code), this.#clock.now() + SIGN_IN_MS);
    return code;
  }

  /** Trades a code, once, for a token that outlives a restart of the host. */
  signIn(code: string): string | undefined {
    const now = this.#clock.now();
    const validUntil = this.#codes.get(digestOf(code)) ?? 0;
    this.#codes.delete(digestOf(code));
    if (validUntil <= now) return undefined;
    const token = newToken();
    const digest = digestOf(token);
    this.#pages.save(digest, { digest, expiresAt: now + PAGE_TOKEN_MS });
    return token;
  }
}
