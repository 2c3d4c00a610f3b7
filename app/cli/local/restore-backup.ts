import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Fault } from "../../../core/contract/fault.ts";
import { restoreBackup } from "../../../core/store/backup.ts";
import { dataWords } from "../../../core/wording/data.ts";
import { claimHome } from "../../host/process/claim.ts";
import type { Cli } from "../cli.ts";
import type { ExitCode } from "../command.ts";

/** It holds the folder as a host would, so that none can start half-way. */
export async function restoreInto(cli: Cli, path: string): Promise<ExitCode> {
  const { home } = cli.place;
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new Fault("not_found", dataWords.noFile({ path }));
  mkdirSync(home, { recursive: true, mode: 0o700 });
  if (!(await claimHome(home))) {
    throw new Fault("refused", dataWords.hostRuns({ home, command: cli.suggest("shutdown") }));
  }
  const kept = restoreBackup(path, join(home, "antrean.db"));
  if (kept) cli.note(dataWords.kept({ folder: kept }));
  return cli.tell({ restored: path, home, kept }, dataWords.restored({ path }));
}
