import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { root } from "../../scripts/bootstrap-stamp.js";

const BUILD = "fs.mkdirSync('dist', {recursive: true}); fs.appendFileSync('builds', 'x'); console.log('building')";
const INSTALL = `const fs = require("fs");
fs.mkdirSync("node_modules/.bin", { recursive: true });
for (const program of ["node", "electron-builder"])
  fs.writeFileSync("node_modules/.bin/" + program, "#!/bin/sh\\necho installed $1", { mode: 0o755 });`;

test("it builds once for each change, off standard output, and never installs into a linked folder", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "antrean-bootstrap-"));
  context.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const at = (path: string) => join(folder, path);
  for (const path of ["scripts/bootstrap.js", "scripts/bootstrap-stamp.js"]) cpSync(join(root, path), at(path));
  for (const path of ["core", "linked"]) mkdirSync(at(path));
  symlinkSync(at("linked"), at("node_modules"), "junction");
  writeFileSync(at("package.json"), JSON.stringify({ type: "module", scripts: { build: `node -e "${BUILD}"` } }));
  writeFileSync(at("package-lock.json"), JSON.stringify({ packages: { "node_modules/absent": { version: "1.0.0" } } }));
  const bootstrap = async () => (await promisify(execFile)(process.execPath, [at("scripts/bootstrap.js")])).stdout;
  const builds = () => readFileSync(at("builds"), "utf8").length;

  expect(await Promise.all([bootstrap(), bootstrap()])).toEqual(["", ""]);
  await bootstrap();
  expect(builds()).toBe(1);
  writeFileSync(at("core/new.ts"), "");
  await bootstrap();
  expect(builds()).toBe(2);
  expect(readdirSync(at("linked"))).toEqual([]);
});

// A shell remembers where it first found `node`, which on a new clone is the system's, and may not run TypeScript.
test.skipIf(process.platform === "win32").for(["bench", "simulate", "soak", "eval", "build:desktop"])(
  "on a new clone, `npm run %s` goes on with the Node that it has just installed",
  async (name, context) => {
    const folder = mkdtempSync(join(tmpdir(), "antrean-bootstrap-"));
    context.onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, "scripts"));
    writeFileSync(join(folder, "package.json"), JSON.stringify({ scripts: manifest.scripts }));
    writeFileSync(join(folder, "scripts/bootstrap.js"), INSTALL);
    const { stdout } = await promisify(execFile)("npm", ["run", "--silent", name], { cwd: folder });
    expect(stdout).toMatch(/^installed \S+\.ts/);
  },
);
