import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const program = `
import { registerHooks } from "node:module";
const loaded = new Set();
registerHooks({ resolve: (name, context, next) => (loaded.add(name), next(name, context)) });
const heavy = () => [...loaded].filter((name) => /^(ai$|@ai-sdk\\/(anthropic|openai|google)|@napi-rs\\/keyring)/.test(name));
const { startTestHost } = await import(${JSON.stringify(new URL("../../../support/host.ts", import.meta.url))});
const running = await startTestHost({ env: { ANTREAN_MODEL: "anthropic:m", ANTHROPIC_API_KEY: "k" } });
await running.api.tasks.run({ request: "battery" });
await running.api.models.get();
const before = heavy();
await running.host.services.models.open();
console.log(JSON.stringify([before, heavy()]));
await running.close();
`;

test("a host loads no provider until its model is wanted, and then only that one", () => {
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", program], { encoding: "utf8" });
  expect(JSON.parse(printed)).toEqual([[], ["ai", "@ai-sdk/anthropic"]]);
});
