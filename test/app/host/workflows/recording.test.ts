import { afterAll, beforeAll, expect, test } from "vitest";
import { addShop, SHOP } from "../../../support/flow-app.ts";
import { startTestHost } from "../../../support/host.ts";
import { call, startModelServer } from "../../../support/model-servers.ts";

let model: Awaited<ReturnType<typeof startModelServer>>;
let running: Awaited<ReturnType<typeof startTestHost>>;

beforeAll(async () => {
  model = await startModelServer("anthropic");
  running = await startTestHost({ env: model.env });
  addShop(running.phone);
});
afterAll(() => Promise.all([running.close(), model.close()]));

async function recorded(request: string) {
  const task = await running.api.tasks.run({ request, allow: ["change", "private"], allowApps: [SHOP] });
  expect(task.status).toBe("completed");
  return running.api.workflows.draft({ task: task.id });
}

test("scrolling that led to an element becomes a search for it", async () => {
  const { text } = await recorded('open Shop, then tap Items, then scroll down, then scroll down, then tap "Item 25"');
  expect(text.split("---\n")[1]).toMatch(
    /- scrollUntilVisible:\n +element: Item 25\n +direction: DOWN\n- tapOn: Item 25\n$/,
  );
  expect(text).not.toContain("- scroll\n");
  await running.api.workflows.save({ text, name: "Far" });
  expect((await running.api.workflows.run({ workflow: "Far" })).status).toBe("completed");
  expect(running.phone.ui.texts()).toContain("Item 25");
}, 30_000);

test("a child's steps stand where its parent waited for it, and the verifier's reads are left out", async () => {
  model.script = [
    call("battery_get"),
    call("workers_start", { requests: ["switch the wifi off"] }),
    call("wifi_set", { enabled: false }),
    "Wi-Fi is off.",
    call("bluetooth_get"),
    "Done.",
  ];
  const { text } = await recorded("see to the wifi, switch it off somehow");
  expect(text.match(/\w+_[gs]et/g)).toEqual(["battery_get", "wifi_set", "bluetooth_get"]);
}, 30_000);

test("a task that waits, or in which nothing got through, cannot be saved", async () => {
  const { api } = running;
  const { id: task, approval } = await api.tasks.call({ tool: "dnd_set", input: { mode: "priority" } });
  await expect(api.workflows.draft({ task })).rejects.toThrow(/still at work/);
  await api.approvals.deny({ approval: approval?.id ?? "" });
  await expect(api.workflows.draft({ task })).rejects.toThrow(/No step got through/);
});
