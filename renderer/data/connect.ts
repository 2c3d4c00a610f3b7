import { onlineManager } from "@tanstack/react-query";
import { api, connection, openSocket } from "./api.ts";
import { cache } from "./cache.ts";
import { applyEvent, catchUp } from "./events.ts";
import { isTokenRefused, signIn, token } from "./sign-in.ts";

const RETRY_MS = 500;

/** Follows the host for as long as the page lives, each time from the last event seen. */
export async function stayConnected(): Promise<never> {
  // The host is on this computer, so the browser's own idea of being online means nothing.
  onlineManager.setEventListener(() => undefined);
  onlineManager.setOnline(false);
  connection.subscribe(() => onlineManager.setOnline(connection.get() === "online"));
  addEventListener("hashchange", signIn);
  await signIn();

  let cursor: number | undefined;
  while (true) {
    if (token.get()) {
      const socket = openSocket(token.get());
      try {
        for await (const event of await api.events.follow({ cursor })) {
          cursor = event.cursor;
          if (event.topic === "reset") void cache.invalidateQueries();
          if (event.topic !== "ready" && event.topic !== "reset") applyEvent(event);
          else {
            connection.set("online");
            catchUp();
          }
        }
      } catch {
        // However the stream ended, the answer is to connect again.
      }
      socket.close();
      if (connection.get() === "online") connection.set("offline");
      if (await isTokenRefused()) token.set("");
    }
    connection.set(token.get() ? "offline" : "signed_out");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
