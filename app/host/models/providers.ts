// This file loads the AI SDK, so the host imports it only when a model is first called.
import { setTimeout as sleep } from "node:timers/promises";
import { type LanguageModelMiddleware, wrapLanguageModel } from "ai";
import type { ProviderName } from "../../api/model-name.ts";
import { type Endpoint, explainFailure } from "./failures.ts";

export type ProviderModel = ReturnType<typeof wrapLanguageModel>;
type BareModel = Parameters<typeof wrapLanguageModel>[0]["model"];

const RETRIES = 3;
const FIRST_BACKOFF_MS = 500;
const FIRST_RATE_BACKOFF_MS = 2000;
/** Past this the task stops and says when to resume, rather than seem to hang. */
const LONGEST_WAIT_MS = 60_000;

// Fetch would carry a key in any header but Authorization along to wherever a redirect leads.
const fetchHere: typeof fetch = (input, init) => fetch(input, { ...init, redirect: "manual" });

async function bareModel(provider: ProviderName, { model, address, key }: Endpoint): Promise<BareModel> {
  // Given no key at all, the SDK would take one from the environment, whatever the address.
  const settings = { baseURL: address, apiKey: key ?? "", fetch: fetchHere };
  switch (provider) {
    case "anthropic":
      return (await import("@ai-sdk/anthropic")).createAnthropic(settings)(model);
    case "openai":
      return (await import("@ai-sdk/openai")).createOpenAI(settings)(model);
    case "google":
      return (await import("@ai-sdk/google")).createGoogle(settings)(model);
    case "openai-compatible": {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return createOpenAICompatible({ ...settings, name: "compatible", includeUsage: true })(model);
    }
  }
}

/** A model that does its own retries, and fails only with a `Fault` or the abort of its call. */
export async function openModel(provider: ProviderName, endpoint: Endpoint): Promise<ProviderModel> {
  return wrapLanguageModel({ model: await bareModel(provider, endpoint), middleware: patient(endpoint) });
}

function patient(endpoint: Endpoint): LanguageModelMiddleware {
  // A rate limit is the account's, so one conversation's refusal holds back the others too.
  let limitedUntil = 0;
  async function withRetries<Result>(call: () => PromiseLike<Result>, signal?: AbortSignal): Promise<Result> {
    for (let retry = 0; ; retry++) {
      if (limitedUntil > Date.now()) await sleep(limitedUntil - Date.now(), undefined, { signal });
      try {
        return await call();
      } catch (error) {
        signal?.throwIfAborted();
        const { fault, passing, rateLimited, waitMs } = explainFailure(error, endpoint);
        const backoff = (rateLimited ? FIRST_RATE_BACKOFF_MS : FIRST_BACKOFF_MS) * 2 ** retry * (1 - Math.random() / 4);
        const wait = waitMs ?? backoff;
        if (!passing || retry === RETRIES || wait > LONGEST_WAIT_MS) throw fault;
        if (rateLimited) limitedUntil = Math.max(limitedUntil, Date.now() + wait);
        await sleep(wait, undefined, { signal });
      }
    }
  }
  return {
    wrapGenerate: ({ doGenerate, params }) => withRetries(doGenerate, params.abortSignal),
    async wrapStream({ doStream, params: { abortSignal } }) {
      const result = await withRetries(doStream, abortSignal);
      const parts = result.stream.getReader();
      const stream: typeof result.stream = new ReadableStream({
        async pull(controller) {
          try {
            const { done, value: part } = await parts.read();
            if (done) controller.close();
            else if (part.type !== "error") controller.enqueue(part);
            else controller.enqueue({ ...part, error: explainFailure(part.error, endpoint).fault });
          } catch (error) {
            throw abortSignal?.aborted ? error : explainFailure(error, endpoint).fault;
          }
        },
        cancel: (reason) => parts.cancel(reason),
      });
      return { ...result, stream };
    },
  };
}
