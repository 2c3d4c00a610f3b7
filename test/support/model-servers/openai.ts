import { z } from "zod";
import {
  argumentsOf,
  bearer,
  event,
  halves,
  insist,
  insistPaired,
  type Said,
  signature,
  TOOL_NAME,
  type Wire,
} from "./wire.ts";

const name = z.string().regex(TOOL_NAME);
const part = z.object({ type: z.enum(["input_text", "output_text", "input_image"]), text: z.string().default("") });
const parameters = z.looseObject({ properties: z.looseObject({}), required: z.array(z.string()).default([]) });
// It stores nothing, so an `item_reference` is refused.
const item = z.union([
  z.object({ type: z.literal("function_call"), call_id: z.string().min(1), name, arguments: z.string() }),
  z.object({ type: z.literal("function_call_output"), call_id: z.string(), output: z.string() }),
  z.object({
    type: z.literal("reasoning"),
    encrypted_content: z.string(),
    summary: z.array(z.object({ text: z.string() })),
  }),
  z.object({
    type: z.literal("message").default("message"),
    role: z.enum(["system", "developer", "user", "assistant"]),
    content: z.union([z.string().transform((text) => [{ type: "input_text", text }]), z.array(part)]),
  }),
]);
const requestSchema = z.object({
  model: z.string(),
  stream: z.literal(true),
  tools: z
    .array(z.looseObject({ type: z.literal("function"), name, parameters, strict: z.boolean().optional() }))
    .default([]),
  input: z.array(item),
});

/** The Responses API. */
export const openai: Wire = {
  path: /^\/v1\/responses$/,
  key: bearer,
  wrongKey: (given) => [401, `Incorrect API key provided: ${given}`],
  error: (_status, message) => ({ error: { message, type: "invalid_request_error", param: null, code: null } }),
  read(body) {
    const { tools, input } = requestSchema.parse(body);
    for (const { name, strict, parameters } of tools) {
      const optional = Object.keys(parameters.properties).filter((field) => !parameters.required.includes(field));
      insist(!strict || optional.length === 0, `Invalid schema for function ${name}: every field must be required`);
    }
    let instructions = "";
    const said: Said[] = [];
    for (const each of input) {
      const last = said.at(-1);
      if (each.type === "reasoning") {
        insist(each.encrypted_content === signature(each.summary[0]?.text ?? ""), "The encrypted content is invalid");
      } else if (each.type === "function_call_output") {
        said.push({ role: "tool", text: each.output, results: [each.call_id] });
      } else if (each.type === "function_call") {
        if (last?.role === "assistant") last.calls?.push(each.call_id);
        else said.push({ role: "assistant", text: "", calls: [each.call_id] });
      } else {
        const text = each.content.map(({ text }) => text).join("");
        const images = each.content.filter(({ type }) => type === "input_image").length;
        if (each.role === "user" || each.role === "assistant") said.push({ role: each.role, text, images, calls: [] });
        else instructions += text;
      }
    }
    insistPaired(said);
    return { instructions, tools, messages: said };
  },
  write({ text, thought, calls = [], ending }, { id, input, output }) {
    const items: [item: { id: string } & Record<string, unknown>, deltas: [type: string, fields: object][]][] = [];
    if (thought) {
      const summary = { summary_index: 0 };
      items.push([
        { type: "reasoning", id: `rs_${id}`, encrypted_content: signature(thought) },
        [
          ["reasoning_summary_part.added", summary],
          ["reasoning_summary_text.delta", { ...summary, delta: thought }],
          ["reasoning_summary_part.done", summary],
        ],
      ]);
    }
    if (text) {
      items.push([
        { type: "message", id: `msg_${id}`, role: "assistant" },
        halves(text).map((delta) => ["output_text.delta", { delta }]),
      ]);
    }
    for (const [at, call] of calls.entries()) {
      const whole = argumentsOf(call.input);
      const ids = { id: `fc_${id}_${at}`, call_id: call.id ?? `call_${id}x${at}` };
      items.push([
        { type: "function_call", ...ids, name: call.name, arguments: whole, status: "completed" },
        halves(whole).map((delta) => ["function_call_arguments.delta", { delta }]),
      ]);
    }
    const usage = { input_tokens: input, output_tokens: output };
    return {
      body: [
        event("response.created", { response: { id: `resp_${id}`, created_at: 1, model: "gpt-5" } }),
        ...items.flatMap(([item, deltas], output_index) => [
          event("response.output_item.added", {
            output_index,
            item: { ...item, ...("arguments" in item && { arguments: "" }) },
          }),
          ...deltas.map(([type, fields]) => event(`response.${type}`, { item_id: item.id, output_index, ...fields })),
          event("response.output_item.done", { output_index, item }),
        ]),
      ],
      end: [
        ending === "length"
          ? event("response.incomplete", { response: { usage, incomplete_details: { reason: "max_output_tokens" } } })
          : event("response.completed", { response: { usage } }),
      ],
    };
  },
};
