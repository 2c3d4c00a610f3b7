import { z } from "zod";
import { operatorOnly } from "../operation.ts";

/** The absolute path of a file that does not exist yet. It is made for its owner alone. */
const toFile = operatorOnly
  .input(z.object({ path: z.string().min(1).max(4096) }))
  .output(z.object({ path: z.string(), bytes: z.int() }));

export const data = {
  /** A copy of the database, with no token in it, for `antrean restore-backup`. */
  backup: toFile,
  /** Every conversation with its tasks and steps, the remembered facts and the settings, as JSON. */
  export: toFile,
};
