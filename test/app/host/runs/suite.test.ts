import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { afterAll, beforeEach, expect, test } from "vitest";
import { buildApk } from "../../../support/apk.ts";
import { startTestHost } from "../../../support/host.ts";
import { addPictures } from "../../../support/pictures.ts";
import { flow, HOLD, PAY, ShopPhone, startRun, statusesOf, waitFor, workspace } from "../../../support/runs.ts";

const [one, two, own] = [new ShopPhone("ONE"), new ShopPhone("TWO"), new ShopPhone("OWN")] as const;
const running = await startTestHost({ phones: [one, two, own] });
const { api } = running;
afterAll(() => running.close());
await api.devices.update({ device: "OWN", personal: true });

beforeEach(() => {
  for (const phone of [one, two, own]) {
    phone.orders = 0;
    phone.announce("Welcome");
    phone.log.length = 0;
  }
});

type Input = Parameters<typeof startRun>[2];
const start = (files: Parameters<typeof workspace>[1], input: Input = { devices: ["ONE"] }, client = api) =>
  startRun(client, workspace(running.home, files), input);
const run = async (...given: Parameters<typeof start>) => (await start(...given)).end();
const paying = (...names: string[]) => Object.fromEntries(names.map((name) => [`${name}.yaml`, flow(PAY)]));

test("a free phone takes the next flow while another is busy, and a personal one takes none", async () => {
  const started = await start({ "a.yaml": flow(HOLD, PAY), ...paying("b", "c", "d") }, { shards: "all" });
  await started.until((event) => event.type === "flow" && event.flow.name === "d" && event.flow.status === "passed");
  one.announce("Go");
  const result = await started.end();
  expect(result.status).toBe("passed");
  expect([one.orders, two.orders, own.orders]).toEqual([1, 3, 0]);
  expect(await api.runs.get({ run: result.id })).toEqual(result);
  expect((await api.runs.list({ limit: 1 }))[0]).toMatchObject({ id: result.id, totals: { passed: 4 } });
  expect(await api.conversations.list({})).toEqual([]);
});

test("every flow runs on every named phone, which knows its shard", async () => {
  const files = { "a.yaml": `outputs: {shard: "\${MAESTRO_SHARD_ID}"}\n${flow(PAY)}`, ...paying("b") };
  const { flows } = await run(files, { mode: "all", devices: ["OWN", "TWO"] });
  expect([one.orders, two.orders, own.orders]).toEqual([0, 2, 2]);
  const shards = flows
    .filter(({ name }) => name === "a")
    .map(({ device, attempts }) => [device, attempts[0]?.outputs.shard]);
  expect(shards).toEqual([
    ["OWN", "1"],
    ["TWO", "2"],
  ]);
});

test.for<[Input, RegExp]>([
  [{}, /Choose ONE or TWO with --device, or use them all with --shard-split 2/],
  [{ shards: 3 }, /3 phones were asked for, but this run may use 2\. Marked personal.*OWN/],
  [{ devices: ["ONE", "NINE"] }, /no phone "NINE"/],
  [{ devices: ["ONE"], apks: ["none.apk"] }, /no APK file none.apk/],
])("%j is refused before any flow runs", async ([input, message]) => {
  await expect(start(paying("a", "b", "c"), input)).rejects.toThrow(message);
  expect(one.orders + two.orders + own.orders).toBe(0);
});

test("a failure fails the run and no other flow, with its evidence", async () => {
  const result = await run({ "a.yaml": flow(PAY, waitFor("Pay later"), PAY), ...paying("b") });
  expect([result.status, ...statusesOf(result)]).toEqual(["failed", "a failed", "b passed"]);
  expect(one.orders).toBe(2);
  const failure = result.flows[0]?.attempts[0]?.failure;
  expect(failure).toMatchObject({ file: "a.yaml", line: 4, tree: expect.stringContaining("Orders: 1") });
  expect(failure?.nearest[0]).toContain("Pay now");
  expect((await api.runs.report({ run: result.id, format: "html" })).text).toContain('src="data:image/jpeg;base64,');
});

