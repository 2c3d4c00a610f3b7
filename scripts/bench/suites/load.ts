import { longHistory, waitingTasks } from "../../soak/many-tasks.ts";
import { steadyLoad } from "../../soak/steady-load.ts";
import type { Row } from "../measure.ts";

/** The full run is LOAD_SECONDS=600. */
export async function measure(): Promise<Row[]> {
  const seconds = Number(process.env.LOAD_SECONDS ?? 60);
  return [...(await steadyLoad(seconds)), ...(await waitingTasks()), ...(await longHistory())];
}
