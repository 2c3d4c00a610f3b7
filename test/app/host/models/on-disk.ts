import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** The files of a data folder in which this text stands. */
export function filesHolding(home: string, text: string) {
  return globSync("**/*", { cwd: home }).filter((name) => {
    const path = join(home, name);
    return statSync(path).isFile() && readFileSync(path).includes(text);
  });
}
