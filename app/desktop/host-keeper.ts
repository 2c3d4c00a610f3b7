import { setTimeout as sleep } from "node:timers/promises";
import { type Connection, connect } from "../api/connect/connect.ts";
import { readAddress } from "../api/connect/home.ts";
import type { StartOptions } from "../api/connect/start.ts";
import { type Attention, followAttention } from "./attention.ts";

const RETRY_MS = 1000;

export interface HostWatcher {
  connected(connection: Connection): Promise<void>;
  attention(attention: Attention): void;
}

/**
 * Starts or joins the host, and follows it until `signal` aborts. A host that dies is started again; one that was shut
 * down is left so, and joined when something else starts it. Throws only if the first start fails.
 */
export async function keepHost(options: StartOptions, watcher: HostWatcher, signal: AbortSignal): Promise<void> {
  let connection: Connection | undefined = await connect(options);
  while (!signal.aborted) {
    try {
      // A host removes its address when it ends on purpose.
      connection ??= readAddress(options.home) && (await connect(options));
      if (connection) {
        await watcher.connected(connection);
        for await (const attention of followAttention(connection.api, signal)) watcher.attention(attention);
      }
    } catch {
      // The page tells the person that the host is away.
    }
    connection = undefined;
    await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
  }
}
