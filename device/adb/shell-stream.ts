import type { Channel } from "./channel.ts";

const HEADER_BYTES = 5;
const STDOUT = 1;
const STDERR = 2;
const EXIT = 3;

/**
 * Reads the shell protocol's frames (a kind byte, a little-endian length, data) and passes output on as it comes.
 * Gives the exit code, or nothing if the stream ends without one, and closes the channel either way.
 */
export function readShellStream(
  channel: Channel,
  onOutput: (stream: "stdout" | "stderr", data: Buffer) => void,
): Promise<number | undefined> {
  const { promise, resolve } = Promise.withResolvers<number | undefined>();
  const header = Buffer.alloc(HEADER_BYTES);
  let headerBytes = 0;
  let remaining = 0;
  channel.socket.on("data", (chunk: Buffer) => {
    for (let at = 0; at < chunk.length && !channel.ended.aborted; ) {
      if (remaining === 0) {
        const copied = chunk.copy(header, headerBytes, at);
        at += copied;
        headerBytes = (headerBytes + copied) % HEADER_BYTES;
        if (headerBytes === 0) remaining = header.readUInt32LE(1);
        continue;
      }
      const data = chunk.subarray(at, at + remaining);
      at += data.length;
      remaining -= data.length;
      if (header[0] === STDOUT) onOutput("stdout", data);
      else if (header[0] === STDERR) onOutput("stderr", data);
      else if (header[0] === EXIT) resolve(data[0]);
    }
  });
  if (channel.ended.aborted) resolve(undefined);
  channel.ended.addEventListener("abort", () => resolve(undefined));
  channel.socket.resume();
  return promise.finally(channel.close);
}
