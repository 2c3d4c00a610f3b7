import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { HostProcess } from "../../../scripts/soak/host-process.ts";
import { cliInNewHome } from "../../support/cli.ts";
import { startTestHost } from "../../support/host.ts";
import { startVirtual } from "../../support/virtual.ts";

// The cap on time is the tests' own timeout.
const CAPPED = { NODE_OPTIONS: "--max-old-space-size=400" };
let virtual: Awaited<ReturnType<typeof startVirtual>>;
let host: HostProcess;

beforeAll(async () => {
  virtual = await startVirtual();
  host = new HostProcess(virtual.port);
  Object.assign(host.env, CAPPED);
  await host.start();
});
afterEach(async () => expect((await host.api.tasks.call({ tool: "battery_get" })).status).toBe("completed"));
afterAll(() => host.remove().then(virtual.close));

const MB = 2 ** 20;

test.for([
  ["size", () => `"${"x".repeat(9 * MB)}"`, 413, /too large/i],
  ["depth", () => "[".repeat(3 * MB) + "]".repeat(3 * MB), 400, /nested at most 64 deep/],
  ["count of values", () => `[${"0,".repeat(3 * MB)}0]`, 400, /at most 100000 values/],
] as const)("a request past the limit of its %s is refused", async ([, value, status, reason]) => {
  const { url, token } = host.address;
  const response = await fetch(`${url}/rpc/tasks/call`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: `{"json":{"tool":"battery_get","allow":${value()}}}`,
  });
  expect([response.status, (await response.json()).json.message]).toEqual([status, expect.stringMatching(reason)]);
});

test("a shell's output is cut at 20,000 characters, and refused past 64 MB", async () => {
  const run = (bytes: number) => {
    virtual.phone.faults.inject({ on: "getprop", kind: "refuse", stdout: "x".repeat(bytes), stderr: "", exitCode: 0 });
    return host.api.tasks.call({ tool: "shell_run", input: { command: "getprop" }, allow: ["destructive"] });
  };
  expect((await run(MB)).output).toMatchObject({ stdout: "x".repeat(20_000), truncated: true });
  expect(await run(65 * MB)).toMatchObject({ status: "failed", summary: expect.stringMatching(/limit of 67108864/) });
});

test("an image that claims too many pixels is not decoded", async () => {
  const create = { width: 8000, height: 8000, channels: 3, background: "white" } as const;
  const stdout = await sharp({ create }).toColourspace("b-w").png({ compressionLevel: 1 }).toBuffer();
  virtual.phone.companion.faults.noFrames = true;
  virtual.phone.faults.inject({ on: "screencap", kind: "refuse", stdout, stderr: "", exitCode: 0 });
  const task = await host.api.tasks.call({ tool: "screen_capture", allow: ["private"] });
  expect(task).toMatchObject({ status: "failed", summary: expect.stringMatching(/8000x8000, past the limit/) });
});

test("a conversation takes 200 unfinished tasks, and an open task 200 calls ahead", async () => {
  const { tasks, calls } = host.api;
  const change = { tool: "bluetooth_set", input: { enabled: true } };
  const ask = () => tasks.call({ ...change, conversation: "full", detach: true });
  const send = () => calls.send({ ...change, conversation: "open" });
  await Promise.all([ask, send].flatMap((more) => Array.from({ length: 200 }, more)));
  await send();
  await expect(ask()).rejects.toThrow(/200 unfinished tasks/);
  await expect(send()).rejects.toThrow(/200 calls/);
});

test("a host takes 20,000 active tasks", async () => {
  const running = await startTestHost();
  onTestFinished(running.close);
  const { store, queue } = running.host.services;
  const ask = () => running.api.tasks.run({ request: "turn on bluetooth" });
  const task = queue.task((await ask()).id);
  store.transaction(() => {
    for (let copy = 2; copy < 20_000; copy++) store.tasks.insert({ ...task, id: `t_${copy}` }, undefined, null);
  });
  const last = await ask();
  await expect(ask()).rejects.toThrow(/20000 tasks are already/);
  await running.api.tasks.stop({ task: last.id });
  expect((await ask()).status).toBe("waiting_approval");
});

const node = '<node bounds="[0,0][9,9]"';
test.for([
  ["nodes", () => `${node}>${`${node}/>`.repeat(400_000)}</node>`, /20,?000/],
  ["depth", () => `${node}>`.repeat(300_000) + "</node>".repeat(300_000), /500/],
  ["bytes", () => `${node} text="${"x".repeat(17 * MB)}"/>`, /16/],
] as const)("a screen's tree past the limit of its %s is refused", async ([, nodes, limit]) => {
  const cli = cliInNewHome();
  onTestFinished(cli.close);
  writeFileSync(join(cli.folder, "dump.xml"), `<hierarchy rotation="0">${nodes()}</hierarchy>`);
  const { code, stderr } = await cli.with(CAPPED).run("screen", "--file", "dump.xml");
  expect([code > 0 && code < 3, stderr]).toEqual([true, expect.stringMatching(limit)]);
  expect(stderr).toMatch(/^antrean: .*\n$/);
});