test("a pass after a retry is flaky, and retries run out", async () => {
  const files = { "a.yaml": flow(PAY, waitFor("Orders: 2")), "b.yaml": flow(waitFor("Never")) };
  const flaky = await run(files, { devices: ["ONE"], retries: 2, paths: ["a.yaml"] });
  expect([flaky.status, ...statusesOf(flaky), one.orders]).toEqual(["passed", "a flaky", 2]);
  const failed = await run(files, { devices: ["ONE"], retries: 2, paths: ["b.yaml"] });
  expect(failed.flows[0]?.attempts.map(({ status }) => status)).toEqual(["failed", "failed", "failed"]);
});

test("ordered flows stay on one phone, and end at a failure if told to", async () => {
  const config = "executionOrder: {continueOnFailure: false, flowsOrder: [c, b, a]}";
  const files = { "config.yaml": config, ...paying("a", "c", "d"), "b.yaml": flow(waitFor("Never")) };
  const result = await run(files, { shards: 2 });
  expect(statusesOf(result)).toEqual(["c passed", "b failed", "a skipped", "d passed"]);
  expect(result.flows.map(({ device }) => device)).toEqual(["ONE", "ONE", null, "TWO"]);
});

test("a tool step fails at once and names the flag, runs with it, and asks if someone is there", async () => {
  const files = { "a.yaml": flow("tool: {name: dnd_set, input: {mode: alarms}}") };
  expect((await run(files)).flows[0]).toMatchObject({
    status: "failed",
    cause: expect.stringContaining("--allow change"),
  });
  const attended = await start(files, { devices: ["ONE"], unattended: false, retries: 1 });
  const { asking } = (await attended.until((event) => event.type === "activity" && event.asking)) as { asking: string };
  await api.approvals.deny({ approval: (await api.tasks.get({ task: asking })).approval?.id ?? "" });
  expect((await attended.end()).flows[0]).toMatchObject({ status: "failed", attempts: [{}] });
  expect(one.dnd.mode).toBe("off");
  expect((await run(files, { devices: ["ONE"], allow: ["change"] })).status).toBe("passed");
  expect(one.dnd.mode).toBe("alarms");
});

test("an agent's flow has only the agent's grants, its folder and its own runs", async () => {
  const folder = workspace(running.home, paying("a"));
  const agent = running.agent("bot", folder);
  const startOwn = (input: Input) => startRun(agent, folder, { devices: ["TWO"], ...input });
  const mine = await run(paying("a"));
  const its = await (await startOwn({})).end();
  expect([its.status, two.orders]).toEqual(["failed", 0]);
  await expect(startOwn({ allow: ["external"] })).rejects.toThrow(/grant/i);
  const outside = join(workspace(running.home, paying("a")), "a.yaml");
  await expect(startOwn({ paths: [outside] })).rejects.toThrow(/outside/);
  await expect(start(paying("a"), { devices: ["TWO"] }, agent)).rejects.toThrow(/only the folder/);
  expect((await agent.runs.list({})).map(({ id }) => id)).toEqual([its.id]);
  await expect(agent.runs.get({ run: mine.id })).rejects.toThrow(/no run/);
});

test("a person's task of several steps goes whole between two flows", async () => {
  const started = await start({ "a.yaml": flow(HOLD, PAY), "b.yaml": flow(PAY) });
  await started.holding();
  const request = "set do not disturb to total silence and then turn off do not disturb";
  const { id } = await api.tasks.run({ request, device: "ONE", allow: ["change"], detach: true });
  await running.host.services.queue.when(id, ({ status }) => status === "queued");
  one.announce("Go");
  await started.end();
  const done = one.log.flatMap((entry) =>
    entry.kind === "tap" ? "tap" : String(entry.argv).includes("set_dnd") ? "dnd" : [],
  );
  expect(done).toEqual(["tap", "dnd", "dnd", "tap"]);
});

