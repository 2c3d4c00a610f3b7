import { expect, onTestFinished, test, vi } from "vitest";
import { Database } from "../../../core/store/database.ts";
import { startTestHost, type TestHostOptions } from "../../support/host.ts";

async function start(options?: TestHostOptions) {
  const running = await startTestHost(options);
  onTestFinished(running.close);
  return running;
}

const conversation = "client";

test("consecutive calls share a task and its app grant, and a retried key runs nothing new", async () => {
  const { api, agent, phone } = await start();
  const bot = agent("bot");
  const open = { conversation, tool: "app_open", input: { app: "Settings" }, requestKey: "first" };
  const asked = await bot.calls.send(open);
  expect([asked.step, asked.task.status]).toEqual([null, "waiting_approval"]);
  expect((await bot.calls.result({ key: "first", timeoutMs: 0 })).step).toBeNull();
  const result = bot.calls.result({ key: "first" });
  await api.approvals.approve({ approval: asked.task.approval?.id ?? "", detach: true });
  expect((await result).step?.outcome).toBe("confirmed");
  const read = await bot.calls.send({ conversation, tool: "screen_read" });
  expect([read.task.id, read.step?.position, read.step?.outcome]).toEqual([asked.task.id, 2, "confirmed"]);
  expect(await bot.calls.end({ conversation })).toMatchObject([{ status: "completed" }]);
  expect((await bot.calls.send(open)).step?.position).toBe(1);
  expect([phone.ran("am start").length, (await bot.tasks.list({})).length]).toEqual([1, 1]);
  await expect(agent("other").calls.result({ key: "first" })).rejects.toMatchObject({ code: "NOT_FOUND" });
});

test("calls sent at once each get their own result, and another phone gets another task", async () => {
  const { api, phones } = await start({ phones: [{}, {}] });
  const send = (tool: string, index: number) => api.calls.send({ conversation, tool, device: phones[index]?.serial });
  const answers = await Promise.all(["battery_get", "wifi_get", "dnd_get"].map((tool) => send(tool, 0)));
  expect(answers.map(({ step }) => step?.tool)).toEqual(["battery_get", "wifi_get", "dnd_get"]);
  expect(await send("battery_get", 1)).toMatchObject({
    task: { device: phones[1]?.serial },
    step: { outcome: "confirmed" },
  });
  expect((await api.tasks.get({ task: answers[0]?.task.id ?? "" })).status).toBe("completed");
});

test("a call whose commit is lost is refused and does nothing, and the next one gets its own result", async () => {
  const { api, phone, errors } = await start();
  const allowed = { conversation, allow: ["change" as const] };
  await api.calls.send({ ...allowed, tool: "battery_get" });
  const { run } = Database.prototype;
  let written = false;
  const disk = vi.spyOn(Database.prototype, "run").mockImplementation(function (this: Database, sql, ...parameters) {
    written ||= sql.startsWith("INSERT INTO entries");
    if (!written || sql !== "COMMIT") return run.call(this, sql, ...parameters);
    disk.mockRestore();
    throw new Error("disk I/O error");
  });
  await expect(api.calls.send({ ...allowed, tool: "wifi_set", input: { enabled: false } })).rejects.toThrow();
  const { step } = await api.calls.send({ ...allowed, tool: "dnd_get" });
  expect([step?.position, step?.tool, phone.wifi.enabled]).toEqual([2, "dnd_get", true]);
  expect(errors.splice(0).join()).toContain("disk I/O error");
});
