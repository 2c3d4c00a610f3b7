// The host's process. `spawnHost` starts it, and waits for its one report.
import { enableCompileCache, flushCompileCache } from "node:module";
import { isFault, reasonOf } from "../../../core/contract/fault.ts";
import { word } from "../../../core/wording/message.ts";
import type { HostOrder, HostReport } from "../../api/connect/start.ts";
import { claimHome } from "./claim.ts";

const order: HostOrder = JSON.parse(process.argv[2] ?? "");

function report(message: HostReport): Promise<unknown> {
  // The callback also takes the error, should the starter have gone.
  return new Promise((resolve) => process.send?.(message, resolve));
}

try {
  if (await claimHome(order.home)) {
    // Of several that were started at once, only this one loads the rest.
    enableCompileCache();
    const { serve } = await import("./serve.ts");
    await serve(order, async () => {
      await report({ state: "ready" });
      flushCompileCache();
    });
  } else await report({ state: "taken" });
  process.exit(0);
} catch (error) {
  const code = isFault(error) ? error.code : "failed";
  await report({ state: "failed", code, message: word(reasonOf(error), order.language) });
  process.exit(1);
}
