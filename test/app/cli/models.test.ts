import { once } from "node:events";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { cliOnTestHost } from "../../support/cli.ts";
import { call, startModelServer } from "../../support/model-servers.ts";

const { cli, running } = await cliOnTestHost();
const server = await startModelServer("anthropic");
afterAll(() => Promise.all([running.close(), server.close()]));

async function piping(input: string | Buffer, ...args: string[]) {
  const child = cli.launch(args);
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { output: stdout + stderr, code };
}

test("config takes the key from standard input, tests it, and show then counts tokens", async () => {
  server.script = [call("echo", { word: "ready" }), "Hello."];
  const set = await piping(
    `${server.key}\n`,
    "config",
    "--model",
    "anthropic:m",
    "--url",
    server.url,
    "--key",
    "--test",
  );
  expect(set).toEqual({ code: 0, output: expect.stringMatching(/Key +in a file that only you.*can call tools/s) });
  expect(set.output).not.toContain(server.key);
  const { id, model } = await running.api.tasks.run({ request: "say something kind" });
  expect((await cli.run("show", id)).stdout).toContain(`m · 2 calls · ${model?.tokens.input} tokens in`);
  const keyless = await cli.json("config", "--delete-key", "--test");
  expect(keyless).toMatchObject({ code: 1, value: { model: { address: server.url, key: null }, test: { ok: false } } });
});

test("a key is never taken from the command line, and a model needs its provider", async () => {
  const given = await cli.run("config", "--key", "sk-on-the-line");
  expect(given.code).toBe(2);
  expect(given.stderr).not.toContain("sk-on-the-line");
  expect(await cli.run("config", "--model", "gpt-5")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/PROVIDER:MODEL/),
  });
});

test.each([
  ["UTF-8 with a BOM", Buffer.from("\ufeff kata sandi é \r\n")],
  ["UTF-16, as PowerShell saves it", Buffer.from("\ufeff kata sandi é \r\n", "utf16le")],
])("secret set reads %s, and keeps the spaces", async (_, bytes) => {
  expect((await piping(bytes, "secret", "set", "bank")).code).toBe(0);
  expect(await running.host.services.secrets.read("bank")).toBe(" kata sandi é ");
  expect((await cli.json("secret", "delete", "bank")).value).toEqual({ deleted: "bank" });
});

test.each(["", "x".repeat(100_000)])("an empty or endless value saves nothing", async (value) => {
  expect(await piping(value, "secret", "set", "bank")).toEqual({
    code: 2,
    output: expect.stringMatching(/nothing was saved/),
  });
  expect(await running.api.secrets.list()).toEqual([]);
});

test("memory adds, edits, lists and deletes, and switches a conversation", async () => {
  const { id } = (await cli.json("memory", "add", "Rina", "is my sister")).value;
  await cli.run("memory", "edit", id, "Rini is my sister");
  expect((await cli.run("memory")).stdout).toContain(`${id}  Rini is my sister`);
  await cli.run("memory", "delete", id);
  expect(await running.api.memory.list()).toEqual([]);
  await running.api.tasks.run({ request: "battery", conversation: "work" });
  expect((await cli.json("memory", "off", "work")).value.usesMemory).toBe(false);
});

test("a worker's card names the request that it is part of", async () => {
  const worker = await startModelServer("openai-compatible", [
    call("workers_start", { requests: ["Go offline"] }),
    call("wifi_set", { enabled: false }),
  ]);
  onTestFinished(worker.close);
  const { api } = running;
  await api.models.set({ provider: "openai-compatible", model: "m", url: worker.url, key: worker.key });
  await api.tasks.run({ request: "get me ready for the flight", detach: true });
  const waiting = async () => (await api.tasks.list({ statuses: ["waiting_approval"] })).find(({ parent }) => parent);
  await expect.poll(waiting, { timeout: 30_000 }).toBeDefined();
  const { stdout } = await cli.run("show", (await waiting())?.id ?? "");
  expect(stdout).toMatch(/│ Part of +get me ready for the flight/);
});
