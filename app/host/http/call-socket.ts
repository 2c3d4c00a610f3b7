import { toORPCError } from "@orpc/client";
import { createRouterClient } from "@orpc/server";
import { createJSONRPCErrorResponse, JSONRPCServer } from "json-rpc-2.0";
import type { WebSocket } from "ws";
import { SERVER_ERROR } from "../../api/json-rpc.ts";
import { CALL_METHOD } from "../../api/wire.ts";
import { calls } from "../operations/calls.ts";
import type { Context } from "../services.ts";

/** Answers a script's tool calls, through the same operation as over HTTP. */
export function serveCalls(socket: WebSocket, context: Context): void {
  // The operation has logged whatever deserves it.
  const server = new JSONRPCServer({ errorListener: () => {} });
  const { send } = createRouterClient(calls, { context });
  server.addMethod(CALL_METHOD, (input) => send(input));
  server.mapErrorToJSONRPCErrorResponse = (id, error) => {
    const { message, code } = toORPCError(error);
    return createJSONRPCErrorResponse(id, SERVER_ERROR, message, code);
  };
  socket.on("message", (request) =>
    server.receiveJSON(String(request)).then(
      (response) => response && socket.send(JSON.stringify(response)),
      () => socket.terminate(),
    ),
  );
}
