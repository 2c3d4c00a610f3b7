import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { setupLines } from "../../app/api/agent-setup.ts";
import { nameOf } from "../../app/cli/command.ts";
import { commands } from "../../app/cli/commands/all.ts";
import manifest from "../../package.json" with { type: "json" };
import { root } from "../../scripts/bootstrap-stamp.js";
import { antreanScript, cliInNewHome } from "../support/cli.ts";
import { mistakeIn } from "../support/command-lines.ts";
import { readSources } from "../support/sources.ts";
import { startVirtual } from "../support/virtual.ts";

const WAITS_FOR_A_PERSON = 3;
/** These go on until they are ended, or need a key, a server or an app of the reader's own, or their script. */
const NOT_RUN = /^antrean( --demo)? (open|serve|mcp|virtual-phone|config --model|servers --\w+)\b|\.apk\b| &$/;
/** Where a page says which of its commands wait. */
const EXIT_CODES: Record<string, number[]> = {
  "README.md": [0],
  "README.id.md": [3, 0],
  "docs/getting-started.md": [0, 0, 3, 0, 0],
  "docs/approvals.md": [3, 0, 0],
};
/** The flows that the pages suppose their reader to have. */
const OWN_FLOWS = ["examples/notes.yaml", ".maestro/notes.yaml", "login.yaml", "order.yaml"];

function blocksOf(page: string, language: string) {
  return Array.from(page.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms")), ([, block = ""]) => block);
}

const pages = readSources("*.md", "docs/*.md").map(({ path, text }) => {
  const asAntrean = (line: string) =>
    line.replace(/^(npm start( --silent)? --|(npx |node_modules\/\.bin\/)antrean)/, "antrean");
  const inBlocks = blocksOf(text, "sh").flatMap((block) => block.split("\n").map(asAntrean));
  const inline = Array.from(text.replace(/^```.*?^```/gms, "").matchAll(/`([^`]+)`/g), ([, code = ""]) =>
    asAntrean(code),
  );
  const tried = [...inBlocks, ...(path === "README.md" ? inline : [])];
  return {
    path: path.replaceAll("\\", "/"),
    text,
    lines: [...inBlocks, ...inline],
    toRun: tried.filter((line) => line.startsWith("antrean ") && !NOT_RUN.test(line)),
  };
});
const pageAt = (path: string) => pages.find((page) => page.path === path)?.text ?? "";

async function newReader() {
  const virtual = await startVirtual();
  const cli = cliInNewHome(virtual.port);
  onTestFinished(() => cli.close().then(virtual.close));
  for (const file of OWN_FLOWS) cpSync(join(root, "examples/notes.yaml"), join(cli.folder, file));
  async function run(program: string, args: string[], cwd = cli.folder) {
    const child = spawn(program, args, { cwd, env: { ...cli.env, NODE: process.execPath, ANTREAN: antreanScript } });
    // For a command that reads a secret.
    child.stdin.on("error", () => {}).end("1234\n");
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return { code, output: stdout + stderr };
  }
  return { cli, run };
}

describe("what the pages name exists", () => {
  test("every command, action and flag of antrean, and every npm script", () => {
    const mistakes = pages.flatMap(({ path, lines }) =>
      lines.flatMap((line) => {
        const script = /\bnpm run ([\w:]+)/.exec(line)?.[1];
        const wrong = line.startsWith("antrean ") ? mistakeIn(line) : script && !(script in manifest.scripts);
        return wrong ? `${path}: ${line}` : [];
      }),
    );
    expect(mistakes).toEqual([]);
    expect(["antrean aprove", "antrean secret add", "antrean tasks --all"].map(mistakeIn)).toEqual([
      "aprove",
      "add",
      "--all",
    ]);
  });

  test("the command line's page has every command, and MCP's has the app's set-up lines", () => {
    expect(commands.map(nameOf).filter((name) => !new RegExp(`\`${name}[ \`]`).test(pageAt("docs/cli.md")))).toEqual(
      [],
    );
    for (const { line } of setupLines(false)) expect(pageAt("docs/mcp.md")).toContain(line);
  });
});

test
  .skipIf(process.platform === "win32")
  .each(pages.filter(({ path, toRun }) => toRun.length > 0 || path in EXIT_CODES))(
  "the commands of $path work as typed, in a new home",
  async ({ path, toRun }) => {
    const { cli, run } = await newReader();
    const codes: number[] = [];
    for (const line of toRun) {
      const task = line.includes(" TASK") ? (await cli.json("run", "check the battery")).value.id : "";
      const { code, output } = await run("sh", [
        "-c",
        `antrean() { "$NODE" "$ANTREAN" "$@"; }\n${line.replace("TASK", task)}`,
      ]);
      expect.soft([0, WAITS_FOR_A_PERSON], `${line}\n${output}`).toContain(code);
      codes.push(code);
    }
    if (path in EXIT_CODES) expect(codes).toEqual(EXIT_CODES[path]);
  },
  120_000,
);

test("the SDK's first script runs, and the flows' page has valid flows", async () => {
  const { cli, run } = await newReader();
  const [script = ""] = blocksOf(pageAt("docs/sdk.md"), "ts");
  // The Node that runs npm is the one that a user's script gets, and may be far older than the host's.
  const usersNode = process.env.npm_node_execpath ?? process.execPath;
  expect(await run(usersNode, ["--input-type=module", "--eval", script], root)).toEqual({
    code: 0,
    output: "85\n",
  });
  const files = blocksOf(pageAt("docs/flows.md"), "yaml").map((flow, at) => {
    writeFileSync(join(cli.folder, `${at}.yaml`), flow);
    return `${at}.yaml`;
  });
  expect((await cli.json("test", "--check", ...files)).value).toMatchObject({ valid: true, problems: [] });
});
