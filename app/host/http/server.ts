import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { ORPCError } from "@orpc/server";
import { BodyLimitPlugin, RPCHandler } from "@orpc/server/node";
import { RPCHandler as SocketHandler } from "@orpc/server/ws";
import { WebSocketServer } from "ws";
import { CALLS_PATH, MAX_REQUEST_BYTES, RPC_PATH, SIGN_IN_PATH, SOCKET_PATH, SOCKET_PROTOCOL } from "../../api/wire.ts";
import { router } from "../operations/router.ts";
import type { Services } from "../services.ts";
import { AgentEndpoints } from "./agents.ts";
import { serveCalls } from "./call-socket.ts";
import { callerOf, endWhenRevoked, isOwnOrigin } from "./guard.ts";
import { servePage } from "./page.ts";

const MAX_SIGN_IN_BYTES = 200;
/** A socket whose client has left this much unread is closed; the client resumes from its cursor. */
const MAX_UNREAD_BYTES = 32 * 2 ** 20;

export interface ApiServer {
  port: number;
  close(): Promise<void>;
}

/** Serves the API and the page on loopback, on the preferred port if it is free. */
export async function serve(services: Services, pageFolder: string, preferredPort: number): Promise<ApiServer> {
  const rpc = new RPCHandler(router, { plugins: [new BodyLimitPlugin({ maxBodySize: MAX_REQUEST_BYTES })] });
  const page = servePage(pageFolder);
  const agents = new AgentEndpoints(services);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_REQUEST_BYTES,
    handleProtocols: () => SOCKET_PROTOCOL,
  });

  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    if (agents.serves(request)) return agents.answer(request, response);
    if (!isOwnOrigin(request)) return refuse(response, "FORBIDDEN", "This host answers only to its own address.");
    if (request.url === SIGN_IN_PATH) return signIn(services, request, response);
    if (!request.url?.startsWith(`${RPC_PATH}/`)) return page(request, response);
    const caller = callerOf(services.tokens, request);
    if (!caller) return refuse(response, "UNAUTHORIZED", "The token is missing, wrong or revoked.");
    if (caller.principal.kind === "agent") endWhenRevoked(services, request, response);
    const { matched } = await rpc.handle(request, response, { prefix: RPC_PATH, context: { ...services, caller } });
    if (!matched) refuse(response, "NOT_FOUND", "This host has no such operation.");
  };

  const server = createServer((request, response) => {
    answer(request, response).catch((error) => {
      services.log.warn(error, "A request broke off");
      response.destroy();
    });
  });
  server.on("upgrade", (request, raw, head) => {
    raw.on("error", () => raw.destroy());
    if (agents.serves(request)) agents.upgrade(request, raw, head).catch((error) => raw.destroy(error));
    else upgrade(services, sockets, request, raw, head);
  });
  await listen(server, preferredPort).catch(() => listen(server, 0));
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      agents.close();
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, "127.0.0.1"), "listening");
}

/** In oRPC's own form, so that a client reads it like any other error. */
function refuse(response: ServerResponse, code: string, message: string): void {
  const error = new ORPCError(code, { message });
  response.writeHead(error.status, { "Content-Type": "application/json" }).end(JSON.stringify({ json: error }));
}

async function signIn({ tokens }: Services, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const isSmall = request.method === "POST" && Number(request.headers["content-length"]) <= MAX_SIGN_IN_BYTES;
  const token = isSmall ? tokens.signIn(await text(request)) : undefined;
  if (!token) return refuse(response, "UNAUTHORIZED", "This sign-in link is used or expired. Run `antrean open`.");
  response.writeHead(200, { "Content-Type": "text/plain", "Cache-Control": "no-store" }).end(token);
}

const overSocket = new SocketHandler(router);

function upgrade(
  services: Services,
  sockets: WebSocketServer,
  request: IncomingMessage,
  raw: Duplex,
  head: Buffer,
): void {
  const allowed = (request.url === SOCKET_PATH || request.url === CALLS_PATH) && isOwnOrigin(request);
  const caller = allowed ? callerOf(services.tokens, request) : undefined;
  if (!caller) {
    raw.end(`HTTP/1.1 ${allowed ? "401 Unauthorized" : "403 Forbidden"}\r\nConnection: close\r\n\r\n`);
    return;
  }
  sockets.handleUpgrade(request, raw, head, (socket) => {
    endWhenRevoked(services, request, raw);
    const unsubscribe = services.store.events.subscribe(() => {
      if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
    });
    // After a bad frame `ws` closes by itself, and tells the client why.
    socket.on("close", unsubscribe).on("error", (error) => services.log.warn(error, "A socket broke off"));
    const context = { ...services, caller };
    if (request.url === CALLS_PATH) serveCalls(socket, context);
    else overSocket.upgrade(socket, { context });
  });
}
