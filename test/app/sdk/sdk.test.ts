import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { connect as connectToHost } from "../../../app/api/connect/connect.ts";
import { Antrean } from "../../../app/sdk/antrean.ts";
import { AntreanError, connect } from "../../../app/sdk/sdk.ts";
import { button, column, text } from "../../../device/virtual/ui/widgets.ts";
import { TYPES, toolTypes } from "../../../scripts/generate-tool-types.ts";
import { cliOnTestHost } from "../../support/cli.ts";

async function start() {
  const { running } = await cliOnTestHost();
  onTestFinished(running.close);
  const antrean = await connect({ home: running.home });
  return { ...running, antrean };
}

const quiet = { mode: "priority" } as const;

test("the generated types are those of the declarations", async () => {
  expect(readFileSync(TYPES, "utf8") === (await toolTypes()), "Run `npm run generate`").toBe(true);
});

test("a call that would ask fails at once, and does not inherit an earlier script's grant", async () => {
  const { antrean, phone } = await start();
  await antrean.conversation("same", { allow: ["change"] }).call("wifi_set", { enabled: false });
  const refused = await antrean
    .conversation("same")
    .call("dnd_set", quiet)
    .catch((error) => error);
  expect(refused).toBeInstanceOf(AntreanError);
  expect(refused).toMatchObject({ message: expect.stringContaining("allow change"), step: { outcome: "failed" } });
  expect([phone.wifi.enabled, phone.ran("cmd notification set_dnd")]).toEqual([false, []]);
  await expect(antrean.conversation().call("dnd_set", { mode: "loud" } as never)).rejects.toMatchObject({
    code: "usage",
  });
});

test("calls made at once run in the order made, and one that is too large is refused alone", async () => {
  const { antrean, phone } = await start();
  const chat = antrean.conversation("c", { allow: ["change"] });
  const modes = ["priority", "alarms", "off"] as const;
  const calls = modes.map((mode) => chat.call("dnd_set", { mode }));
  await expect(chat.call("screen_type", { text: "x".repeat(9_000_000) })).rejects.toMatchObject({
    code: "usage",
    message: expect.stringContaining("8 MB"),
  });
  await Promise.all(calls);
  expect(phone.ran("cmd notification set_dnd")).toEqual(modes.map((mode) => `cmd notification set_dnd ${mode}`));
});

test("`end` and `run` keep their place among calls that are made at once", async () => {
  const { antrean, phone } = await start();
  const chat = antrean.conversation("c", { allow: ["change"] });
  const statuses = async () => (await antrean.api.tasks.list({ conversation: "c" })).map(({ status }) => status);
  await Promise.all([chat.call("battery_get"), chat.end()]);
  expect(await statuses()).toEqual(["completed"]);
  await Promise.all([chat.run("turn wifi on"), chat.call("wifi_set", { enabled: false })]);
  expect(phone.wifi.enabled).toBe(false);
  await Promise.all([chat.end(), chat.call("battery_get")]);
  expect(await statuses()).toEqual(["running", "completed", "completed", "completed"]);
});

test("a call that is aborted while it waits for an earlier request is never sent", async () => {
  const { antrean, phone } = await start();
  const chat = antrean.conversation("c", { allow: ["change"] });
  const controller = new AbortController();
  const ended = chat.end();
  const call = chat.call("wifi_set", { enabled: false }, { signal: controller.signal });
  controller.abort(new Error("enough"));
  await expect(call).rejects.toThrow("enough");
  await Promise.all([ended, chat.call("battery_get"), chat.end()]);
  expect(await antrean.api.tasks.list({ conversation: "c" })).toMatchObject([{ status: "completed" }]);
  expect(phone.wifi.enabled).toBe(true);
});

test("a call with an earlier host's token says to connect again", async () => {
  const { home } = await start();
  const connection = await connectToHost({ home, demo: false });
  const chat = new Antrean({ ...connection, host: { ...connection.host, token: "earlier" } }, undefined).conversation();
  for (let tries = 0; tries < 2; tries++) {
    const refusal = { code: "refused", message: expect.stringContaining("Connect again") };
    await expect(chat.call("battery_get")).rejects.toMatchObject(refusal);
  }
});

test("a call with no host says so, each time", async () => {
  const { antrean, host } = await start();
  const chat = antrean.conversation("c");
  await chat.call("battery_get");
  await host.close();
  for (let tries = 0; tries < 2; tries++) await expect(chat.call("battery_get")).rejects.toThrow(/host was lost/);
});

