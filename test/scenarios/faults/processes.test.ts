import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { HostProcess } from "../../../scripts/soak/host-process.ts";
import { killRounds } from "../../../scripts/soak/kills.ts";
import { Sender } from "../../../scripts/soak/sender.ts";
import { startTestHost } from "../../support/host.ts";
import { startBehindRealAdb } from "../../support/virtual.ts";
import { hostWithPhone, PATIENT } from "./bench.ts";

test("kill -9 during sends loses nothing and sends nothing twice", { timeout: 240_000 }, async () => {
  expect(await killRounds(5, 1)).toMatchObject({ messages: 10 });
});

test("the adb server is killed with a send's reply on its way, and another takes its place", async (context) => {
  const adb = await startBehindRealAdb(context);
  const host = new HostProcess(adb.port);
  onTestFinished(() => host.remove().then(adb.close));
  await host.start();
  const [first, second] = ["first", "second"].map((text) => new Sender(adb.phone, text, true)) as [Sender, Sender];
  const reply = adb.phone.faults.inject({ on: "helper tap", kind: "hang-reply" });
  const task = await first.ask(host.api);
  await reply.reached;
  await adb.phone.waitFor(() => first.timesSent);
  await adb.killServer();
  expect((await host.api.tasks.wait({ task })).status).toBe("waiting_device");
  expect((await host.api.tasks.wait({ task: await second.ask(host.api) })).status).toBe("waiting_device");
  await adb.startServer();
  await Promise.all([first.pursue(host.api), second.pursue(host.api)]);
  expect([first.timesSent, second.timesSent]).toEqual([1, 1]);
});

test.for(["hang", "hang-reply"] as const)("the helper app is killed at the tap that sends (%s)", async (kind) => {
  const { host, phone } = await hostWithPhone();
  await host.start();
  const sender = new Sender(phone, "hello", true);
  const tap = phone.faults.inject({ on: "helper tap", kind });
  const task = await sender.ask(host.api);
  await tap.reached;
  if (kind === "hang-reply") await phone.waitFor(() => sender.timesSent);
  phone.companion.kill();
  const { status } = await host.api.tasks.wait({ task });
  expect([status, sender.timesSent]).toEqual(kind === "hang" ? ["waiting_clarification", 0] : ["completed", 1]);
  await sender.pursue(host.api);
  expect(sender.timesSent).toBe(1);
});

test("the computer sleeps through a send's reply and loses its phone; no second host takes the folder", async () => {
  const { host, phone } = await hostWithPhone();
  expect((await Promise.all([host.start(), host.start()])).sort()).toEqual([false, true]);
  const waiting = await host.api.tasks.run({ request: "turn on bluetooth" });
  const sender = new Sender(phone, "hello", true);
  const reply = phone.faults.inject({ on: "helper tap", kind: "hang-reply" });
  await sender.ask(host.api);
  await reply.reached;
  process.kill(host.pid, "SIGSTOP");
  reply.release();
  phone.connection = "unplugged";
  await expect(host.start()).rejects.toThrow(String(host.pid));
  phone.connection = "device";
  process.kill(host.pid, "SIGCONT");
  await sender.pursue(host.api);
  expect(sender.timesSent).toBe(1);
  // The host may hear of the unplugging only now, and the task then waits for the phone for a moment.
  await host.api.approvals.approve({ approval: waiting.approval?.id ?? "" });
  await expect
    .poll(async () => (await host.api.tasks.get({ task: waiting.id })).status, { timeout: 30_000 })
    .toBe("completed");
});

test("a client that stops reading its events holds up nobody: a stream misses none, and a socket is cut off", async () => {
  const running = await startTestHost();
  onTestFinished(running.close);
  const { url, token, services } = running.host;
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const asked = request(`${url}/rpc/events/follow`, { method: "POST", headers }).end('{"json":{}}');
  const [stream] = (await once(asked, "response")) as [IncomingMessage];
  const socket = new WebSocket(`${url}/socket`, ["antrean", `token.${token}`]);
  await once(socket, "open");
  socket.send(JSON.stringify({ i: "1", p: { u: "/events/follow", b: { json: {} } } }));
  await once(socket, "message");
  socket.pause();

  const { id } = await running.api.tasks.call({ tool: "battery_get" });
  const task = { ...services.queue.task(id), id: "x".repeat(100_000) };
  for (let megabytes = 0; megabytes < 60; megabytes += 0.1) {
    services.store.transaction(() => services.store.tasks.announce(task));
    await setImmediate();
  }
  expect((await running.api.tasks.call({ tool: "battery_get" })).status).toBe("completed");
  socket.resume();
  await expect.poll(() => socket.readyState, PATIENT).toBe(WebSocket.CLOSED);

  const cursors = new Set<number>();
  const latest = services.store.events.latestCursor();
  for await (const line of createInterface({ input: stream })) {
    if (line.startsWith("data: ")) cursors.add(JSON.parse(line.slice(6)).json.cursor);
    if (cursors.has(latest)) break;
  }
  stream.destroy();
  expect(cursors.size).toBe(Math.max(...cursors) - Math.min(...cursors) + 1);
  expect(cursors.size).toBeGreaterThan(600);
});
