import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/bootstrap-stamp.js";

/** The checkout's files that match, each with its path from the root. */
export function readSources(...patterns: string[]) {
  return globSync(patterns, { cwd: root }).map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));
}
