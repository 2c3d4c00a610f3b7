import sharp from "sharp";
import { defineConfig, type UserConfig } from "tsdown";

// Finding and loading these packages' many files would cost a command more than its work does.
const ON_EVERY_COMMAND = /^(@orpc\/|commander$|env-paths$)/;
const ON_EVERY_SCRIPT = /^(ws|json-rpc-2\.0)$/;

// These come only as ES modules, which `require` cannot load before Node 20.19.
const ONLY_MODULES = /^(@exodus\/bytes|entities)\//;

function bundling(...patterns: RegExp[]): UserConfig["deps"] {
  return {
    // A bundled package keeps its own dependencies, which may be other versions than ours.
    alwaysBundle: (id, importer) => patterns.some((pattern) => pattern.test(id)) || importer?.includes("node_modules"),
    onlyBundle: false,
  };
}

const shared: UserConfig = {
  target: "node20",
  fixedExtension: false,
  dts: false,
  deps: bundling(ON_EVERY_COMMAND),
  checks: { legacyCjs: false, bundlerTimings: false },
  logLevel: "warn",
};

const desktop: UserConfig = {
  ...shared,
  format: "cjs",
  outDir: "dist/desktop",
  deps: { neverBundle: ["electron"], alwaysBundle: (id) => id !== "electron", onlyBundle: false },
  outputOptions: { codeSplitting: false },
};

async function drawIcon(): Promise<void> {
  await sharp("renderer/public/icon.svg").resize(512).toFile("dist/desktop/icon.png");
}

export default defineConfig([
  // CommonJS starts sooner, since it needs no module loader and no facade for each built-in.
  {
    ...shared,
    entry: { antrean: "app/cli/antrean.ts" },
    format: "cjs",
    outDir: "dist/cli",
    deps: bundling(ON_EVERY_COMMAND, ONLY_MODULES),
  },
  {
    ...shared,
    entry: { main: "app/host/process/main.ts", "script-worker": "core/flows/script/script-worker.ts" },
    outDir: "dist/host",
  },
  {
    ...shared,
    entry: { sdk: "app/sdk/sdk.ts" },
    outDir: "dist/sdk",
    deps: bundling(ON_EVERY_COMMAND, ON_EVERY_SCRIPT),
    // Else `ws` looks for two optional addons.
    env: { WS_NO_BUFFER_UTIL: "1", WS_NO_UTF_8_VALIDATE: "1" },
    dts: true,
    // For `await using`, whatever the caller's own `lib` is.
    banner: { dts: '/// <reference lib="esnext.disposable" />' },
    suppressWarnings: "TypeScript Go is experimental",
  },
  // One file each: the packaged app has no node_modules, and a sandboxed preload can load nothing but `electron`.
  { ...desktop, entry: { main: "app/desktop/main.ts" }, onSuccess: drawIcon },
  { ...desktop, entry: { preload: "app/desktop/preload.ts" } },
]);
