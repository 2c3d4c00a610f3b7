import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalogue } from "../../../device/tools/catalogue.ts";
import { PAGE, toolsPage } from "../../../scripts/generate-tools-page.ts";

const page = readFileSync(PAGE, "utf8").replaceAll("\r\n", "\n");

test("the reference page is current", () => {
  expect(page === toolsPage(), "Run `npm run generate`").toBe(true);
});

test("it has an entry for every tool, which names each unconfirmed fact", () => {
  const entries = new Map(page.split("\n### ").map((entry) => [entry.split("\n", 1)[0], entry]));
  for (const { name, risk, assumes = [] } of catalogue.values()) {
    expect(entries.get(name), name).toContain(`Risk: \`${risk}\``);
    for (const fact of assumes) expect(entries.get(name), name).toContain(fact);
  }
});
