import { Fault } from "../../../core/contract/fault.ts";
import type { Message } from "../../../core/contract/message.ts";
import { providerWords as words } from "../../../core/wording/models.ts";
import type { ProviderModel } from "./providers.ts";

// A local server may first have to load the model.
const LIMIT_MS = 120_000;

/** Asks for what every task needs, a streamed tool call, and says how long that took. Throws why it did not come. */
export async function testConnection(model: ProviderModel, name: string, signal?: AbortSignal): Promise<Message> {
  const started = performance.now();
  const timeout = AbortSignal.timeout(LIMIT_MS);
  let called = false;
  try {
    const { stream } = await model.doStream({
      prompt: [{ role: "user", content: [{ type: "text", text: 'Call the tool "echo" with the word "ready".' }] }],
      tools: [
        {
          type: "function",
          name: "echo",
          description: "Says a word back.",
          inputSchema: { type: "object", properties: { word: { type: "string" } }, required: ["word"] },
        },
      ],
      abortSignal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    for await (const part of stream) {
      if (part.type === "error") throw part.error;
      called ||= part.type === "tool-call" && part.toolName === "echo";
    }
  } catch (error) {
    throw timeout.aborted ? new Fault("failed", words.tooSlow({ model: name, limit: LIMIT_MS })) : error;
  }
  if (!called) throw new Fault("unsupported", words.callsNoTools({ model: name }));
  return words.works({ model: name, milliseconds: Math.round(performance.now() - started) });
}
