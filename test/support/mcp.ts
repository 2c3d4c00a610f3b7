import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { antreanScript } from "./cli.ts";

/** The official client. `call` also gives a result's text, and the task and the approval that it names. */
export async function mcpOver(transport: Transport, name = "Test Client") {
  const client = new Client({ name, version: "1" });
  await client.connect(transport);
  async function call(tool: string, input: Record<string, unknown> = {}, signal?: AbortSignal) {
    const result = (await client.callTool({ name: tool, arguments: input }, undefined, { signal })) as CallToolResult;
    const text = result.content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
    const [task = "", run = "", approval = ""] = [/^Task (\S+):/m, /^Run (\S+):/m, /Approval: (\S+)/].map(
      (pattern) => pattern.exec(text)?.[1],
    );
    return { content: result.content, isError: result.isError ?? false, text, task, run, approval };
  }
  return { client, call, close: () => client.close() };
}
export type Mcp = Awaited<ReturnType<typeof mcpOver>>;

export function mcpOverStdio(env: NodeJS.ProcessEnv, args: string[] = [], cwd?: string) {
  const command = { command: process.execPath, args: [antreanScript, "mcp", ...args], cwd };
  return mcpOver(new StdioClientTransport({ ...command, env: env as Record<string, string> }));
}

export function mcpOverHttp(url: string, token: string, query = "") {
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return mcpOver(new StreamableHTTPClientTransport(new URL(`/mcp${query}`, url), { requestInit }));
}
