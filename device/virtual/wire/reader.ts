import type { Readable } from "node:stream";

/** Reads exactly `bytes` bytes, or what is left if the stream ends first. */
export async function readBytes(stream: Readable, bytes: number): Promise<Buffer> {
  const take = (): Buffer | undefined =>
    stream.read(bytes) ?? (bytes === 0 || stream.readableEnded || stream.destroyed ? Buffer.alloc(0) : undefined);
  return (
    take() ??
    new Promise((resolve) => {
      // The listener stays on until there is enough: adding it again while a part is buffered would spin.
      const retry = (): void => {
        const data = take();
        if (!data) return;
        stream.off("readable", retry).off("end", retry).off("close", retry);
        resolve(data);
      };
      stream.on("readable", retry).on("end", retry).on("close", retry);
    })
  );
}

export function littleEndian(...values: number[]): Buffer {
  const words = Buffer.allocUnsafe(4 * values.length);
  for (const [at, value] of values.entries()) words.writeUInt32LE(value >>> 0, 4 * at);
  return words;
}
