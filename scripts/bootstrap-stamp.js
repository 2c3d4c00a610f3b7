import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCES = [
  "app",
  "core",
  "device",
  "renderer",
  "package.json",
  "package-lock.json",
  "tsdown.config.ts",
  "vite.config.ts",
];

export const root = fileURLToPath(new URL("..", import.meta.url));
export const stampPath = join(root, "dist", ".stamp");

function filesAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [`${path} ${stats.size} ${stats.mtimeMs}`] : [];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

/** Differs once any source has been changed, added or removed. */
export function sourceStamp() {
  const files = SOURCES.flatMap((source) => filesAt(join(root, source)));
  return createHash("sha256").update(files.join("\n")).digest("hex");
}

export function isBuilt() {
  return existsSync(stampPath) && readFileSync(stampPath, "utf8") === sourceStamp();
}
