import { once } from "node:events";
import type { Socket } from "node:net";
import { ORPCError } from "@orpc/client";
import { JSONRPCClient, JSONRPCErrorException } from "json-rpc-2.0";
import { WebSocket } from "ws";
import { Fault } from "../../../core/contract/fault.ts";
import type { Api } from "../contract.ts";
import type { CallAnswer } from "../operations/calls.ts";
import { CALL_METHOD, CALLS_PATH, MAX_REQUEST_BYTES } from "../wire.ts";
import type { Connection } from "./connect.ts";
import { connectWords } from "./words.ts";

type Call = Parameters<Api["calls"]["send"]>[0];

/** Room for what JSON-RPC puts round a call. */
const ENVELOPE_BYTES = 100;

/** `calls.send` on one lasting connection. It is opened when needed, and keeps a script alive only during a call. */
export class CallSocket {
  readonly #connection: Connection;
  #opening: Promise<{ rpc: JSONRPCClient; raw: Socket }> | undefined;
  #unanswered = 0;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  async send(call: Call): Promise<CallAnswer> {
    // The host would end the connection, and with it the other calls.
    if (Buffer.byteLength(JSON.stringify(call)) > MAX_REQUEST_BYTES - ENVELOPE_BYTES) {
      throw new Fault("usage", connectWords.tooLarge({ megabytes: MAX_REQUEST_BYTES / 2 ** 20 }));
    }
    this.#opening ??= this.#open();
    const { rpc, raw } = await this.#opening;
    if (this.#unanswered++ === 0) raw.ref();
    try {
      return await rpc.request(CALL_METHOD, call);
    } catch (error) {
      return explain(error);
    } finally {
      if (--this.#unanswered === 0) raw.unref();
    }
  }

  async #open(): Promise<{ rpc: JSONRPCClient; raw: Socket }> {
    const { host, headers } = this.#connection;
    const socket = new WebSocket(new URL(CALLS_PATH, host.url), {
      headers: { ...headers, authorization: `Bearer ${host.token}` },
      perMessageDeflate: false,
    });
    const rpc = new JSONRPCClient((request) => socket.send(JSON.stringify(request)));
    const forget = (): void => {
      this.#opening = undefined;
      rpc.rejectAllPendingRequests("closed");
    };
    // `close` follows every error.
    socket.on("error", () => {}).on("close", forget);
    socket.on("message", (answer) => rpc.receive(JSON.parse(String(answer))));
    let refusal: Fault | undefined;
    socket.on("unexpected-response", (_, { statusCode }) => {
      if (statusCode === 401) refusal = new Fault("refused", connectWords.restarted());
      socket.terminate();
    });
    const opened = Promise.all([once(socket, "upgrade"), once(socket, "open")]);
    const [[response]] = await opened.catch((error) => (refusal ? Promise.reject(refusal) : explain(error)));
    return { rpc, raw: response.socket };
  }
}

/** The host's own refusals carry their code. */
function explain(cause: unknown): never {
  if (cause instanceof JSONRPCErrorException && cause.data) throw new ORPCError(cause.data, { message: cause.message });
  throw new Fault("lost", connectWords.lost(), { cause });
}
