import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Fault } from "../../../core/contract/fault.ts";
import { connectWords } from "./words.ts";

const require = createRequire(import.meta.url);
const MANIFEST = "antrean/package.json";

export function installedVersion(): string {
  return require(MANIFEST).version;
}

/** The host's script: the source when this code runs from source, else the built one. */
export function hostScript(): string {
  const script = import.meta.url.endsWith(".ts") ? "app/host/process/main.ts" : "dist/host/main.js";
  return join(dirname(require.resolve(MANIFEST)), script);
}

/** The Node that the host runs on: the one installed with this package, else this one if it is recent enough. */
export function hostNode(): string {
  const { platform, arch, versions } = process;
  const system = platform === "win32" ? "win" : platform === "darwin" && arch === "arm64" ? "bin-darwin" : platform;
  try {
    return require.resolve(`node-${system}-${arch}/bin/${platform === "win32" ? "node.exe" : "node"}`);
  } catch {
    // better-sqlite3 crashes on anything older.
    const [major = 0, minor = 0] = versions.node.split(".").map(Number);
    if (!versions.electron && (major > 22 || (major === 22 && minor >= 14))) return process.execPath;
    throw new Fault("failed", connectWords.oldNode({ version: versions.node, system: `${platform}-${arch}` }));
  }
}
