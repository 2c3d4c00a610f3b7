import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Fault } from "../../../core/contract/fault.ts";
import { connectWords } from "./words.ts";

const require = createRequire(import.meta.url);
const MANIFEST = "antrean/package.json";
const BUILT_HOST = "dist/host/main.js";

export function installedVersion(): string {
  return require(MANIFEST).version;
}

/** The host's script: the source when this code runs from source, else the built one. */
export function hostScript(): string {
  const script = import.meta.url.endsWith(".ts") ? "app/host/process/main.ts" : BUILT_HOST;
  return join(dirname(require.resolve(MANIFEST)), script);
}

/** Inside `node_modules`, the Node that is installed with this package. */
function bundledNode(): string {
  const { platform, arch } = process;
  const system = platform === "win32" ? "win" : platform === "darwin" && arch === "arm64" ? "bin-darwin" : platform;
  return `node-${system}-${arch}/bin/${platform === "win32" ? "node.exe" : "node"}`;
}

/** The desktop app carries a whole installation of this package among its resources. */
export function packagedHost(resources: string): { node: string; script: string } {
  const installation = join(resources, "antrean");
  return { node: join(installation, "node_modules", bundledNode()), script: join(installation, BUILT_HOST) };
}

/** The arguments with which Node starts the desktop app. Only a clone has Electron. */
export function desktopLauncher(): string[] | undefined {
  const root = dirname(require.resolve(MANIFEST));
  const paths = [join(root, "node_modules/electron/cli.js"), join(root, "dist/desktop/main.cjs")];
  return paths.every((path) => existsSync(path)) ? paths : undefined;
}

/** The Node that the host runs on: the one installed with this package, else this one if it is recent enough. */
export function hostNode(): string {
  const { platform, arch, versions } = process;
  try {
    return require.resolve(bundledNode());
  } catch {
    // better-sqlite3 crashes on anything older.
    const [major = 0, minor = 0] = versions.node.split(".").map(Number);
    if (!versions.electron && (major > 22 || (major === 22 && minor >= 14))) return process.execPath;
    throw new Fault("failed", connectWords.oldNode({ version: versions.node, system: `${platform}-${arch}` }));
  }
}
