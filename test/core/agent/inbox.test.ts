import { expect, onTestFinished, test, vi } from "vitest";
import { inboxPlanner } from "../../../core/agent/inbox.ts";
import { start } from "../../device/tools/screen/bench.ts";

test("an open task's results are stored whole, but do not pile up in memory", async () => {
  const next = vi.spyOn(inboxPlanner, "next");
  onTestFinished(() => next.mockRestore());
  const script = (await start("helper")).openTask();
  for (let calls = 0; calls < 3; calls++) expect((await script.call("screen_read")).output.view).toContain("Notes");
  const { entries = [] } = next.mock.lastCall?.[0] ?? {};
  expect(entries.filter(({ kind }) => kind === "result").length).toBeGreaterThan(1);
  expect(JSON.stringify(entries)).not.toContain("Notes");
});
