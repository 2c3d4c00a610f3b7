import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import type { Row } from "./measure.ts";

const suitesFolder = join(import.meta.dirname, "suites");
const peersFolder = join(import.meta.dirname, "peers");

// Without it, every few megabytes that a virtual phone receives set off a full collection, and stall it for 40 ms.
const FLAGS: Record<string, string[]> = { entrances: ["--external-memory-accounted-in-global-limit"] };

function lead({ ours, unit, beside }: Row): number {
  if (!beside) return Number.NaN;
  return unit === "per s" ? ours / beside.value : beside.value / ours;
}

function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: value >= 1000 ? 6 : 3 });
}

function judge(row: Row): [goal: string, met: boolean] | undefined {
  const { goal, ours } = row;
  if (!goal) return undefined;
  if ("lead" in goal) return [`${goal.lead}× better`, lead(row) >= goal.lead];
  if ("within" in goal) return [`within ${goal.within}×`, 1 / lead(row) <= goal.within];
  if ("atMost" in goal) return [`at most ${figure(goal.atMost)}`, ours <= goal.atMost];
  return [`at least ${figure(goal.atLeast)}`, ours >= goal.atLeast];
}

function line(row: Row): string {
  const { beside } = row;
  const ratio = lead(row) >= 1 ? `${figure(lead(row))}× better` : `${figure(1 / lead(row))}× of it`;
  const verdict = judge(row);
  const cells = [
    row.work,
    row.via ?? "",
    row.input ?? "",
    row.modelled ? "Model of a phone" : "Instant",
    `${figure(row.ours)} ${row.unit}`,
    beside ? `${beside.name}: ${figure(beside.value)}` : "",
    beside ? ratio : "",
    verdict ? `${verdict[0]}: ${verdict[1] ? "met" : "**missed**"}` : "",
  ];
  return `| ${cells.join(" | ")} |`;
}

const [first, second] = process.argv.slice(2);
if (first === "--suite") {
  const suite: { measure(): Promise<Row[]> | AsyncIterable<Row> } = await import(`./suites/${second}.ts`);
  for await (const row of await suite.measure()) console.log(line(row));
} else {
  if (!existsSync(join(peersFolder, "node_modules"))) {
    // `npm ci` refuses a lock file that lacks a peer's optional packages for other systems.
    const install = ["install", "--no-save"];
    execFileSync("npm", install, { cwd: peersFolder, stdio: ["ignore", 2, 2], shell: process.platform === "win32" });
  }
  const suites = first ? process.argv.slice(2) : readdirSync(suitesFolder).map((file) => basename(file, ".ts"));
  console.log(`${cpus().length} × ${cpus()[0]?.model}, ${process.platform}, Node ${process.version}\n`);
  console.log(`| Work | Via | Input | Phone | Antrean | Beside | Ratio | Goal |\n|${" --- |".repeat(8)}`);
  // A process for each suite, so that none runs on another's warm code or garbage.
  for (const suite of suites) {
    const args = [...(FLAGS[suite] ?? []), import.meta.filename, "--suite", suite];
    const { status } = spawnSync(process.execPath, args, { stdio: "inherit" });
    if (status !== 0) process.exitCode = 1;
  }
}
