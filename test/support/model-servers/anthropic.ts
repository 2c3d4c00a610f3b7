import { z } from "zod";
import {
  argumentsOf,
  event,
  halves,
  insist,
  insistPaired,
  type Said,
  signature,
  TOOL_NAME,
  type Wire,
} from "./wire.ts";

const id = z.string().regex(/^[\w-]+$/);
const text = z.object({ type: z.literal("text"), text: z.string().regex(/\S/) });
const userBlock = z.discriminatedUnion("type", [
  text,
  z.object({ type: z.literal("image"), source: z.object({ media_type: z.string(), data: z.base64() }) }),
  z.object({ type: z.literal("tool_result"), tool_use_id: id, content: z.string() }),
]);
const assistantBlock = z.discriminatedUnion("type", [
  text,
  z.object({ type: z.literal("thinking"), thinking: z.string(), signature: z.string() }),
  z.object({ type: z.literal("tool_use"), id, name: z.string().regex(TOOL_NAME), input: z.looseObject({}) }),
]);
const inputSchema = z.looseObject({ type: z.literal("object") });
const requestSchema = z.object({
  model: z.string(),
  max_tokens: z.int().positive(),
  stream: z.literal(true),
  system: z.array(text).default([]),
  tools: z.array(z.looseObject({ name: z.string().regex(TOOL_NAME), input_schema: inputSchema })).default([]),
  messages: z.array(
    z.discriminatedUnion("role", [
      z.object({ role: z.literal("user"), content: z.array(userBlock).min(1) }),
      z.object({ role: z.literal("assistant"), content: z.array(assistantBlock).min(1) }),
    ]),
  ),
});
const ERRORS: Record<number, string> = {
  401: "authentication_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

export const anthropic: Wire = {
  path: /^\/v1\/messages$/,
  key: (headers) => headers["x-api-key"],
  wrongKey: () => [401, "invalid x-api-key"],
  error: (status, message) => ({ type: "error", error: { type: ERRORS[status] ?? "invalid_request_error", message } }),
  read(body, headers) {
    insist(headers["anthropic-version"], "anthropic-version: header is required");
    insist(JSON.stringify(body).split('"cache_control":').length <= 5, "At most 4 blocks may have cache_control");
    const { system, tools, messages } = requestSchema.parse(body);
    const said = messages.map(({ role, content }): Said => {
      const message = { role, text: "", calls: [] as string[], results: [] as string[], images: 0 };
      for (const [at, block] of content.entries()) {
        if (block.type === "text") message.text += block.text;
        if (block.type === "image") message.images++;
        if (block.type === "tool_use") message.calls.push(block.id);
        if (block.type === "thinking") insist(block.signature === signature(block.thinking), "Invalid signature");
        if (block.type !== "tool_result") continue;
        insist(message.results.push(block.tool_use_id) === at + 1, "tool_result blocks must come first");
        message.text += block.content;
      }
      return message;
    });
    insistPaired(said);
    return { instructions: system.map((block) => block.text).join(""), tools, messages: said };
  },
  write({ text, thought, calls = [], ending }, { id, input, output }) {
    const blocks: [start: object, deltas: object[]][] = [];
    if (thought) {
      const signed = { type: "signature_delta", signature: signature(thought) };
      blocks.push([{ type: "thinking", thinking: "" }, [{ type: "thinking_delta", thinking: thought }, signed]]);
    }
    if (text) blocks.push([{ type: "text", text: "" }, halves(text).map((text) => ({ type: "text_delta", text }))]);
    for (const [at, call] of calls.entries()) {
      const deltas = halves(argumentsOf(call.input)).map((partial_json) => ({
        type: "input_json_delta",
        partial_json,
      }));
      blocks.push([{ type: "tool_use", id: call.id ?? `toolu_${id}_${at}`, name: call.name, input: {} }, deltas]);
    }
    const usage = { input_tokens: input, output_tokens: 1 };
    const stop_reason = ending === "length" ? "max_tokens" : calls.length > 0 ? "tool_use" : "end_turn";
    return {
      body: [
        event("message_start", {
          message: { id: `msg_${id}`, type: "message", role: "assistant", content: [], usage },
        }),
        ...blocks.flatMap(([content_block, deltas], index) => [
          event("content_block_start", { index, content_block }),
          ...deltas.map((delta) => event("content_block_delta", { index, delta })),
          event("content_block_stop", { index }),
        ]),
      ],
      end: [
        event("message_delta", { delta: { stop_reason }, usage: { output_tokens: output } }),
        event("message_stop"),
      ],
    };
  },
};
