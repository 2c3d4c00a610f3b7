import { join } from "node:path";
import { type Logger, pino } from "pino";
import roll from "pino-roll";

/** Written in this process, since a worker would cost memory and lose the last lines of a crash. */
export async function openLog(home: string): Promise<Logger> {
  const file = await roll({
    file: join(home, "logs", "host.log"),
    size: "5m",
    limit: { count: 4, removeOtherLogFiles: true },
    mkdir: true,
    sync: true,
  });
  // A log that cannot be written must not end the host, which still has to stop tasks and say why.
  file.on("error", () => {});
  return pino({ base: { pid: process.pid }, timestamp: pino.stdTimeFunctions.isoTime }, file);
}
