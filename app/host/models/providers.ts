// This file loads the AI SDK, so the host imports it only when a model is first called.
import { setTimeout as sleep } from "node:timers/promises";
import { type LanguageModelMiddleware, wrapLanguageModel } from "ai";
import type { ProviderName } from "../../api/model-name.ts";
import { OPENROUTER } from "./addresses.ts";
import { type Endpoint, explainFailure } from "./failures.ts";

export type ProviderModel = ReturnType<typeof wrapLanguageModel>;
type BareModel = Parameters<typeof wrapLanguageModel>[0]["model"];
type Stream = Awaited<ReturnType<ProviderModel["doStream"]>>["stream"];
type Part = Stream extends ReadableStream<infer Each> ? Each : never;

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
      // OpenRouter wants a model's signed thoughts back in a field of its own, and Gemini refuses to go on without them.
      if (address === OPENROUTER) {
        const { createOpenRouter } = await import("@openrouter/ai-sdk-provider");
        return createOpenRouter({ ...settings, compatibility: "strict" }).chat(model);
      }
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return createOpenAICompatible({ ...settings, name: "compatible", includeUsage: true })(model);
    }
  }
}

/** A model that does its own retries, and fails only with a `Fault` or the abort of its call. */
export async function openModel(provider: ProviderName, endpoint: Endpoint): Promise<ProviderModel> {
  return wrapLanguageModel({ model: await bareModel(provider, endpoint), middleware: patient(endpoint) });
}

/** Reads up to the reply's first content. A router sends HTTP 200 at once, and so tells of a refusal in the stream. */
async function begin(stream: Stream): Promise<{ parts: ReadableStreamDefaultReader<Part>; leading: Part[] }> {
  const parts = stream.getReader();
  const leading: Part[] = [];
  for (let next = await parts.read(); !next.done; next = await parts.read()) {
    const part = next.value;
    if (part.type === "error") {
      await parts.cancel();
      throw part.error;
    }
    leading.push(part);
    if (part.type !== "stream-start" && part.type !== "response-metadata") break;
  }
  return { parts, leading };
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
    async wrapStream({ doStream, params: { abortSignal } }) {
      const { parts, leading } = await withRetries(async () => begin((await doStream()).stream), abortSignal);
      const stream: Stream = new ReadableStream({
        start(controller) {
          for (const part of leading) controller.enqueue(part);
        },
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
      return { stream };
    },
  };
}
