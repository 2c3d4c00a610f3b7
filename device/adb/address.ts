import { isIPv6 } from "node:net";
import { Fault } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";

const words = defineMessages("address", {
  bad: {
    en: '"{text}" is not an address. Write it as HOST:PORT, such as 192.168.1.20:5555 or [fe80::1]:5555.',
    id: '"{text}" bukan alamat. Tulis sebagai HOST:PORT, misalnya 192.168.1.20:5555 atau [fe80::1]:5555.',
  },
  badVariable: {
    en: '{name} is "{value}", which names no adb server. Set it like {example}, or unset it.',
    id: '{name} berisi "{value}", yang tidak menunjuk server adb. Isi seperti {example}, atau hapus.',
  },
});

export interface Endpoint {
  host: string;
  port: number;
}

export type ServerAddress = Endpoint | { path: string };

const LOOPBACK = "127.0.0.1";
const DEFAULT_SERVER_PORT = "5037";

export function readEndpoint(text: string, defaultPort?: number): Endpoint | undefined {
  const match = /^(?:\[(.+)\]|([\w.-]+))(?::(\d{1,5}))?$/.exec(isIPv6(text) ? `[${text}]` : text);
  const host = match?.[1] ?? match?.[2];
  const port = match?.[3] ? Number(match[3]) : defaultPort;
  if (!host || !port || port > 65_535 || (match?.[1] && !isIPv6(host))) return undefined;
  return { host, port };
}

/** Reads `host:port`, `[ipv6]:port`, or either without its port where there is a default. */
export function parseEndpoint(text: string, defaultPort?: number): Endpoint {
  const endpoint = readEndpoint(text.trim(), defaultPort);
  if (!endpoint) throw new Fault("usage", words.bad({ text }));
  return endpoint;
}

export function formatAddress(address: ServerAddress): string {
  if ("path" in address) return address.path;
  return `${isIPv6(address.host) ? `[${address.host}]` : address.host}:${address.port}`;
}

/** The server that the `adb` program would use in this environment. */
export function serverAddress(env: NodeJS.ProcessEnv): ServerAddress {
  const socket = env.ADB_SERVER_SOCKET?.trim();
  if (socket) {
    const path = /^local(?:filesystem)?:(.+)$/.exec(socket)?.[1];
    if (path) return { path };
    const rest = /^tcp:(.+)$/.exec(socket)?.[1] ?? "";
    return fromVariable(/^\d+$/.test(rest) ? `${LOOPBACK}:${rest}` : rest, {
      name: "ADB_SERVER_SOCKET",
      value: socket,
      example: "tcp:localhost:5037",
    });
  }
  const host = env.ANDROID_ADB_SERVER_ADDRESS?.trim() || LOOPBACK;
  const port = env.ANDROID_ADB_SERVER_PORT?.trim() || DEFAULT_SERVER_PORT;
  const variable = { name: "ANDROID_ADB_SERVER_PORT", value: port, example: DEFAULT_SERVER_PORT };
  return { ...fromVariable(`${LOOPBACK}:${port}`, variable), host: host === "localhost" ? LOOPBACK : host };
}

function fromVariable(text: string, variable: Record<"name" | "value" | "example", string>): Endpoint {
  // adb listens on IPv4's loopback, and Node may take `localhost` for IPv6's.
  const endpoint = readEndpoint(text.replace(/^localhost:/, `${LOOPBACK}:`));
  if (!endpoint) throw new Fault("usage", words.badVariable(variable));
  return endpoint;
}

/** How to tell `adb` to listen there. A server on another machine cannot be started from this one. */
export function listenArguments(address: ServerAddress): string[] | undefined {
  if ("path" in address) return ["-L", `localfilesystem:${address.path}`];
  return address.host === LOOPBACK ? ["-L", `tcp:${address.port}`] : undefined;
}
