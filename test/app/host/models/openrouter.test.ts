import { expect, onTestFinished, test, vi } from "vitest";
import { OPENROUTER } from "../../../../app/host/models/addresses.ts";
import { startTestHost } from "../../../support/host.ts";
import { call, startModelServer } from "../../../support/model-servers.ts";

const SIGNED = { type: "reasoning.encrypted", data: "c2lnbmVk", id: "1", format: "google-gemini-v1", index: 0 };

test("a thought that OpenRouter has signed goes back to it with the next request", async () => {
  const server = await startModelServer("openai-compatible", [call("screen_read"), "I have read it."]);
  const { host, close } = await startTestHost();
  onTestFinished(async () => void (await Promise.all([close(), server.close()])));
  // The local server stands in for it, with the field that OpenRouter adds before its first reply.
  const send = fetch;
  const detour = vi.spyOn(globalThis, "fetch").mockImplementation(async (_url, init) => {
    // OpenRouter also takes the instructions in parts, which the stricter local server does not.
    const request = JSON.parse(String(init?.body));
    request.messages[0].content = request.messages[0].content[0]?.text ?? request.messages[0].content;
    const reply = await send(`${server.url}/chat/completions`, { ...init, body: JSON.stringify(request) });
    const thought = { choices: [{ index: 0, delta: { role: "assistant", reasoning_details: [SIGNED] } }] };
    const first = server.requests.length === 1 ? `data: ${JSON.stringify(thought)}\n\n` : "";
    return new Response(first + (await reply.text()), reply);
  });
  onTestFinished(() => detour.mockRestore());
  await host.api.models.set({ provider: "openai-compatible", model: "gemini", url: OPENROUTER, key: server.key });

  const asked = await host.api.tasks.run({ request: "look at it and tell me what you think" });
  const task = await host.api.approvals.approve({ approval: asked.approval?.id ?? "" });
  expect(task).toMatchObject({ status: "completed", summary: "I have read it." });
  expect(task.model?.tokens.input).toBeGreaterThan(0);
  const { messages } = JSON.parse(server.requests[1]?.raw ?? "");
  expect(messages.find(({ role }) => role === "assistant").reasoning_details).toEqual([SIGNED]);
});
