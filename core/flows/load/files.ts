import { readFile, realpath, stat } from "node:fs/promises";
import { isAbsolute, relative, sep } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding.js";
import { Fault } from "../../contract/fault.ts";
import { loadWords } from "../../wording/flows.ts";

export const MAX_FILE_BYTES = 1024 * 1024;

export interface LoadOptions {
  /** The caller's folder: relative paths start there, and files are named from there. */
  cwd: string;
  /** No file outside this folder is read. Give it for any caller but the person. */
  within?: string;
  /** With it, the names of `tool:` steps are checked too. */
  catalogue?: ReadonlyMap<string, unknown>;
}

export function shownPath(path: string, { cwd }: LoadOptions): string {
  return relative(cwd, path).replaceAll(sep, "/") || ".";
}

/** Throws a fault, which is `not_found` for a missing file. */
export async function readText(path: string, options: LoadOptions): Promise<string> {
  const file = shownPath(path, options);
  try {
    if (options.within !== undefined) {
      const way = relative(await realpath(options.within), await realpath(path));
      if (way.split(sep)[0] === ".." || isAbsolute(way)) throw new Fault("refused", loadWords.outside({ file }));
    }
    const found = await stat(path);
    if (!found.isFile()) throw new Fault("usage", loadWords.notFile({ file }));
    if (found.size > MAX_FILE_BYTES) throw new Fault("usage", loadWords.tooLong({ file }));
    const bytes = await readFile(path);
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    if (error instanceof Fault) throw error;
    const { code = "" } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new Fault("not_found", loadWords.missing({ file }));
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") throw new Fault("usage", loadWords.encoding({ file }));
    throw new Fault("failed", loadWords.unreadable({ file, code }));
  }
}