test("a script ends by itself after its last call, and not before", async () => {
  const { home, phone } = await start();
  phone.delays.shellStartMs = 100;
  const script = `import { connect } from ${JSON.stringify(import.meta.resolve("../../../app/sdk/sdk.ts"))};
    const chat = (await connect({ home: process.argv[1] })).conversation();
    for (const _ of "ab") console.log((await chat.call("battery_get")).percent);`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, home]);
  expect(stdout).toBe(`${phone.battery.level}\n`.repeat(2));
});

test("a function decides each card, and a denial throws", async () => {
  const { antrean, phone } = await start();
  const chat = antrean.conversation("c", { approvals: ({ approval }) => approval?.tool === "dnd_set" });
  await chat.call("dnd_set", quiet);
  await expect(chat.call("wifi_set", { enabled: false })).rejects.toMatchObject({ step: { outcome: "denied" } });
  expect([phone.ran("cmd notification set_dnd").length, phone.wifi.enabled]).toEqual([1, true]);
  expect((await chat.call("battery_get")).percent).toBeGreaterThan(0);
});

test("a call can wait for the person, and aborting it stops its task", async () => {
  const { antrean, phone } = await start();
  const [chat, abort] = [antrean.conversation("c", { approvals: "wait" }), new AbortController()];
  const events = await antrean.events();
  const calls = chat
    .call("dnd_set", quiet)
    .then(() => chat.call("wifi_set", { enabled: false }, { signal: abort.signal }));
  const ended = calls.catch((error) => error);
  for await (const { task, status } of events) {
    const approval = task && status === "waiting_approval" && (await antrean.task(task)).approval;
    if (approval && approval.tool === "wifi_set") break;
    if (approval) await antrean.approve(approval.id);
  }
  abort.abort(new Error("enough"));
  expect(await ended).toMatchObject({ message: "enough" });
  expect(await antrean.tasks()).toMatchObject([
    { status: "stopped", steps: [{ outcome: "confirmed" }, { outcome: "not_run" }] },
  ]);
  expect(phone.wifi.enabled).toBe(true);
});

test("a locator waits for its element, and refuses an ambiguous or absent one", async () => {
  const { antrean, phone } = await start();
  let loaded = false;
  const render = () => column(loaded ? [button("Details", () => {}), text("Row"), text("Row")] : [text("Loading")]);
  phone.packages.addApp({ packageName: "com.example.slow", label: "Slow", activities: { ".Main": { render } } });
  const chat = antrean.conversation();
  await chat.call("app_open", { app: "Slow" });
  const looks = phone.companion.requests.snapshot ?? 0;
  const tapped = chat.locator("Details").tap();
  await expect.poll(() => phone.companion.requests.snapshot).toBeGreaterThan(looks);
  loaded = true;
  await tapped;
  expect(phone.logged("tap")).toMatchObject([{ label: "Details" }]);
  await expect(chat.locator("Row").text()).rejects.toThrow(/2 elements match/);
  await expect(chat.locator("Loading").waitFor({ timeoutMs: 0 })).rejects.toThrow(/did not show/);
  expect(await chat.locator({ text: "Row", index: 1 }).text()).toBe("Row");
});

test("calls made at once ask about each card once, and one that the person has decided meanwhile goes on", async () => {
  const { antrean, phone } = await start();
  const asked: unknown[] = [];
  const chat = antrean.conversation("c", {
    async approvals({ approval }) {
      asked.push(approval?.tool);
      if (approval?.tool === "wifi_set") await antrean.approve(approval.id);
      return true;
    },
  });
  await Promise.all([chat.call("dnd_set", quiet), chat.call("wifi_set", { enabled: false })]);
  expect([asked.sort(), phone.wifi.enabled]).toEqual([["dnd_set", "wifi_set"], false]);
});

test("a function that never answers is left at an abort, one that throws is heard, and neither leaves a card", async () => {
  const { antrean } = await start();
  const [abort, mistake] = [new AbortController(), new TypeError("mine")];
  const silent = antrean.conversation("c", { approvals: () => new Promise(() => abort.abort(new Error("enough"))) });
  await expect(silent.call("dnd_set", quiet, abort)).rejects.toThrow("enough");
  const broken = antrean.conversation("c", { approvals: () => Promise.reject(mistake) });
  await expect(broken.call("dnd_set", quiet)).rejects.toMatchObject({ cause: mistake });
  expect(await antrean.tasks()).toMatchObject([{ status: "stopped" }, { status: "stopped" }]);
});

test("a stream of events that is aborted throws the abort's own reason", async () => {
  const { antrean } = await start();
  const abort = new AbortController();
  const follow = async () => {
    for await (const _ready of await antrean.events(abort)) abort.abort(new Error("enough"));
  };
  await expect(follow()).rejects.toThrow("enough");
});
