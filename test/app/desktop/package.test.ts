import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { connect } from "../../../app/api/connect/connect.ts";
import { shutDownHost } from "../../../app/api/connect/find.ts";
import { packagedHost } from "../../../app/api/connect/installation.ts";
import { isBuilt, root } from "../../../scripts/bootstrap-stamp.js";

const fromBuilder = createRequire(createRequire(import.meta.url).resolve("electron-builder"));

test("the builder's configuration fits its schema", async () => {
  const { validateConfiguration } = fromBuilder("app-builder-lib/out/util/config/config.js");
  const configuration = parse(readFileSync(join(root, "electron-builder.yml"), "utf8"));
  const log = { isEnabled: false, add() {} };
  await validateConfiguration(configuration, log);
  await expect(validateConfiguration({ ...configuration, electronFuses: { runAsNod: false } }, log)).rejects.toThrow();
});

test("the staged host runs with an empty PATH, and the shell needs nothing but Electron", {
  timeout: 240_000,
}, async (context) => {
  if (!isBuilt()) context.skip("it stages the build, which `npm test` makes");
  const stage = mkdtempSync(join(tmpdir(), "antrean-stage-"));
  onTestFinished(() => rmSync(stage, { recursive: true, force: true }));
  await promisify(execFile)(process.execPath, [join(root, "scripts/desktop/stage.ts"), stage]);

  const required = (file: string) =>
    Array.from(
      readFileSync(join(stage, "app", file), "utf8").matchAll(/\brequire\("([^"]+)"\)/g),
      ([, name]) => name as string,
    );
  expect(required("preload.cjs")).toEqual(["electron"]);
  expect([...new Set(required("main.cjs").filter((name) => !isBuiltin(name)))]).toEqual(["electron"]);

  const home = join(stage, "home");
  const { api, host } = await connect({
    home,
    demo: true,
    env: { PATH: "" },
    program: packagedHost(join(stage, "resources")),
  });
  try {
    expect(await (await fetch(host.url)).text()).toContain("<title>Antrean</title>");
    expect(await api.tasks.call({ tool: "screen_capture" })).toMatchObject({
      status: "completed",
      steps: [{ attachments: [{}] }],
    });
    expect((await api.tasks.call({ tool: "screen_read" })).output).toMatchObject({ driver: "helper" });
  } finally {
    await shutDownHost(host, home);
  }
});
