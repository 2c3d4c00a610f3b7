import { zipSync } from "fflate";

interface Manifest {
  package: string;
  versionCode?: number;
  versionName?: string;
  split?: string;
  /** Full names. */
  permissions?: string[];
}

const NONE = 0xffffffff;
const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);

function chunk(type: number, headerBytes: number, ...parts: Buffer[]) {
  const body = Buffer.concat(parts);
  return Buffer.concat([words(type | (headerBytes << 16), body.length + 8), body]);
}

function stringPool(strings: string[]) {
  // Each is UTF-16, after its length and before a zero, and is padded here to whole words.
  const encoded = strings.map((text) =>
    Buffer.from(
      `${String.fromCharCode(text.length)}${text}\0`.padEnd(2 * Math.ceil(text.length / 2) + 2, "\0"),
      "utf16le",
    ),
  );
  const offsets = encoded.map((_, index) => Buffer.concat(encoded.slice(0, index)).length);
  return chunk(0x0001, 28, words(strings.length, 0, 0, 28 + 4 * strings.length, 0, ...offsets), ...encoded);
}

/** An unsigned APK with a binary manifest, and so many bytes of padding in place of code. */
export function buildApk({ permissions = [], ...root }: Manifest, padding = 0): Buffer {
  const strings: string[] = [];
  const index = (text: string) => (strings.includes(text) ? strings.indexOf(text) : strings.push(text) - 1);
  const element = (name: string, attributes: object, ...children: Buffer[]) => {
    const fields = Object.entries(attributes).map(([key, value]) =>
      typeof value === "number"
        ? words(NONE, index(key), NONE, 0x10000008, value)
        : words(NONE, index(key), index(value), 0x03000008, index(value)),
    );
    const head = words(1, NONE, NONE, index(name));
    const start = chunk(0x0102, 16, head, words(0x00140014, fields.length, 0), ...fields);
    return Buffer.concat([start, ...children, chunk(0x0103, 16, head)]);
  };
  const uses = permissions.map((name) => element("uses-permission", { name }));
  const tree = element("manifest", { versionCode: 1, ...root }, ...uses);
  const xml = chunk(0x0003, 8, stringPool(strings), tree);
  return Buffer.from(zipSync({ "AndroidManifest.xml": xml, "classes.dex": [new Uint8Array(padding), { level: 0 }] }));
}
