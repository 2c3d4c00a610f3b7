import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { root } from "../../scripts/bootstrap-stamp.js";

const BUILD = "fs.mkdirSync('dist', {recursive: true}); fs.appendFileSync('builds', 'x'); console.log('building')";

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
