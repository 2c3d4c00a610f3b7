import type { IncomingMessage } from "node:http";
import type { Writable } from "node:stream";
import { ADB_SERVER_HEADER, TOKEN_PROTOCOL_PREFIX } from "../../api/wire.ts";
import type { Caller } from "../caller.ts";
import type { Services } from "../services.ts";
import type { Tokens } from "../tokens.ts";

/** A foreign Host is a rebound DNS name, and a foreign Origin is another site's page in the person's browser. */
export function isOwnOrigin({ headers, socket }: IncomingMessage): boolean {
  const ownHosts = [`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`];
  if (!ownHosts.includes(headers.host ?? "")) return false;
  return headers.origin === undefined || headers.origin === `http://${headers.host}`;
}

export function callerOf(tokens: Tokens, { headers }: IncomingMessage): Caller | undefined {
  const offered = headers["sec-websocket-protocol"]?.split(",").map((protocol) => protocol.trim());
  const token =
    /^Bearer (.+)$/i.exec(headers.authorization ?? "")?.[1] ??
    offered?.find((protocol) => protocol.startsWith(TOKEN_PROTOCOL_PREFIX))?.slice(TOKEN_PROTOCOL_PREFIX.length);
  const caller = tokens.callerOf(token);
  // An agent must not be able to make the host dial an address of its choosing.
  const adbServer = caller?.principal.kind === "person" ? headers[ADB_SERVER_HEADER] : undefined;
  return caller && typeof adbServer === "string" ? { ...caller, adbServer } : caller;
}

/** A token is checked when a request begins, and a stream may outlast it. */
export function endWhenRevoked({ store, tokens }: Services, request: IncomingMessage, answer: Writable): void {
  const unsubscribe = store.events.subscribe(({ topic }) => {
    if (topic === "agents" && !callerOf(tokens, request)) answer.destroy();
  });
  answer.on("close", unsubscribe);
}
