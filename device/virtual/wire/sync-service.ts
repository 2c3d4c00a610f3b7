import { posix } from "node:path";
import { type Duplex, Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { VirtualPhone } from "../phone.ts";
import { isWritable } from "../shell/files.ts";
import { littleEndian, readBytes } from "./reader.ts";

const MAX_CHUNK_BYTES = 64 * 1024;
const ENOENT = 2;

function message(id: string, words: number[], data: Uint8Array = Buffer.alloc(0)): Buffer {
  return Buffer.concat([Buffer.from(id), littleEndian(...words), data]);
}

function failure(reason: string): Buffer {
  return message("FAIL", [Buffer.byteLength(reason)], Buffer.from(reason));
}

async function readRequest(stream: Duplex): Promise<{ id: string; word: number; data: Buffer } | undefined> {
  const header = await readBytes(stream, 8);
  if (header.length < 8) return undefined;
  const [id, word] = [header.toString("latin1", 0, 4), header.readUInt32LE(4)];
  const length = id === "DONE" ? 0 : word;
  return length > MAX_CHUNK_BYTES ? undefined : { id, word, data: await readBytes(stream, length) };
}

/** Mode, size and time, or nothing for a missing file. */
async function stat({ files }: VirtualPhone, path: string, follow = false): Promise<number[] | undefined> {
  const found = await (follow || path.endsWith("/") ? files.stat(path) : files.lstat(path)).catch(() => undefined);
  if (!found) return undefined;
  const type = found.isSymbolicLink ? 0o120000 : found.isDirectory ? 0o040000 : 0o100000;
  return [type | (found.mode & 0o777), found.size, found.mtime.getTime() / 1000];
}

/** An errno, then device, inode, mode, links, owner, group, size and three times, of which the wide ones take two words. */
function wideStat([mode = 0, size = 0, time = 0]: number[] = []): number[] {
  const [links, errno] = mode ? [1, 0] : [0, ENOENT];
  return [errno, 0, 0, 0, 0, mode, links, 0, 0, size, 0, time, 0, time, 0, time, 0];
}

async function list(phone: VirtualPhone, path: string): Promise<Buffer> {
  const entries: Buffer[] = [];
  for (const name of await phone.files.readdir(path).catch(() => [])) {
    const facts = (await stat(phone, posix.join(path, name))) ?? [0, 0, 0];
    entries.push(message("DENT", [...facts, Buffer.byteLength(name)], Buffer.from(name)));
  }
  return Buffer.concat([...entries, message("DONE", [0, 0, 0, 0])]);
}

async function receive(phone: VirtualPhone, stream: Duplex, pathAndMode: string): Promise<Buffer | undefined> {
  const path = posix.resolve("/", pathAndMode.slice(0, pathAndMode.lastIndexOf(",")));
  const chunks: Buffer[] = [];
  let request = await readRequest(stream);
  for (; request?.id === "DATA"; request = await readRequest(stream)) chunks.push(request.data);
  if (request?.id !== "DONE") return undefined;
  if (!isWritable(path)) {
    return failure(
      `couldn't create file: ${path.startsWith("/data/") ? "Permission denied" : "Read-only file system"}`,
    );
  }
  if ((await phone.files.stat(path).catch(() => undefined))?.isDirectory) {
    return failure("couldn't create file: Is a directory");
  }
  const cannotOwn = phone.api === 28 ? path.startsWith("/data/") : phone.api >= 30 && path.includes("/Android/data/");
  if (cannotOwn && !(await phone.files.exists(posix.dirname(path)))) {
    return failure("secure_mkdirs failed: Operation not permitted");
  }
  const content = Buffer.concat(chunks);
  await phone.files.writeFile(path, content);
  await phone.files.utimes(path, new Date(), new Date(request.word * 1000));
  phone.record("push", { path, bytes: content.length });
  return message("OKAY", [0]);
}

async function send(phone: VirtualPhone, stream: Duplex, path: string): Promise<Buffer> {
  if (/^\/data\/(data|user|system|misc)\//.test(path)) return failure("open failed: Permission denied");
  const content = await phone.files.readFileBuffer(path).catch(() => undefined);
  if (!content) {
    const isFolder = await phone.files.exists(path);
    return failure(isFolder ? "read failed: Is a directory" : "open failed: No such file or directory");
  }
  function* chunks(whole: Uint8Array): Generator<Buffer> {
    for (let at = 0; at < whole.length; at += MAX_CHUNK_BYTES) {
      const chunk = whole.subarray(at, at + MAX_CHUNK_BYTES);
      yield message("DATA", [chunk.length], chunk);
    }
  }
  await pipeline(Readable.from(chunks(content)), stream, { end: false });
  phone.record("pull", { path, bytes: content.length });
  return message("DONE", [0]);
}

/** adb's file protocol: version 1, and the stat of version 2. */
export async function serveSync(phone: VirtualPhone, stream: Duplex): Promise<void> {
  stream.setMaxListeners(0);
  for (let request = await readRequest(stream); request; request = await readRequest(stream)) {
    const path = request.data.toString();
    let reply: Buffer | undefined;
    if (request.id === "STAT") reply = message("STAT", (await stat(phone, path)) ?? [0, 0, 0]);
    if (request.id === "STA2") reply = message("STA2", wideStat(await stat(phone, path, true)));
    if (request.id === "LST2") reply = message("LST2", wideStat(await stat(phone, path)));
    if (request.id === "LIST") reply = await list(phone, path);
    if (request.id === "SEND") reply = await receive(phone, stream, path);
    if (request.id === "RECV") reply = await send(phone, stream, path);
    if (!reply) break;
    stream.write(reply);
  }
  stream.resume().end();
}
