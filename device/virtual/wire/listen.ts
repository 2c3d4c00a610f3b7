import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";

export interface Listener {
  port: number;
  /** Stops listening and cuts every connection. */
  close(): Promise<void>;
}

/** Listens on loopback only, since the virtual phone authenticates nobody. Port 0 picks a free one. */
export async function listen(port: number, serve: (socket: Socket) => Promise<void>): Promise<Listener> {
  const sockets = new Set<Socket>();
  // With Nagle's algorithm on, every small command takes over 40 ms.
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket)).on("error", () => socket.destroy());
    serve(socket).catch(() => socket.destroy());
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close: async (): Promise<void> => {
      for (const socket of sockets) socket.destroy();
      if (server.listening) await once(server.close(), "close");
    },
  };
}
