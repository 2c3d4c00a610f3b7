import { randomUUID } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { link, lstat, mkdir, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Fault, reasonOf } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";
import type { ReadContext } from "../../core/contract/tool.ts";

const words = defineMessages("localFiles", {
  noFolder: {
    en: "This task has no folder on this computer. Choose one, and ask again.",
    id: "Tugas ini tidak memiliki folder di komputer ini. Pilih satu, lalu minta lagi.",
  },
  outside: {
    en: "“{path}” is outside {folder}, the only folder on this computer that this task may use.",
    id: "“{path}” berada di luar {folder}, satu-satunya folder di komputer ini yang boleh dipakai tugas ini.",
  },
  missing: { en: "There is no file {path} on this computer.", id: "Tidak ada berkas {path} di komputer ini." },
  notAFile: { en: "{path} is not an ordinary file.", id: "{path} bukan berkas biasa." },
  exists: {
    en: "{path} already exists on this computer. Give another name.",
    id: "{path} sudah ada di komputer ini. Berikan nama lain.",
  },
  failed: {
    en: "{path} cannot be used on this computer: {detail}",
    id: "{path} tidak dapat dipakai di komputer ini: {detail}",
  },
});

/** Each block costs a trip to the thread pool. */
const BLOCK_BYTES = 2 ** 19;

/** A place in the task's folder, where a file may or may not be yet. */
export interface LocalFile {
  /** Absolute, with every link followed. */
  path: string;
  /** What is there now. It is JSON, and so can be among a step's facts. */
  existing: { bytes: number; modifiedMs: number } | null;
  /** Throws a `not_found` fault if nothing is there. */
  demand(): { bytes: number; modifiedMs: number };
  /** Throws a `refused` fault if something is there. */
  demandFree(): void;
  read(): Readable;
  /**
   * Writes under another name until the source has ended, so that a stop or a failure leaves nothing behind. It
   * replaces a file only with `overwrite`. Gives the size.
   */
  write(source: Readable | AsyncIterable<Uint8Array>, options?: { overwrite?: boolean }): Promise<number>;
}

/** The only way in which a tool reaches this computer's files. Call it in `prepare`, and again in `act`. */
export async function localFile(context: Pick<ReadContext, "task" | "signal">, name: string): Promise<LocalFile> {
  const path = await confine(context.task.folder, name).catch(explain(name));
  const found = await unlessMissing(lstat(path)).catch(explain(path));
  if (found && !found.isFile()) throw new Fault("usage", words.notAFile({ path }));
  const existing = found ? { bytes: found.size, modifiedMs: found.mtimeMs } : null;
  const demand: LocalFile["demand"] = () => {
    if (!existing) throw new Fault("not_found", words.missing({ path }));
    return existing;
  };
  return {
    path,
    existing,
    demand,
    demandFree() {
      if (existing) throw new Fault("refused", words.exists({ path }));
    },
    read: () => demand() && createReadStream(path, { highWaterMark: BLOCK_BYTES }),
    write: (source, { overwrite = false } = {}) =>
      writeWhole(path, source, overwrite, context.signal).catch(explain(path)),
  };
}

async function confine(folder: string | null, name: string): Promise<string> {
  if (folder === null) throw new Fault("refused", words.noFolder());
  const root = await realpath(folder);
  const path = await followLinks(resolve(root, name));
  const way = relative(root, path);
  if (way.split(sep)[0] === ".." || isAbsolute(way)) throw new Fault("refused", words.outside({ path: name, folder }));
  return path;
}

/** Follows the links in as much of the path as exists. */
async function followLinks(path: string): Promise<string> {
  const real = await unlessMissing(realpath(path));
  if (real !== undefined) return real;
  // A link to nothing could lead anywhere once its target is made.
  if (await unlessMissing(lstat(path))) throw new Fault("usage", words.notAFile({ path }));
  const parent = dirname(path);
  return parent === path ? path : join(await followLinks(parent), relative(parent, path));
}

async function writeWhole(
  path: string,
  source: Readable | AsyncIterable<Uint8Array>,
  overwrite: boolean,
  signal: AbortSignal,
): Promise<number> {
  const partial = join(dirname(path), `.${randomUUID()}.partial`);
  await mkdir(dirname(path), { recursive: true });
  try {
    await pipeline(source, createWriteStream(partial, { flags: "wx", flush: true }), { signal });
    await (overwrite ? rename(partial, path) : claim(partial, path));
    return (await stat(path)).size;
  } finally {
    await rm(partial, { force: true });
  }
}

/** A hard link, unlike a rename, fails if the name has been taken meanwhile. FAT and some shares have none. */
async function claim(partial: string, path: string): Promise<void> {
  await link(partial, path).catch(async () => {
    if (await unlessMissing(lstat(path))) throw new Fault("refused", words.exists({ path }));
    await rename(partial, path);
  });
}

function unlessMissing<Value>(found: Promise<Value>): Promise<Value | undefined> {
  return found.catch((error) => (error.code === "ENOENT" ? undefined : Promise.reject(error)));
}

/** Turns the system's errors into faults, and lets faults and stops through. */
function explain(path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error.syscall === undefined && error.code !== "ERR_INVALID_ARG_VALUE") throw error;
    throw new Fault("failed", words.failed({ path, detail: reasonOf(error) }), { cause: error });
  };
}
