import { once } from "node:events";
import { addAbortSignal, type Readable } from "node:stream";
import { Fault, reasonOf } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";
import type { Channel } from "./channel.ts";
import type { FileStat, PathStat, TransferOptions } from "./link.ts";

const words = defineMessages("adbSync", {
  refused: { en: "The phone refused {path}: {detail}", id: "Ponsel menolak {path}: {detail}" },
  missing: { en: "There is no {path} on the phone.", id: "Tidak ada {path} di ponsel." },
  unreadable: {
    en: "What was to be sent to {path} could not be read: {detail}",
    id: "Isi yang akan dikirim ke {path} tidak dapat dibaca: {detail}",
  },
  badPath: {
    en: "A path on the phone must have 1 to {limit} bytes and no NUL character.",
    id: "Jalur di ponsel harus 1 sampai {limit} bita dan tanpa karakter NUL.",
  },
});

const MAX_DATA_BYTES = 65_536;
// adbd takes 1024 bytes, and a pushed file's mode follows its path.
const MAX_PATH_BYTES = 1016;
const REGULAR_FILE = 0o100644;
const STAT_BYTES = 72;
// ENOENT, EACCES, ENOTDIR and ELOOP.
const NOTHING_TO_SEE = [2, 13, 20, 40];
const ERRORS = new Map([
  [5, "I/O error"],
  [36, "File name too long"],
]);

export function isTooLongForSync(path: string): boolean {
  return Buffer.byteLength(path) > MAX_PATH_BYTES;
}

export function checkPath(path: string): void {
  if (path === "" || path.includes("\0") || isTooLongForSync(path)) {
    throw new Fault("usage", words.badPath({ limit: MAX_PATH_BYTES }));
  }
}

function header(id: string, word: number): Buffer {
  const bytes = Buffer.alloc(8, id);
  bytes.writeUInt32LE(word, 4);
  return bytes;
}

function packet(id: string, text: string): Buffer {
  return Buffer.concat([header(id, Buffer.byteLength(text)), Buffer.from(text)]);
}

async function readStat(channel: Channel, id: string, path: string): Promise<FileStat | undefined> {
  const reply = await channel.read(STAT_BYTES);
  if (reply.toString("latin1", 0, 4) !== id) throw new Error("Unexpected sync reply");
  const errno = reply.readUInt32LE(4);
  if (NOTHING_TO_SEE.includes(errno)) return undefined;
  if (errno !== 0) throw new Fault("failed", words.refused({ path, detail: ERRORS.get(errno) ?? `errno ${errno}` }));
  const [bytes, seconds] = [reply.readBigUInt64LE(40), reply.readBigInt64LE(56)];
  return { mode: reply.readUInt32LE(24), bytes: Number(bytes), modifiedMs: Number(seconds) * 1000 };
}

/** These requests came with Android 8. */
export async function statPaths(channel: Channel, paths: readonly string[]): Promise<PathStat[]> {
  const requests = paths.flatMap((path) => [packet("LST2", path), packet("STA2", path)]);
  // The end of the stream makes the adb server send its last replies, which it would hold back for 40 ms.
  channel.socket.write(Buffer.concat([...requests, header("QUIT", 0)]));
  const stats: PathStat[] = [];
  for (const path of paths) {
    stats.push({ own: await readStat(channel, "LST2", path), followed: await readStat(channel, "STA2", path) });
  }
  return stats;
}

/** The next block of a file, or nothing once the phone has said that the transfer is complete. */
async function readReply(channel: Channel, path: string): Promise<Buffer | undefined> {
  const head = await channel.read(8);
  const id = head.toString("latin1", 0, 4);
  if (id === "DONE" || id === "OKAY") return undefined;
  const length = head.readUInt32LE(4);
  if (length > MAX_DATA_BYTES || (id !== "DATA" && id !== "FAIL")) throw new Error(`Unexpected sync reply ${id}`);
  const body = await channel.read(length);
  if (id === "DATA") return body;
  const detail = body.toString();
  if (detail.includes("No such file")) throw new Fault("not_found", words.missing({ path }));
  throw new Fault("failed", words.refused({ path, detail }));
}

export async function sendFile(
  channel: Channel,
  source: Readable,
  path: string,
  { onProgress }: TransferOptions,
): Promise<void> {
  const write = async (): Promise<void> => {
    const { socket } = channel;
    let sent = 0;
    socket.write(packet("SEND", `${path},${REGULAR_FILE}`));
    for await (const chunk of addAbortSignal(channel.ended, source)) {
      const bytes: Buffer = Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk);
      // Corked and not joined, since every copy of a file's bytes brings the next full collection nearer.
      socket.cork();
      for (let at = 0; at < bytes.length; at += MAX_DATA_BYTES) {
        const block = bytes.subarray(at, at + MAX_DATA_BYTES);
        socket.write(header("DATA", block.length));
        socket.write(block);
      }
      socket.uncork();
      if (socket.writableNeedDrain) await once(socket, "drain", { signal: channel.ended });
      channel.renewDeadline();
      sent += bytes.length;
      onProgress?.(sent);
    }
    socket.write(header("DONE", Math.floor(Date.now() / 1000)));
  };
  const written = write().catch((cause) => {
    if (channel.ended.aborted) throw cause;
    throw new Fault("failed", words.unreadable({ path, detail: reasonOf(cause) }), { cause });
  });
  // The phone may refuse at any point, so its reply is awaited while the file is still going out.
  await Promise.all([readReply(channel, path), written]);
}

/** Written here because adbkit's pull ignores backpressure, and would hold a whole video in memory. */
export async function* receiveFile(
  channel: Channel,
  path: string,
  { onProgress }: TransferOptions,
): AsyncGenerator<Buffer> {
  channel.socket.write(packet("RECV", path));
  let received = 0;
  for (let block = await readReply(channel, path); block; block = await readReply(channel, path)) {
    channel.renewDeadline();
    received += block.length;
    onProgress?.(received);
    yield block;
  }
}
