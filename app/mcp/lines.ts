import type { Duplex } from "node:stream";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { errorMessage, INVALID_REQUEST } from "../api/json-rpc.ts";
import { createServer } from "./server.ts";
import type { Client } from "./session.ts";

/** The host's end of `antrean mcp`: the stdio transport, over the connection that relays it. */
export async function serveLines(client: Client, stream: Duplex): Promise<void> {
  const server = createServer(client);
  const transport = new StdioServerTransport(stream, stream);
  // The transport would drop what it cannot read, and leave the client waiting.
  transport.onerror = () => {
    const error = errorMessage(null, INVALID_REQUEST, "Invalid request");
    if (stream.writable) stream.write(`${JSON.stringify(error)}\n`);
  };
  transport.onclose = () => stream.destroy();
  stream.on("close", () => server.close());
  await server.connect(transport);
}
