// How the API is reached. The host answers on loopback only, and only to its own Host and Origin.

/** oRPC over HTTP, with `Authorization: Bearer TOKEN`. */
export const RPC_PATH = "/rpc";

/** oRPC over a WebSocket. A browser cannot set headers, so it offers the protocols `antrean` and `token.TOKEN`. */
export const SOCKET_PATH = "/socket";
export const SOCKET_PROTOCOL = "antrean";
export const TOKEN_PROTOCOL_PREFIX = "token.";

/**
 * JSON-RPC over a WebSocket, with this one method. A script makes thousands of tool calls, and HTTP and oRPC's own
 * encoding would be a quarter of the time of each.
 */
export const CALLS_PATH = "/calls";
export const CALL_METHOD = "calls.send";

/** The longest request on any of these three. */
export const MAX_REQUEST_BYTES = 8 * 2 ** 20;

/**
 * A sign-in link ends in `#sign-in=CODE`. The page posts the code here as plain text and gets its token back, also as
 * text. No cookie is used, since a browser would send it to every other port on this computer.
 */
export const SIGN_IN_PATH = "/sign-in";
export const SIGN_IN_PARAMETER = "sign-in";

/** The caller's own adb server, as `tcp:HOST:PORT`, where its variables name one. The host follows that one too. */
export const ADB_SERVER_HEADER = "x-antrean-adb-server";

/** For an agent's token alone. MCP's query may name a `device`, and each `allow-app`. */
export const MCP_PATH = "/mcp";
export const A2A_PATH = "/a2a";
export const A2A_CARD_PATH = "/.well-known/agent-card.json";

/** The longest message that an agent may send. */
export const MAX_MESSAGE_BYTES = 2 ** 20;
