// Has a real host write a small data folder of the present format, with what it showed of it, for a test to open.
// The sample of a format that has been released is never written again.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { pino } from "pino";
import { startHost } from "../../app/host/host.ts";
import { VirtualPhone } from "../../device/virtual/phone.ts";
import { listenAsServer } from "../../device/virtual/wire/server.ts";
import { root } from "../bootstrap-stamp.js";

const server = await listenAsServer([new VirtualPhone({ serial: "sample" })]);
const home = mkdtempSync(join(tmpdir(), "antrean-sample-"));
const env = { ANDROID_ADB_SERVER_PORT: String(server.port), ANTREAN_KEYCHAIN: "off" };
const { api, close } = await startHost({ home, demo: false, env, log: pino({ level: "silent" }) });
const run = (request: string): ReturnType<typeof api.tasks.run> => api.tasks.run({ request });

await api.memory.add({ text: "Budi is my brother" });
await api.settings.update({ theme: "dark" });
await run("check the battery");
await api.tasks.call({ tool: "screen_capture", input: { maxSide: 200 }, allow: ["private"] });
const timed = await run("turn on do not disturb for 30 minutes");
await api.approvals.approve({ approval: timed.approval?.id ?? "", scope: "always" });
await api.approvals.deny({ approval: (await run("turn off wifi")).approval?.id ?? "" });
await api.tasks.stop({ task: (await run("set brightness to 10%")).id });
await run("send a text to Budi");
for (const request of ["turn on bluetooth", "apakah wifi menyala?"])
  await api.tasks.run({ request, conversation: "line" });
const tasks = (await api.tasks.list({})).map(({ id, status, conversation, stepCount }) => ({
  id,
  status,
  conversation,
  stepCount,
}));
const writtenAt = Date.now();
await close();
await server.close();

const database = join(home, "antrean.db");
const sqlite = new Sqlite(database);
const sample = join(root, "test/scenarios/faults/formats", String(sqlite.pragma("user_version", { simple: true })));
sqlite.close();
writeFileSync(`${sample}.db.gz`, gzipSync(readFileSync(database)));
writeFileSync(`${sample}.json`, `${JSON.stringify({ writtenAt, tasks }, null, 2)}\n`);
rmSync(home, { recursive: true });
