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

interface Manifest {
  /** The attributes of its root, such as `package`. */
  root: Record<string, string>;
  permissions: string[];
}

function attributesOf(element: Buffer, pool: Buffer): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (let index = 0; index < element.readUInt16LE(28); index++) {
    const at = 16 + element.readUInt16LE(24) + index * element.readUInt16LE(26);
    const raw = element.readUInt32LE(at + 8);
    const value = raw === NO_STRING ? String(element.readUInt32LE(at + 16)) : pooledString(pool, raw);
    attributes[pooledString(pool, element.readUInt32LE(at + 4))] = value;
  }
  return attributes;
}

/** Reads an APK's binary manifest. Throws if it is not an APK. */
export function readManifest(apk: Uint8Array): Manifest {
  const [entry] = Object.values(unzipSync(apk, { filter: ({ name }) => name === "AndroidManifest.xml" }));
  const manifest: Manifest = { root: {}, permissions: [] };
  let chunk = Buffer.from(entry ?? []).subarray(8);
  for (let pool = chunk; chunk.length > 0; chunk = chunk.subarray(Math.max(8, chunk.readUInt32LE(4)))) {
    if (chunk.readUInt16LE(0) === STRING_POOL) pool = chunk;
    if (chunk.readUInt16LE(0) !== START_ELEMENT) continue;
    const tag = pooledString(pool, chunk.readUInt32LE(20));
    if (tag === "manifest") manifest.root = attributesOf(chunk, pool);
    if (tag === "uses-permission") manifest.permissions.push(attributesOf(chunk, pool).name ?? "");
  }
  return manifest;
}
