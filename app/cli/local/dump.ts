import { readFileSync, statSync } from "node:fs";
import { Fault } from "../../../core/contract/fault.ts";
import { phoneWords } from "../../../core/wording/cli/phones.ts";
import { DUMP_LIMITS, parseDump } from "../../../device/screen/dump.ts";
import { viewOf } from "../../../device/screen/view.ts";

export function readDumpFile(path: string): Buffer {
  try {
    if (statSync(path).size <= DUMP_LIMITS.bytes) return readFileSync(path);
  } catch (error) {
    throw new Fault("failed", phoneWords.cannotRead({ path, detail: String((error as NodeJS.ErrnoException).code) }));
  }
  throw new Fault("failed", phoneWords.tooLarge({ path, limit: DUMP_LIMITS.bytes / 2 ** 20 }));
}

export function viewOfFile(path: string): { app: string; view: string } {
  const screen = parseDump(readDumpFile(path));
  return { app: screen.app, view: viewOf(screen) };
}
