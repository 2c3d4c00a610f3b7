import { type ClientLink, createORPCClient, ORPCError } from "@orpc/client";
import { RPCLink } from "@orpc/client/websocket";
import type { Api } from "../../app/api/contract.ts";
import { SOCKET_PATH, SOCKET_PROTOCOL, TOKEN_PROTOCOL_PREFIX } from "../../app/api/wire.ts";
import { commonWords } from "../../core/wording/app/common.ts";
import { createStore, useStore } from "../state/store.ts";
import { say } from "../state/words.ts";

export const connection = createStore<"connecting" | "online" | "offline" | "signed_out">("connecting");

let link: ClientLink<Record<never, never>>;

/** Calls go over whichever socket is the latest. */
export const api: Api = createORPCClient({ call: (...call) => link.call(...call) });

export function openSocket(token: string): WebSocket {
  const websocket = new WebSocket(`ws://${location.host}${SOCKET_PATH}`, [
    SOCKET_PROTOCOL,
    TOKEN_PROTOCOL_PREFIX + token,
  ]);
  link = new RPCLink({ websocket });
  return websocket;
}

export function useOnline(): boolean {
  return useStore(connection) === "online";
}

export function isNotFound(error: unknown): boolean {
  return error instanceof ORPCError && error.code === "NOT_FOUND";
}

export function messageOf(error: unknown): string {
  if (error instanceof ORPCError) return error.message;
  return connection.get() === "online" && error instanceof Error && error.name !== "AbortError"
    ? error.message
    : say(commonWords.unreachable());
}
