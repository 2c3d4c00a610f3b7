import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { type ClientRequest, type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { ManualClock } from "../../support/clock.ts";
import { startTestHost } from "../../support/host.ts";

let running: Awaited<ReturnType<typeof startTestHost>>;
const clock = new ManualClock();
const pageFolder = mkdtempSync(join(tmpdir(), "antrean-page-"));

beforeAll(async () => {
  writeFileSync(join(pageFolder, "index.html"), "the page");
  running = await startTestHost({ pageFolder, clock });
});
afterAll(async () => {
  await running.close();
  rmSync(pageFolder, { recursive: true });
});

async function http(path: string, headers: Record<string, string> = {}, body?: string) {
  const { port } = new URL(running.host.url);
  const sent = request({ host: "127.0.0.1", port, path, headers, method: body === undefined ? "GET" : "POST" }).end(
    body,
  );
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const status = async (headers: Record<string, string>) => (await http("/rpc/host/status", headers, "")).status;
const bearer = (token = running.host.token) => ({ authorization: `Bearer ${token}` });

function socketStatus(token: string | undefined, headers: Record<string, string> = {}, path = "/socket") {
  const protocols = token === undefined ? ["antrean"] : ["antrean", `token.${token}`];
  // The constructor would tidy the path.
  const finishRequest = (sent: ClientRequest) => void Object.assign(sent, { path }).end();
  const socket = new WebSocket(running.host.url, protocols, { headers, finishRequest });
  return new Promise((resolve) => {
    socket
      .on("open", () => resolve(101))
      .on("unexpected-response", (_request, response) => resolve(response.statusCode));
  }).finally(() => socket.on("error", () => {}).terminate());
}

test("HTTP needs the token, its own Host and its own Origin", async () => {
  expect(await status(bearer())).toBe(200);
  expect(await status({ ...bearer(), origin: running.host.url })).toBe(200);
  expect(await status({})).toBe(401);
  expect(await status(bearer("wrong"))).toBe(401);
  expect(await status({ ...bearer(), host: "rebound.example" })).toBe(403);
  expect(await status({ ...bearer(), origin: "https://site.example" })).toBe(403);
  expect(await status({ ...bearer(), origin: "null" })).toBe(403);
});

test.for(["/socket", "/calls"])("so does the socket at %s", async (path) => {
  const { token } = running.host;
  expect(await socketStatus(token, {}, path)).toBe(101);
  expect([await socketStatus("wrong", {}, path), await socketStatus(undefined, {}, path)]).toEqual([401, 401]);
  expect(await socketStatus(token, { origin: "https://site.example" }, path)).toBe(403);
  expect(await socketStatus(token, { host: "rebound.example" }, path)).toBe(403);
});

test("the socket for calls answers nonsense with an error or by closing, and the host goes on", async () => {
  const socket = new WebSocket(`${running.host.url}/calls`, { headers: bearer() });
  await once(socket, "open");
  async function errorFor(message: string) {
    socket.send(message);
    return JSON.parse(String((await once(socket, "message"))[0])).error;
  }
  const request = (method: string) => JSON.stringify({ jsonrpc: "2.0", id: 1, method, params: { tool: 5 } });
  expect(await errorFor("{")).toMatchObject({ code: -32_700 });
  expect(await errorFor(request("approvals.approve"))).toMatchObject({ code: -32_601 });
  expect(await errorFor(request("calls.send"))).toMatchObject({ data: "BAD_REQUEST" });
  socket.send("[null]");
  await once(socket, "close");
  expect(await status(bearer())).toBe(200);
});

async function newCode() {
  const { url } = await running.api.host.signInLink();
  return new URLSearchParams(new URL(url).hash.slice(1)).get("sign-in") ?? "";
}

test("a sign-in link serves no other site, and lasts five minutes", async () => {
  const [early, late] = [await newCode(), await newCode()];
  expect((await http("/sign-in", { origin: "https://site.example" }, early)).status).toBe(403);
  clock.advance(5 * 60_000 - 1);
  expect((await http("/sign-in", {}, early)).status).toBe(200);
  clock.advance(1);
  expect((await http("/sign-in", {}, late)).status).toBe(401);
});

test("a sign-in link works once, and its token outlives a restart", async () => {
  const code = await newCode();
  const { body: token } = await http("/sign-in", {}, code);
  expect((await http("/sign-in", {}, code)).status).toBe(401);
  expect([await status(bearer(code)), await socketStatus(code), await socketStatus(token)]).toEqual([401, 401, 101]);
  const before = running.host;
  await running.restart();
  expect([running.host.url, await status(bearer(token)), await status(bearer(before.token))]).toEqual([
    before.url,
    200,
    401,
  ]);
});

test("the page comes with its policy, and no path climbs out of its folder", async () => {
  expect(await http("/")).toMatchObject({
    body: "the page",
    headers: { "content-security-policy": expect.stringContaining("default-src 'none'") },
  });
  const database = join("..", running.home.split(/[\\/]/).at(-1) ?? "", "antrean.db");
  expect(existsSync(join(pageFolder, database))).toBe(true);
  const encoded = encodeURIComponent(database);
  for (const way of [
    database,
    database.replaceAll("/", "\\"),
    encoded,
    encodeURIComponent(encoded),
    `rpc/../${database}`,
  ]) {
    expect([(await http(`/${way}`, bearer())).status, await socketStatus(running.host.token, {}, `/${way}`)]).toEqual([
      404, 403,
    ]);
  }
  if (process.platform !== "win32") expect(statSync(running.home).mode & 0o077).toBe(0);
});

test("an oversized or malformed request is refused, and the host lives on", async () => {
  const json = { ...bearer(), "content-type": "application/json" };
  expect((await http("/rpc/tasks/run", json, "{")).status).toBe(400);
  expect(
    (await http("/rpc/tasks/run", { ...json, "content-length": String(9 * 2 ** 20), connection: "close" }, "{")).status,
  ).toBe(413);
  expect((await http("/rpc/no/such", json, "{}")).status).toBe(404);
  expect(await status(bearer())).toBe(200);
});

test("an agent that names no task of its own is not sent to the command line", async () => {
  await expect(running.agent("bot").tasks.get({ task: "t_nope" })).rejects.toThrow(/^You have no task t_nope\.$/);
});
