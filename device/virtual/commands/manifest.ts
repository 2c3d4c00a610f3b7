import { unzipSync } from "fflate";

const STRING_POOL = 0x0001;
const START_ELEMENT = 0x0102;
const UTF8_FLAG = 0x100;
const NO_STRING = 0xffffffff;

function pooledString(pool: Buffer, index: number): string {
  const at = pool.readUInt32LE(20) + pool.readUInt32LE(pool.readUInt16LE(2) + 4 * index);
  if (!(pool.readUInt32LE(16) & UTF8_FLAG)) return pool.toString("utf16le", at + 2, at + 2 + 2 * pool.readUInt16LE(at));
  // Two lengths, in characters and in bytes, come first. Each takes a second byte from 128 on.
  const second = at + (pool.readUInt8(at) & 0x80 ? 2 : 1);
  const start = second + (pool.readUInt8(second) & 0x80 ? 2 : 1);
  return pool.toString("utf8", start, pool.indexOf(0, start));
}

/** The attributes of the root of an APK's binary manifest, such as `package`. Throws if it is not an APK. */
export function readManifest(apk: Uint8Array): Record<string, string> {
  const [entry] = Object.values(unzipSync(apk, { filter: ({ name }) => name === "AndroidManifest.xml" }));
  const xml = Buffer.from(entry ?? []);
  let chunk = xml.subarray(8);
  let pool = chunk;
  for (; chunk.readUInt16LE(0) !== START_ELEMENT; chunk = chunk.subarray(Math.max(8, chunk.readUInt32LE(4)))) {
    if (chunk.readUInt16LE(0) === STRING_POOL) pool = chunk;
  }
  const attributes: Record<string, string> = {};
  for (let index = 0; index < chunk.readUInt16LE(28); index++) {
    const at = 16 + chunk.readUInt16LE(24) + index * chunk.readUInt16LE(26);
    const raw = chunk.readUInt32LE(at + 8);
    const value = raw === NO_STRING ? String(chunk.readUInt32LE(at + 16)) : pooledString(pool, raw);
    attributes[pooledString(pool, chunk.readUInt32LE(at + 4))] = value;
  }
  return attributes;
}
