import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { cliInNewHome, cliOnTestHost } from "../../support/cli.ts";
import { ManualClock } from "../../support/clock.ts";
import { clientOf, startTestHost } from "../../support/host.ts";
import { addPictures } from "../../support/pictures.ts";

const DAY_MS = 86_400_000;
const sms = { tool: "sms_send", input: { to: "555-0101", text: "Once only" } };

test("a backup made while tasks run restores with nothing armed, and keeps what it replaces", async () => {
  const { running, cli } = await cliOnTestHost();
  onTestFinished(running.close);
  const { api, phone, host, home } = running;
  await api.secrets.set({ name: "bank", value: "a-stored-secret" });
  const agentToken = host.services.tokens.agents.issue("bot");
  const pageToken = host.services.tokens.signIn(host.services.tokens.newSignInCode()) ?? "";
  const done = await api.tasks.run({ request: "is wifi on?" });
  const waiting = await api.tasks.call({ tool: "dnd_set", input: { mode: "priority" } });
  const hang = phone.faults.inject({ on: "content query", kind: "hang" });
  const sending = await api.tasks.call({ ...sms, allow: ["external"], detach: true });
  await hang.reached;

  const [backup, exported] = await Promise.all([cli.json("backup"), cli.json("export", "all.json")]);
  for (const { path } of [backup.value, exported.value]) {
    expect(statSync(path).mode & 0o777).toBe(0o600);
    const text = readFileSync(path, "latin1");
    for (const hidden of ["a-stored-secret", agentToken, pageToken, host.token]) expect(text).not.toContain(hidden);
  }
  const { conversations } = JSON.parse(readFileSync(join(home, "all.json"), "utf8"));
  expect(conversations.flatMap(({ tasks }) => tasks)).toMatchObject([
    done,
    { id: waiting.id, status: "waiting_approval" },
    { id: sending.id, status: "running" },
  ]);
  expect(await cli.run("export", "all.json")).toMatchObject({ code: 1, stderr: expect.stringMatching(/exists/) });
  expect(await cli.run("backup", "no/such.db")).toMatchObject({ code: 1, stderr: expect.stringMatching(/ENOENT/) });
  hang.release();
  expect((await api.tasks.wait({ task: sending.id })).status).toBe("completed");

  const other = cliInNewHome(running.virtual.port);
  onTestFinished(other.close);
  const displaced = (await other.json("call", "battery_get")).value;
  expect((await other.run("restore-backup", backup.value.path)).stderr).toMatch(/A host is using/);
  await other.run("shutdown");
  const { kept } = (await other.json("restore-backup", backup.value.path)).value;
  expect(readFileSync(join(kept, "antrean.db"), "latin1")).toContain(displaced.id);

  const tasks = (await other.json("tasks")).value;
  expect(tasks.map(({ status }) => status)).toEqual(["stopped", "stopped", "completed"]);
  const { url, token } = JSON.parse(readFileSync(join(other.home, "host.json"), "utf8"));
  const restored = clientOf(url, token);
  await expect(restored.approvals.approve({ approval: waiting.approval?.id ?? "" })).rejects.toThrow(/backup/);
  expect((await restored.settings.get()).paused).toBe(true);
  for (const old of [agentToken, pageToken]) {
    await expect(clientOf(url, old).tasks.list({})).rejects.toMatchObject({ code: "UNAUTHORIZED" });
  }
  // The message went out after the backup was made, which the backup cannot know.
  expect((await restored.tasks.resume({ task: sending.id })).status).toBe("waiting_approval");
  expect(phone.logged("message-sent")).toHaveLength(1);
});

