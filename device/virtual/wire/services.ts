import type { Duplex } from "node:stream";
import type { VirtualPhone } from "../phone.ts";
import { serveShell } from "./shell-service.ts";
import { serveSync } from "./sync-service.ts";

export const FEATURES = "shell_v2,cmd,stat_v2,fixed_push_mkdir";

type Service = (stream: Duplex) => void | Promise<void>;

function findService(phone: VirtualPhone, name: string): Service | undefined {
  const [, head = "", rest = ""] = /^([^:]*):(.*)$/s.exec(name) ?? [];
  const [kind, ...options] = head.split(",");
  if (kind === "shell" || kind === "exec") {
    const framed = options.includes("v2");
    // Without the shell protocol adbd always gives the program a terminal, but only `pty` turns LF into CRLF.
    const crlf = options.includes("pty");
    return (stream) => serveShell(phone, stream, rest, { framed, tty: crlf || !framed, crlf });
  }
  if (kind === "sync") return (stream) => serveSync(phone, stream);
  if (kind === "tcpip" || kind === "usb") {
    return (stream) => {
      phone.wireless.tcpPort = kind === "usb" ? undefined : Number(rest);
      stream.resume().end(kind === "usb" ? "restarting in USB mode\n" : `restarting in TCP mode port: ${rest}\n`);
    };
  }
  return phone.sockets.get(name);
}

/** What adbd does with a stream opened under this name, or nothing if it would refuse it. */
export function openService(phone: VirtualPhone, name: string): ((stream: Duplex) => void) | undefined {
  const service = findService(phone, name);
  if (!service) return undefined;
  return async (stream) => {
    phone.record("open", { service: name });
    const cut = (): void => void stream.destroy();
    phone.events.on("connection", cut);
    stream.on("close", () => phone.events.off("connection", cut)).on("error", cut);
    try {
      await service(stream);
    } catch (error) {
      phone.record("crash", { service: name, error: String(error) });
      cut();
    }
  };
}
