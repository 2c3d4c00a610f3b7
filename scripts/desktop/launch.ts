// Launches the packaged app on the demo, and checks that its window opens and its own host takes a screenshot.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { globSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createClient } from "../../app/api/connect/client.ts";
import { findHost, shutDownHost } from "../../app/api/connect/find.ts";
import { placeOf } from "../../app/api/connect/home.ts";
import { DESKTOP_READY } from "../../app/api/desktop.ts";

const UNPACKED = [
  "linux*-unpacked/antrean-desktop",
  "win*-unpacked/Antrean.exe",
  "mac*/Antrean.app/Contents/MacOS/Antrean",
];

const [program] = globSync(UNPACKED.map((pattern) => `release/installers/${pattern}`));
assert(program, "There is no packaged app. Run `npm run build:desktop` first.");
const env = { ...process.env, ANTREAN_HOME: mkdtempSync(join(tmpdir(), "antrean-packaged-")) };
const app = spawn(program, ["--demo"], {
  env,
  stdio: ["ignore", "pipe", "inherit"],
  timeout: 120_000,
  killSignal: "SIGKILL",
});
try {
  let opened = false;
  for await (const line of createInterface(app.stdout)) {
    opened = line === DESKTOP_READY;
    if (opened) break;
  }
  assert(opened, "The app ended before its window opened.");
  const { home } = placeOf(true, env);
  const host = await findHost(home);
  assert(host, "The app has no host.");
  const task = await createClient(host).tasks.call({ tool: "screen_capture" });
  await shutDownHost(host, home);
  assert.equal(task.status, "completed", task.summary ?? undefined);
  console.log("The packaged app opened, and its host took a screenshot.");
} finally {
  app.kill("SIGKILL");
}
