import { once } from "node:events";
import { addAbortSignal, type Readable } from "node:stream";
import { Fault, reasonOf } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";
import type { Channel } from "./channel.ts";
import type { TransferOptions } from "./link.ts";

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

export function checkPath(path: string): void {
  if (path === "" || path.includes("\0") || Buffer.byteLength(path) > MAX_PATH_BYTES) {
    throw new Fault("usage", words.badPath({ limit: MAX_PATH_BYTES }));
  }
}

function packet(id: string, body: Buffer | number): Buffer {
  const header = Buffer.alloc(8, id);
  header.writeUInt32LE(typeof body === "number" ? body : body.length, 4);
  return typeof body === "number" ? header : Buffer.concat([header, body]);
}

/** The next block of a file, or nothing once the phone has said that the transfer is complete. */
async function readReply(channel: Channel, path: string): Promise<Buffer | undefined> {
  const header = await channel.read(8);
  const id = header.toString("latin1", 0, 4);
  if (id === "DONE" || id === "OKAY") return undefined;
  const length = header.readUInt32LE(4);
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
    let sent = 0;
    channel.socket.write(packet("SEND", Buffer.from(`${path},${REGULAR_FILE}`)));
    for await (const chunk of addAbortSignal(channel.ended, source)) {
      const bytes: Buffer = Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk);
      for (let at = 0; at < bytes.length; at += MAX_DATA_BYTES) {
        const block = bytes.subarray(at, at + MAX_DATA_BYTES);
        if (!channel.socket.write(packet("DATA", block))) {
          await once(channel.socket, "drain", { signal: channel.ended });
        }
        channel.renewDeadline();
        sent += block.length;
        onProgress?.(sent);
      }
    }
    channel.socket.write(packet("DONE", Math.floor(Date.now() / 1000)));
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
  channel.socket.write(packet("RECV", Buffer.from(path)));
  let received = 0;
  for (let block = await readReply(channel, path); block; block = await readReply(channel, path)) {
    channel.renewDeadline();
    received += block.length;
    onProgress?.(received);
    yield block;
  }
}