test("stopping one flow stops the run, and the next run may enter the app that it typed in", async () => {
  const started = await start({ "a.yaml": flow("tapOn: User", "inputText: ani", HOLD), ...paying("b") });
  await started.holding();
  const [task] = await api.tasks.list({ limit: 1 });
  await api.tasks.stop({ task: task?.id ?? "" });
  const result = await started.end();
  expect([result.status, ...statusesOf(result), one.orders]).toEqual(["stopped", "a stopped", "b skipped", 0]);
  expect((await run(paying("a"))).status).toBe("passed");
});

test("a run that is cancelled gives the phone its real location back", async () => {
  const started = await start({ "a.yaml": flow("setLocation: {latitude: 1, longitude: 2}", HOLD) });
  await started.holding();
  expect(one.testing.testProviders.get("gps")).toBe("1,2");
  started.leave();
  await expect.poll(() => one.testing.testProviders.size, { timeout: 20_000 }).toBe(0);
});

test("a detached run outlives its stream, and is deleted with its tasks once it is over", async () => {
  const started = await start({ "a.yaml": flow(HOLD), ...paying("b") }, { devices: ["ONE"], detach: true });
  await started.holding();
  started.leave();
  await expect(api.runs.delete({ run: started.id })).rejects.toThrow(/under way/);
  one.announce("Go");
  await expect.poll(async () => (await api.runs.get({ run: started.id })).status).toBe("passed");
  const task = (await api.runs.get({ run: started.id })).flows[0]?.attempts[0]?.task ?? "";
  await api.runs.delete({ run: started.id });
  await expect(api.runs.get({ run: started.id })).rejects.toThrow(/no run/);
  await expect(api.tasks.get({ task })).rejects.toThrow(/no task/);
});

test("a run is deleted a few pictures at a time and leaves no text, but not while one of its conversations is at work", async () => {
  const { api: inHost, services } = running.host;
  const { id, flows } = await run(paying("a", "private-name"));
  const [first, last] = await Promise.all(flows.map(({ attempts }) => api.tasks.get({ task: attempts[0].task })));
  const left = addPictures(services.store, first.id);

  const waiting = await api.tasks.run({ conversation: last.conversation.id, request: "turn off wifi" });
  await expect(api.runs.delete({ run: id })).rejects.toThrow(/task under way/);
  expect(left()).toBe(200);
  await api.tasks.close({ task: waiting.id });

  const deleting = inHost.runs.delete({ run: id });
  await setImmediate();
  expect(left()).toSatisfy((count: number) => count > 0 && count < 200);
  await deleting;
  expect(left()).toBe(0);
  await expect(api.runs.get({ run: id })).rejects.toThrow(/no run/);
  const files = ["antrean.db", "antrean.db-wal"].map((file) => readFileSync(join(running.home, file)));
  expect(files.map((bytes) => bytes.includes("private-name"))).toEqual([false, false]);
});

test("retention forgets the runs that ended before its time, and no others", async () => {
  const old = await run(paying("a"));
  const held = await start({ "a.yaml": flow(HOLD) });
  await held.holding();
  const { runs } = running.host.services;
  const kept = async () => (await api.runs.list({})).map(({ id }) => id);
  runs.forgetBefore(0);
  expect(await kept()).toContain(old.id);
  runs.forgetBefore(Number.POSITIVE_INFINITY);
  expect(await kept()).toEqual([held.id]);
  one.announce("Go");
  expect((await held.end()).status).toBe("passed");
});

test("the app is installed on each phone first, and a phone that refuses it runs nothing", async () => {
  const app = join(
    workspace(running.home, { "new.apk": buildApk({ package: "org.example.fresh", versionCode: 7 }) }),
    "new.apk",
  );
  two.faults.installFailure = "INSTALL_FAILED_INSUFFICIENT_STORAGE";
  const result = await run(paying("a", "b"), { shards: 2, mode: "all", apks: [app] });
  two.faults.installFailure = undefined;
  expect(one.log.map(({ kind }) => kind).filter((kind) => kind === "install" || kind === "tap")).toEqual([
    "install",
    "tap",
    "tap",
  ]);
  expect([result.status, ...statusesOf(result)]).toEqual(["failed", "a passed", "b passed", "a error", "b error"]);
  expect([two.orders, result.phones[1]?.left]).toEqual([0, expect.stringContaining("new.apk could not be installed")]);
});
