import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import QuickLRU from "quick-lru";
import { answerJson, dropSignal, errorMessage, SERVER_ERROR } from "../api/json-rpc.ts";
import { MAX_MESSAGE_BYTES } from "../api/wire.ts";
import { createServer } from "./server.ts";
import type { Client } from "./session.ts";

/** Most clients leave without ending their session, so the least recently used ones go. */
const MAX_SESSIONS = 200;

/** Streamable HTTP. The caller has checked the origin and the token. */
export class McpOverHttp {
  readonly #sessions = new QuickLRU<string, StreamableHTTPServerTransport>({
    maxSize: MAX_SESSIONS,
    onEviction: (_key, transport) => void transport.close(),
  });

  async answer(client: Client, request: IncomingMessage, response: ServerResponse): Promise<void> {
    // The server never speaks first, so it offers no stream to listen on.
    if (request.method === "GET") return void response.writeHead(405, { Allow: "POST, DELETE" }).end();
    // A session belongs to the token that began it.
    const keyOf = (session: string): string => `${request.headers.authorization} ${session}`;
    const named = request.headers["mcp-session-id"];
    const transport = named === undefined ? await this.#open(client, keyOf) : this.#sessions.get(keyOf(String(named)));
    if (!transport) return answerJson(response, 404, errorMessage(null, SERVER_ERROR, "Session not found"));
    const auth = { token: "", clientId: "", scopes: [], extra: { gone: dropSignal(response) } };
    await transport.handleRequest(Object.assign(request, { auth }), response);
  }

  async #open(client: Client, keyOf: (session: string) => string): Promise<StreamableHTTPServerTransport> {
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (session) => void this.#sessions.set(keyOf(session), transport),
      onsessionclosed: (session) => void this.#sessions.delete(keyOf(session)),
      maxRequestBodySize: MAX_MESSAGE_BYTES,
    });
    await createServer(client).connect(transport);
    return transport;
  }
}
