import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/bootstrap-stamp.js";
import { antreanScript, cliInNewHome } from "../support/cli.ts";
import { readSources } from "../support/sources.ts";

const WAITS_FOR_A_PERSON = 3;
/** These go on until they are ended. */
const SERVES = /^antrean( --demo)? (open|serve|mcp)\b/;
/** Where a page says which of its commands wait. */
const EXIT_CODES: Record<string, number[]> = {
  "README.md": [0],
  "README.id.md": [3, 0],
  "docs/getting-started.md": [0, 0, 3, 0, 0],
};

/** The demo's commands in a page's shell blocks, and those that it gives inline as `npm start`. */
function demoCommands(page: string) {
  const blocks = Array.from(page.matchAll(/^```sh\n(.*?)^```/gms), ([, block = ""]) => block.split("\n"));
  const inline = Array.from(page.matchAll(/`(npm start -- [^`\n]+)`/g), ([, command = ""]) => command);
  return [...blocks.flat(), ...inline]
    .map((line) => line.replace(/^npm start --/, "antrean"))
    .filter((line) => /^antrean [^#]*--demo/.test(line) && !SERVES.test(line));
}

const pages = readSources("*.md", "docs/*.md")
  .map(({ path, text }) => ({ path: path.replaceAll("\\", "/"), commands: demoCommands(text) }))
  .filter(({ commands }) => commands.length > 0);

test("the first pages that a newcomer reads have commands to try", () => {
  expect(pages.map(({ path }) => path)).toEqual(expect.arrayContaining(Object.keys(EXIT_CODES)));
});

test.skipIf(process.platform === "win32").each(pages)(
  "the demo commands of $path work as typed, in a new home",
  async ({ path, commands }) => {
    const { env, folder, close } = cliInNewHome();
    onTestFinished(close);
    cpSync(join(root, "examples"), join(folder, "examples"), { recursive: true });
    const codes: number[] = [];
    for (const command of commands) {
      const child = spawn("sh", ["-c", `antrean() { "$NODE" "$ANTREAN" "$@"; }\n${command}`], {
        cwd: folder,
        env: { ...env, NODE: process.execPath, ANTREAN: antreanScript },
        stdio: ["ignore", "pipe", "pipe"],
      });
      const [stdout, stderr, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "close"),
      ]);
      expect([0, WAITS_FOR_A_PERSON], `${command}\n${stdout}${stderr}`).toContain(code);
      codes.push(code);
    }
    if (path in EXIT_CODES) expect(codes).toEqual(EXIT_CODES[path]);
  },
  120_000,
);
