import { type FinishReason, jsonSchema, type ModelMessage, streamText, type ToolSet } from "ai";
import type { ChosenModel, ProviderOptions } from "./options.ts";
import type { CallPart, ModelRequest, Prose, SentMessage, Tokens } from "./records.ts";

/** A call as it arrived: its input may be anything, such as half a JSON text. */
export type RawCall = Omit<CallPart, "input"> & { input: unknown };

export interface RawReply {
  parts: (Prose | RawCall)[];
  finish: FinishReason;
  tokens: Tokens;
}

interface StreamOptions {
  signal: AbortSignal;
  picture(attachment: string): Uint8Array | undefined;
  /** Gets the reply's words so far. */
  onText(text: string): void;
}

// A local model on a laptop's processor may read for minutes before its first word.
const TIMEOUT = { firstChunkMs: 300_000, chunkMs: 120_000 };
/** A small model can fall into repeating itself for ever. */
const LONGEST_REPLY = 200_000;
const CACHED = { anthropic: { cacheControl: { type: "ephemeral" } } };

export function nameOf({ model }: ChosenModel): string {
  return model.modelId;
}

export async function streamReply(
  chosen: ChosenModel,
  request: ModelRequest,
  options: StreamOptions,
): Promise<RawReply> {
  const runaway = new AbortController();
  const tools: ToolSet = {};
  for (const { name, description, inputSchema } of request.tools) {
    // Strict mode would have every optional field filled in.
    tools[name] = { description, inputSchema: jsonSchema(inputSchema), strict: isOpenAi(chosen) ? false : undefined };
  }
  const result = streamText({
    ...chosen.settings,
    model: chosen.model,
    instructions: { role: "system", content: request.instructions, providerOptions: CACHED },
    messages: modelMessages(request.messages, options.picture),
    tools,
    providerOptions: providerOptionsFor(chosen, request),
    abortSignal: AbortSignal.any([options.signal, runaway.signal]),
    timeout: TIMEOUT,
    maxRetries: 0,
    // By default both go to the console, and an error holds the whole request.
    onError() {},
    onWarning() {},
  });
  let [text, length] = ["", 0];
  for await (const part of result.stream) {
    if (part.type === "error") throw part.error;
    if (part.type === "abort") throw new DOMException(part.reason, "TimeoutError");
    if (part.type === "text-delta") {
      text += part.text;
      options.onText(text);
    }
    if (part.type === "text-delta" || part.type === "reasoning-delta") length += part.text.length;
    if (part.type === "tool-input-delta") length += part.delta.length;
    if (length > LONGEST_REPLY) {
      runaway.abort();
      return { parts: [], finish: "length", tokens: { input: 0, output: 0, cached: 0 } };
    }
  }
  const [content, finish, usage] = await Promise.all([result.content, result.finishReason, result.usage]);
  const parts = content.flatMap((part): RawReply["parts"] => {
    const providerOptions = "providerMetadata" in part ? (part.providerMetadata as ProviderOptions) : undefined;
    if (part.type === "text" || part.type === "reasoning")
      return [{ type: part.type, text: part.text, providerOptions }];
    if (part.type !== "tool-call") return [];
    return [
      { type: part.type, toolCallId: part.toolCallId, toolName: part.toolName, input: part.input, providerOptions },
    ];
  });
  const { inputTokens = 0, outputTokens = 0, inputTokenDetails } = usage;
  return {
    parts,
    finish,
    tokens: { input: inputTokens, output: outputTokens, cached: inputTokenDetails.cacheReadTokens ?? 0 },
  };
}

function isOpenAi({ model }: ChosenModel): boolean {
  return model.provider === "openai.responses" || model.provider === "openai.chat";
}

function providerOptionsFor(chosen: ChosenModel, { messages }: ModelRequest): ProviderOptions {
  const given = chosen.settings?.providerOptions ?? {};
  const hasThought = messages.some(({ content }) =>
    content.some((part) => part.type === "reasoning" && part.providerOptions?.anthropic),
  );
  // Anthropic binds a thought to all that came before it, and old screens are taken out of that.
  const thinking = { ...Object(given.anthropic?.thinking), blockBinding: { prefixMismatchBehavior: "drop_block" } };
  return {
    ...given,
    // The transcript is kept here, so nothing needs to be stored there.
    ...(isOpenAi(chosen) && { openai: { store: false, ...given.openai } }),
    ...(hasThought && { anthropic: { ...given.anthropic, thinking } }),
  };
}

function modelMessages(messages: readonly SentMessage[], picture: StreamOptions["picture"]): ModelMessage[] {
  // All up to the last reply will be sent again as it is.
  const lastReply = messages.findLastIndex(({ role }) => role === "assistant");
  return messages.map((message, at): ModelMessage => {
    if (message.role !== "user")
      return (at === lastReply ? { ...message, providerOptions: CACHED } : message) as ModelMessage;
    const content = message.content.map((part) => {
      if (part.type === "text") return part;
      const data = picture(part.attachment);
      return data
        ? { type: "file" as const, mediaType: part.mediaType, data }
        : { type: "text" as const, text: "(The picture is no longer stored.)" };
    });
    return { role: "user", content };
  });
}
