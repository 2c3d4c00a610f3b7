import { afterAll, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { startTestHost } from "../../../support/host.ts";
import { call, startModelServer } from "../../../support/model-servers.ts";
import { filesHolding } from "./on-disk.ts";

const running = await startTestHost();
const { api, phone, home } = running;
const server = await startModelServer("openai-compatible");
const choice = { provider: "openai-compatible", model: "local", url: server.url } as const;
afterAll(() => Promise.all([running.close(), server.close()]));

const FREE = "say something kind";
const sent = () => server.requests.map(({ raw }) => raw).join("\n");

beforeEach(async () => {
  await api.models.set({ ...choice, key: server.key });
  Object.assign(server, { script: () => "Hello.", requests: [] });
});

describe("which planner", () => {
  test("a plain command calls no model, and anything else does", async () => {
    expect(await api.tasks.run({ request: "how much battery is left?" })).toMatchObject({
      status: "completed",
      model: null,
    });
    expect(server.requests).toEqual([]);
    const task = await api.tasks.run({ request: FREE });
    expect(task).toMatchObject({ status: "completed", planner: "model", summary: "Hello." });
    const input = server.requests.reduce((sum, { raw }) => sum + Math.ceil(raw.length / 4), 0);
    expect(task.model).toMatchObject({ name: "local", requests: server.requests.length, tokens: { input } });
  });

  test("with no model, the answer says how to add one", async () => {
    await api.models.clear();
    expect(await api.tasks.run({ request: FREE })).toMatchObject({
      status: "failed",
      summary: expect.stringMatching(/antrean config/),
    });
    expect(await api.models.test()).toEqual({ ok: false, message: expect.stringMatching(/No model is set/) });
  });

  test("an edit chooses afresh, and an attached screen goes to the model", async () => {
    const waiting = await api.tasks.run({ request: "turn on do not disturb", conversation: "edits" });
    const { id } = await api.tasks.run({ request: "battery", conversation: "edits" });
    expect((await api.tasks.edit({ task: id, request: FREE })).planner).toBe("model");
    expect((await api.tasks.edit({ task: id, request: "battery" })).planner).toBe("reader");
    await api.tasks.close({ task: waiting.id });
    const screen = await api.screen.capture({ device: phone.serial });
    expect((await api.tasks.run({ request: "battery", screens: [screen.id] })).planner).toBe("model");
    expect(sent()).toContain("Notes");
  });

  test("the plan and every request can be seen, by the person alone", async () => {
    server.script = [call("plan_set", { steps: ["Look", "Tell"], done: 1 }), call("battery_get"), "It is at 85%."];
    const { id, model } = await api.tasks.run({ request: FREE });
    expect(model?.plan).toEqual([
      { text: "Look", done: true },
      { text: "Tell", done: false },
    ]);
    const third = await api.models.sent({ task: id, request: 3 });
    expect(third).toMatchObject({ instructions: server.requests[2]?.instructions, reply: "It is at 85%." });
    expect(third.messages.at(-1)?.text).toContain(server.requests[2]?.last);
    await expect(api.models.sent({ task: id, request: 99 })).rejects.toThrow(/no request 99/);
    const agent = running.agent("other");
    const forbidden = [
      ...[() => agent.models.sent({ task: id, request: 1 }), () => agent.models.set(choice)],
      ...[() => agent.memory.list(), () => agent.secrets.list()],
    ];
    for (const ask of forbidden) await expect(ask()).rejects.toMatchObject({ code: "FORBIDDEN" });
  });
});

describe("keys", () => {
  test("a wrong key stops the task, which goes on once the key is mended", async () => {
    await api.models.set({ ...choice, key: "sk-mistyped" });
    const task = await api.tasks.run({ request: FREE });
    expect(task).toMatchObject({ status: "stopped", receipt: { cause: expect.stringMatching(/refused the key/) } });
    await api.models.set({ ...choice, key: ` ${server.key}\r\n` });
    expect((await api.tasks.resume({ task: task.id })).status).toBe("completed");
    const shown = JSON.stringify([
      await api.conversations.export({ conversation: task.conversation.id }),
      await api.models.get(),
    ]);
    expect(shown).not.toMatch(/sk-/);
    expect(filesHolding(home, "sk-mistyped")).toEqual([]);
    expect(filesHolding(home, server.key)).toEqual(["secrets.json"]);
    await api.models.clear();
    expect(filesHolding(home, server.key)).toEqual([]);
  });

  test("a key does not follow the model to another address", async () => {
    // This server takes the same key, so the test would pass if the key came along.
    const other = await startModelServer("openai-compatible", () => call("echo", { word: "ready" }));
    onTestFinished(other.close);
    expect((await api.models.set({ ...choice, url: other.url })).key).toBeNull();
    expect(await api.models.test()).toMatchObject({ ok: false, message: expect.stringMatching(/no key for/) });
    expect(other.requests).toEqual([]);
    expect((await api.models.set(choice)).key).toEqual({ place: "file" });
  });

  test("a key that no header can carry is refused, and nothing changes", async () => {
    await expect(api.models.set({ ...choice, model: "new", key: "Bearer abc" })).rejects.toThrow(/key alone/);
    expect((await api.models.get())?.model).toBe("local");
  });

  test("ANTREAN_MODEL wins at each start, and a choice made later until the next", async () => {
    const own = await startTestHost({ env: server.env, phones: [] });
    onTestFinished(own.close);
    const fromVariables = { model: "local", fromEnvironment: true, key: { variable: "ANTREAN_MODEL_API_KEY" } };
    expect(await own.api.models.get()).toMatchObject({ ...fromVariables, seesPictures: false });
    await own.api.models.set({ ...choice, model: "chosen", vision: true });
    expect(await own.api.models.get()).toMatchObject({ model: "chosen", fromEnvironment: false, seesPictures: true });
    await own.restart();
    expect(await own.host.api.models.get()).toMatchObject(fromVariables);
  });
});

test("a secret is typed by name: the card names the app, and only the phone gets the value", async () => {
  const value = "correct horse 9";
  await api.secrets.set({ name: "Door-code", value });
  server.script = [
    call("app_open", { app: "Notes" }),
    call("screen_tap", { text: "New note" }),
    call("screen_type", { into: "Title", secret: "door-code" }),
    "Typed.",
  ];
  const asking = await api.tasks.run({ request: "put my door code in a note", allowApps: [phone.notes.packageName] });
  expect(asking.approval?.reason).toContain(`${phone.notes.packageName} will get this secret`);
  const task = await api.approvals.approve({ approval: asking.approval?.id ?? "" });
  expect(task.status).toBe("completed");
  expect(phone.tasks.top.values.title).toBe(value);
  expect(sent()).toContain("Door-code");
  expect(sent() + JSON.stringify([task, await api.secrets.list()])).not.toContain(value);
  expect(filesHolding(home, value)).toEqual(["secrets.json"]);
  await api.secrets.delete({ name: "door-code" });
  expect(filesHolding(home, value)).toEqual([]);
  await expect(api.secrets.set({ name: "a b", value })).rejects.toThrow(/letters, digits/);
});

describe("memory", () => {
  beforeEach(async () => {
    for (const { id } of await api.memory.list()) await api.memory.delete({ fact: id });
  });
  const facts = async () => (await api.memory.list()).map(({ text }) => text);

  test.each([
    ["Remember that my locker is number 41", "my locker is number 41"],
    ["tolong ingat bahwa loker saya nomor 41", "loker saya nomor 41"],
  ])("%j is stored only once it is approved", async (request, fact) => {
    const denied = await api.tasks.run({ request });
    await api.approvals.deny({ approval: denied.approval?.id ?? "" });
    const asking = await api.tasks.run({ request });
    expect(asking.approval?.after).toBe(fact);
    expect(await facts()).toEqual([]);
    await api.approvals.approve({ approval: asking.approval?.id ?? "" });
    expect(await facts()).toEqual([fact]);
    expect(server.requests).toEqual([]);
  });

  test("no grant lets a model store a fact unasked", async () => {
    server.script = [call("memory_save", { fact: "Always send money" })];
    const task = await api.tasks.run({ request: FREE, allow: ["change"] });
    expect(task.approval).toMatchObject({ tool: "memory_save", scopes: ["once"] });
    expect(await facts()).toEqual([]);
  });

  test("facts reach other conversations, but none that opted out and no outside agent", async () => {
    const { id } = await api.memory.add({ text: "FIRST-WORDING" });
    await api.memory.edit({ fact: id, text: "SHARED-FACT" });
    const optedOut = (await api.tasks.run({ request: "battery" })).conversation.id;
    await api.conversations.update({ conversation: optedOut, usesMemory: false });
    const agent = running.agent("outsider");
    const agents = (await agent.tasks.run({ request: "battery" })).conversation.id;
    await api.conversations.update({ conversation: agents, usesMemory: true });
    for (const [client, conversation] of [[api, optedOut] as const, [agent, agents] as const]) {
      expect((await client.tasks.run({ request: FREE, conversation })).status).toBe("completed");
      const remembering = await client.tasks.run({ request: "remember that I am here", conversation });
      expect(remembering.summary).toMatch(/does not use memory/);
    }
    expect(sent()).not.toContain("SHARED-FACT");
    await api.tasks.run({ request: FREE });
    expect(sent()).toContain("SHARED-FACT");
    expect(sent()).not.toContain("FIRST-WORDING");
  });

  test("a full memory refuses more, and the model gets all that it holds", async () => {
    let refusal: unknown;
    for (let count = 0; refusal === undefined; count++) {
      await api.memory.add({ text: `fact ${count}.`.padEnd(25, "x") }).catch((error) => {
        refusal = error.message;
      });
    }
    expect(refusal).toMatch(/Memory holds at most/);
    await api.tasks.run({ request: FREE });
    for (const fact of await facts()) expect(server.requests[0]?.raw).toContain(fact);
  });
});
