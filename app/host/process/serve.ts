import { statSync } from "node:fs";
import type { HostOrder } from "../../api/connect/start.ts";
import { startHost } from "../host.ts";
import { publishAddress } from "./claim.ts";
import { openLog } from "./log.ts";

/** Serves until it is shut down through the API or by a signal. */
export async function serve({ home, demo, port, attached }: HostOrder, onReady: () => Promise<void>): Promise<void> {
  const log = await openLog(home);
  // The store holds all that was acknowledged, and the next host recovers from it.
  process.on("uncaughtExceptionMonitor", (error) => log.fatal(error, "crashed"));
  try {
    const host = await startHost({ home, demo, port, env: process.env, log });
    const close = (cause: string): void => {
      log.info({ cause }, "asked to end");
      void host.close();
    };
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, close);
    if (attached) process.on("disconnect", () => close("disconnect"));
    const path = process.argv[1] ?? "";
    const script = { path, writtenAt: statSync(path).mtimeMs };
    publishAddress(home, { pid: process.pid, url: host.url, token: host.token, script });
    log.info({ url: host.url, demo, node: process.version }, "serving");
    await onReady();
    if (attached && !process.connected) close("disconnect");
    await host.closed;
    log.info("ended");
  } catch (error) {
    log.fatal(error, "failed");
    throw error;
  }
}
