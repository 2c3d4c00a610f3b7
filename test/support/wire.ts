import type { Socket } from "node:net";
import { onTestFinished } from "vitest";
import { listen } from "../../device/virtual/wire/listen.ts";
import { readBytes } from "../../device/virtual/wire/reader.ts";

export function sized(text: string) {
  return Buffer.byteLength(text).toString(16).padStart(4, "0") + text;
}

/** A loopback server that hands each adb request to `serve`, which returns true to read another. */
export async function startScriptedServer(serve: (request: string, socket: Socket) => unknown) {
  const listener = await listen(0, async (socket) => {
    for (let more: unknown = true; more === true; ) {
      const length = Number.parseInt(String(await readBytes(socket, 4)), 16);
      more = length > 0 && (await serve(String(await readBytes(socket, length)), socket));
    }
  });
  onTestFinished(listener.close);
  return listener;
}

export async function freePort() {
  const { port, close } = await listen(0, async (socket) => void socket.destroy());
  await close();
  return port;
}