test("a file that is no whole backup changes nothing", async () => {
  const running = await startTestHost();
  onTestFinished(running.close);
  const cli = cliInNewHome();
  onTestFinished(cli.close);
  const file = (name: string) => join(cli.folder, name);
  const whole = readFileSync((await running.api.data.backup({ path: file("whole") })).path);
  expect((await cli.json("restore-backup", "whole")).value.kept).toBeNull();
  const before = readFileSync(join(cli.home, "antrean.db"));
  writeFileSync(file("half"), whole.subarray(0, whole.length / 2));
  writeFileSync(file("empty"), "");
  new Sqlite(file("foreign")).exec("CREATE TABLE notes (text); PRAGMA user_version = 1").close();
  for (const name of ["half", "empty", "foreign", "missing"]) {
    const refusal = new RegExp(`^antrean: .*${name}.*\\n$`);
    expect(await cli.run("restore-backup", name)).toMatchObject({ code: 1, stderr: expect.stringMatching(refusal) });
  }
  expect(readFileSync(join(cli.home, "antrean.db")).equals(before)).toBe(true);
  expect(readdirSync(cli.home).sort()).toEqual(["antrean.db", "host.lock"]);
});

test("many pictures are deleted a few at a time, and other work goes on between", async () => {
  const clock = new ManualClock();
  const running = await startTestHost({ clock });
  onTestFinished(running.close);
  const { api } = running;
  const { store } = running.host.services;
  async function album(conversation: string) {
    const task = await api.tasks.call({ tool: "battery_get", conversation });
    return addPictures(store, task.id, 50);
  }
  const [deleted, aged, inUse] = [await album("deleted"), await album("aged"), await album("in use")];
  const deleting = running.host.api.conversations.delete({ conversation: "deleted" });
  await setImmediate();
  expect(deleted()).toSatisfy((left: number) => left > 0 && left < 50);
  await deleting;
  expect([deleted(), aged(), inUse()]).toEqual([0, 50, 50]);

  await api.settings.update({ retentionDays: 2 });
  clock.advance(1.5 * DAY_MS);
  const recent = await album("in use");
  clock.advance(DAY_MS);
  expect([aged(), inUse(), recent()]).toEqual([0, 0, 50]);
});

test("a conversation that is being deleted takes no more work, so the deletion is never left half done", async () => {
  const running = await startTestHost();
  onTestFinished(running.close);
  const { api, services } = running.host;
  const stopped = await api.tasks.call({ ...sms, conversation: "album" });
  await api.tasks.stop({ task: stopped.id });
  const left = addPictures(services.store, stopped.id);

  const deleting = api.conversations.delete({ conversation: "album" });
  await setImmediate();
  expect(() => services.queue.resume(stopped.id)).toThrow(/no conversation/);
  const later = await api.tasks.call({ ...sms, conversation: "album", detach: true });
  expect(left()).toBeGreaterThan(0);
  await deleting;

  expect(left()).toBe(0);
  expect(later.conversation.id).not.toBe(stopped.conversation.id);
  expect((await api.tasks.wait({ task: later.id })).status).toBe("waiting_approval");
  expect((await api.conversations.list({})).map(({ id }) => id)).toEqual([later.conversation.id]);
});

test("retention shrinks the folder, also inside a conversation that stays in use", async () => {
  const clock = new ManualClock();
  const running = await startTestHost({ clock });
  onTestFinished(running.close);
  const { api, home } = running;
  const { store } = running.host.services;
  const files = () => ["antrean.db", "antrean.db-wal"].map((file) => readFileSync(join(home, file), "latin1")).join("");
  async function taskWithPicture(conversation: string) {
    const task = await api.tasks.call({ tool: "battery_get", conversation });
    const picture = Buffer.alloc(2 ** 20, `picture of ${task.id}`);
    store.attachments.add({ id: task.id, conversation: task.conversation.id }, picture, { mediaType: "image/png" });
    return task.id;
  }
  const old = [await taskWithPicture("left"), await taskWithPicture("daily"), await taskWithPicture("daily")];
  const pinned = await taskWithPicture("pinned");
  await api.conversations.update({ conversation: "pinned", pinned: true });
  await api.settings.update({ retentionDays: 2 });
  clock.advance(1.5 * DAY_MS);
  const recent = await taskWithPicture("daily");
  expect(files().length).toBeGreaterThan(5 * 2 ** 20);
  clock.advance(DAY_MS);
  expect((await api.tasks.list({})).map(({ id }) => id)).toEqual([recent, pinned]);
  expect(files().length).toBeLessThan(2.5 * 2 ** 20);
  for (const id of old) expect(files().includes(`picture of ${id}`)).toBe(false);
});
