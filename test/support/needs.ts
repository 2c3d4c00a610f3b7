import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { TestContext } from "vitest";
import which from "which";

/** The path of a system program. Where it is missing the test skips, or fails if ANTREAN_REQUIRE_PROGRAMS is set. */
export function needProgram(context: Pick<TestContext, "skip">, name: string): string {
  const path = which.sync(name, { nothrow: true });
  if (path) return path;
  if (process.env.ANTREAN_REQUIRE_PROGRAMS) throw new Error(`${name} is not installed`);
  return context.skip(`${name} is not installed`);
}

const corpus = fileURLToPath(new URL("../../../shared/corpus/", import.meta.url));

/** A path inside the corpus of real captures, which lies beside the checkout. Where it is absent the test skips. */
export function needCorpus(context: Pick<TestContext, "skip">, path = ""): string {
  if (!existsSync(corpus)) context.skip("the corpus is not in ../shared/corpus");
  return corpus + path;
}
