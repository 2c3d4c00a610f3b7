import { expect, onTestFinished, test } from "vitest";
import type { Api } from "../../../app/api/contract.ts";
import type { HostEvent } from "../../../app/api/operations/host.ts";
import { ManualClock } from "../../support/clock.ts";
import { startTestHost, type TestHostOptions } from "../../support/host.ts";

async function start(options?: TestHostOptions) {
  const running = await startTestHost(options);
  onTestFinished(running.close);
  return running;
}

async function eventsUntil(api: Api, cursor: number | undefined, isLast: (event: HostEvent) => boolean) {
  const events: HostEvent[] = [];
  for await (const event of await api.events.follow({ cursor })) {
    events.push(event);
    if (isLast(event)) break;
  }
  return events;
}

test("a request waits with its card, changes the phone once approved, and can be undone", async () => {
  const { api, phone } = await start();
  const asked = await api.tasks.run({ request: "turn on do not disturb for 30 minutes", conversation: "meeting" });
  expect(asked).toMatchObject({
    ...{ status: "waiting_approval", summary: null, conversation: { name: "meeting" }, device: phone.serial },
    approval: { tool: "dnd_set", risk: "change", notes: [expect.stringContaining("computer is awake")] },
    steps: [{ tool: "dnd_set", outcome: null }],
  });
  expect(phone.ran("cmd notification set_dnd")).toEqual([]);
  const done = await api.approvals.approve({ approval: asked.approval?.id ?? "" });
  expect(done).toMatchObject({
    status: "completed",
    steps: [{ outcome: "confirmed", undoable: true }],
    restores: [{ overdue: false }],
  });
  const undo = await api.tasks.undo({ task: done.id, position: 1 });
  await api.approvals.approve({ approval: undo.approval?.id ?? "" });
  expect([phone.ran("cmd notification set_dnd").length, await api.restores.list()]).toEqual([2, []]);
});

test("a stored task is worded in whichever language is set", async () => {
  const { api } = await start();
  const { id, approval } = await api.tasks.run({ request: "siapkan mode rapat" });
  await api.settings.update({ language: "id" });
  const again = await api.tasks.get({ task: id });
  expect([approval?.effect, again.approval?.effect]).toEqual([
    expect.stringContaining("Do Not Disturb"),
    expect.stringContaining("Jangan Ganggu"),
  ]);
});

test("a person gets the tools in the language that is set, and an agent in English", async () => {
  const { api, agent } = await start();
  await api.settings.update({ language: "id" });
  const described = async (caller: Api) => {
    const [tool] = await caller.tools.list({ names: ["timer_set"] });
    return [tool?.description, Object(tool?.input.properties).seconds.description];
  };
  expect(await described(api)).toEqual(["Mulai hitung mundur di aplikasi jam.", "Lamanya berjalan."]);
  expect(await described(agent("coder"))).toEqual(["Start a countdown in the clock app.", "How long it runs."]);
});

test("the tools of a phone say which go through its screen", async () => {
  const { api, phone } = await start();
  const tools = await api.tools.list({ device: phone.serial, names: ["dnd_set", "ringer_set", "torch_set"] });
  expect(tools.map(({ route }) => route)).toEqual([
    null,
    "On this phone, some calls go through the screen.",
    "On this phone it goes through the screen.",
  ]);
});

test("bad input is refused in one line, and leaves no task", async () => {
  const { api } = await start({ phones: [{}, {}] });
  const refusals = [
    [() => api.tasks.call({ tool: "battery_get" }), "BAD_REQUEST", /Several phones/],
    [() => api.tasks.call({ tool: "battery_get", device: "nope" }), "NOT_FOUND", /no phone "nope"/],
    [() => api.tasks.call({ tool: "battery_eat" }), "BAD_REQUEST", /no tool battery_eat/],
    [() => api.tasks.call({ tool: "wifi_set", input: { enabled: "perhaps" } }), "BAD_REQUEST", /wifi_set is not valid/],
    [() => api.tasks.run({ request: " " }), "BAD_REQUEST", /request/],
    [() => api.tasks.get({ task: "t_nope" }), "NOT_FOUND", /no task t_nope/],
    [() => api.approvals.approve({ approval: "a_nope" }), "NOT_FOUND", /no approval a_nope/],
  ] as const;
  for (const [attempt, code, message] of refusals) {
    await expect(attempt()).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  }
  expect([await api.tasks.list({}), await api.conversations.list({})]).toEqual([[], []]);
});

test("a conversation remembers its phone, which may go by the person's name for it", async () => {
  const { api, phones } = await start({ phones: [{}, {}] });
  await api.devices.update({ device: phones[1]?.serial ?? "", name: "Work" });
  await api.tasks.call({ tool: "battery_get", conversation: "c", device: "work" });
  expect((await api.tasks.call({ tool: "battery_get", conversation: "c" })).device).toBe(phones[1]?.serial);
});

test("events resume from a cursor, also across a restart", async () => {
  const running = await start();
  const [ready] = await eventsUntil(running.api, undefined, () => true);
  const asked = await running.api.tasks.run({ request: "turn off wifi" });
  await running.restart();
  await running.api.approvals.deny({ approval: asked.approval?.id ?? "" });
  const events = await eventsUntil(running.api, ready?.cursor, ({ status }) => status === "closed");
  const statuses = events.filter(({ task }) => task === asked.id).map(({ status }) => status);
  expect([...new Set(statuses)]).toEqual(["running", "waiting_approval", "closed"]);
  expect(await eventsUntil(running.api, 1e9, () => true)).toMatchObject([{ topic: "reset" }]);
});

test("a client that falls behind the oldest kept event is told to read everything again", async () => {
  const { host } = await start();
  const events = await host.api.events.follow({});
  await events.next();
  await host.api.tasks.call({ tool: "battery_get" });
  host.services.store.events.keepLatest(1);
  expect((await events.next()).value.topic).toBe("reset");
  await events.return(undefined);
});

test("an agent sees and hears only its own conversations, and is refused after Stop everything", async () => {
  const { api, agent } = await start();
  const bot = agent("bot");
  const mine = await api.tasks.run({ request: "turn off wifi", conversation: "same name" });
  const its = await bot.tasks.run({ request: "turn off wifi", conversation: "same name" });
  expect((await bot.tasks.list({})).map(({ id }) => id)).toEqual([its.id]);
  await expect(bot.tasks.stop({ task: mine.id })).rejects.toMatchObject({ code: "NOT_FOUND" });
  await expect(bot.approvals.approve({ approval: its.approval?.id ?? "" })).rejects.toMatchObject({
    code: "FORBIDDEN",
  });
  const heard = await eventsUntil(bot, 0, ({ status }) => status === "waiting_approval");
  expect(new Set(heard.map(({ conversation }) => conversation))).toEqual(new Set([null, its.conversation.id]));
  await api.tasks.stopAll();
  await expect(bot.tasks.call({ tool: "battery_get" })).rejects.toThrow(/stopped everything/);
});

test("deleting a conversation leaves none of its text or pictures on disk, and the others whole", async () => {
  const { api, phone, onDisk } = await start();
  phone.props.values.set("test.marker", "read-from-phone");
  const inIt = { conversation: "zebra-name" };
  const { id, base64 } = await api.screen.capture({ device: phone.serial });
  await api.tasks.run({ ...inIt, request: "paint the zebra-request", screens: [id] });
  const read = { tool: "shell_run", input: { command: "getprop test.marker" }, allow: ["destructive" as const] };
  await api.tasks.call({ ...inIt, ...read });
  const { approval } = await api.tasks.call({
    ...inIt,
    tool: "sms_send",
    input: { to: "555-0101", text: "zebra-card" },
  });
  await api.approvals.deny({ approval: approval?.id ?? "" });
  const other = await api.tasks.call({ tool: "battery_get" });
  const picture = Buffer.from(base64, "base64").toString("latin1");
  // A picture lies across pages, so some of its pieces are split by a page's header.
  const pieces = [0.3, 0.5, 0.7].map((share) => picture.substr(share * picture.length, 100));
  const traces = () => [
    ...["zebra-name", "zebra-request", "zebra-card", "read-from-phone"].map((text) => onDisk().includes(text)),
    pieces.some((piece) => onDisk().includes(piece)),
  ];
  expect([traces(), (await api.conversations.list({ search: "ZEBRA-r" })).length]).toEqual([Array(5).fill(true), 1]);
  await api.conversations.delete(inIt);
  expect([traces(), await api.tasks.list({})]).toEqual([Array(5).fill(false), [other]]);
});

test("retention deletes old conversations, but not pinned or unfinished ones", async () => {
  const clock = new ManualClock();
  const { api } = await start({ clock });
  for (const conversation of ["old", "pinned"]) await api.tasks.call({ tool: "battery_get", conversation });
  await api.tasks.run({ request: "turn off wifi", conversation: "unfinished" });
  await api.conversations.update({ conversation: "pinned", pinned: true });
  await api.settings.update({ retentionDays: 1 });
  clock.advance(3 * 86_400_000);
  expect((await api.conversations.list({})).map(({ name }) => name)).toEqual(["pinned", "unfinished"]);
});

test("the person's input reaches the phone only during a takeover, and the mirror shows it", async () => {
  const { api, phone } = await start();
  const device = phone.serial;
  const first = await api.screen.frame({ device });
  const { left, top, right, bottom } = phone.ui.find("Notes").bounds;
  const gesture = { kind: "tap", at: { x: (left + right) / 2 / 1080, y: (top + bottom) / 2 / 2400 } } as const;
  await expect(api.screen.input({ device, gesture })).rejects.toThrow(/Take the phone over/);
  await api.screen.takeOver({ device });
  await api.screen.input({ device, gesture });
  expect((await api.screen.frame({ device, revision: first.revision })).revision).not.toBe(first.revision);
  expect(phone.logged("tap")).toMatchObject([{ label: "Notes" }]);
});

test("a takeover outlasts a restart, and so does its end", async () => {
  const running = await start();
  const { phone } = running;
  const device = phone.serial;
  await running.host.api.screen.takeOver({ device });
  const { id } = await running.host.api.tasks.call({ tool: "wifi_set", input: { enabled: false }, allow: ["change"] });
  await running.restart();
  await running.host.api.tasks.call({ tool: "battery_get" });
  expect(await running.host.api.tasks.wait({ task: id })).toMatchObject({ status: "waiting_device" });
  expect(phone.wifi.enabled).toBe(true);
  await running.host.api.screen.handBack({ device });
  expect([(await running.host.api.tasks.wait({ task: id })).status, phone.wifi.enabled]).toEqual(["completed", false]);
  await running.restart();
  const again = await running.host.api.tasks.call({ tool: "wifi_set", input: { enabled: true }, allow: ["change"] });
  expect(again.status).toBe("completed");
});

test("an attached screen goes with one request", async () => {
  const { api, phone } = await start();
  const { id, base64 } = await api.screen.capture({ device: phone.serial });
  const { attachments } = await api.tasks.run({ request: "battery level", screens: [id] });
  expect(await api.attachments.get({ attachment: attachments[0]?.id ?? "" })).toEqual({
    mediaType: "image/jpeg",
    base64,
  });
  await expect(api.tasks.run({ request: "battery level", screens: [id] })).rejects.toThrow(/Attach it again/);
});

test("an approved tap has a picture from before and from after", async () => {
  const { api } = await start();
  for (const request of ["open notes", "tap New note"]) await api.tasks.run({ request });
  const { approval } = await api.tasks.call({ tool: "screen_tap", input: { text: "Save" } });
  const [step] = (await api.approvals.approve({ approval: approval?.id ?? "" })).steps;
  const pictures = [approval?.picture, step?.pictureAfter].map((picture) =>
    api.attachments.get({ attachment: picture?.id ?? "" }),
  );
  const [before, after] = await Promise.all(pictures);
  expect([before?.base64 === after?.base64, step?.attachments]).toEqual([false, []]);
});

test("an unplugged phone stays listed, by name, while a task waits for it", async () => {
  const { api, phone } = await start();
  const [plugged] = (await api.devices.list()).devices;
  await api.tasks.call({ tool: "battery_get", conversation: "c" });
  phone.connection = "unplugged";
  expect((await api.tasks.call({ tool: "battery_get", conversation: "c" })).status).toBe("waiting_device");
  await expect
    .poll(async () => (await api.devices.list()).devices)
    .toMatchObject([{ name: plugged?.name, state: "offline" }]);
});

test("a receipt names each command once and in words, also after a resume", async () => {
  const { api } = await start();
  const { id: task } = await api.tasks.run({ request: "turn off wifi then turn on bluetooth, then volume 30%" });
  await api.tasks.stop({ task });
  const resumed = await api.tasks.resume({ task });
  await api.approvals.approve({ approval: resumed.approval?.id ?? "" });
  const receipt = { happened: ["Wi-Fi is now off."], notHappened: ["Set Bluetooth to on", "volume 30%"] };
  expect((await api.tasks.stop({ task })).receipt).toMatchObject(receipt);
  const closed = await api.tasks.close({ task });
  expect(closed.receipt).toMatchObject(receipt);
  expect(closed.steps.slice(-2).map(({ summary }) => summary)).toEqual(receipt.notHappened);
});

test("a direct call goes by its effect, and an empty request is refused in the person's language", async () => {
  const { api } = await start();
  expect((await api.tasks.call({ tool: "wifi_set", input: { enabled: false } })).request).toBe("Set Wi-Fi to off");
  await expect(api.tasks.run({ request: " " })).rejects.toThrow("The request is empty.");
  await api.settings.update({ language: "id" });
  await expect(api.tasks.run({ request: "" })).rejects.toThrow("Permintaannya kosong.");
  await expect(api.tasks.run({ request: "baterai", conversation: "" })).rejects.toThrow(
    "“conversation” tidak boleh kosong",
  );
  await expect(api.tasks.run({ request: "x".repeat(20_001) })).rejects.toThrow("paling banyak 20000 karakter");
});

test("the helper's installation is announced, whether a task or the mirror needed it, and so is its refusal", async () => {
  const { api, phones } = await start({ phones: [{}, {}, {}] });
  const [tasked, mirrored, refusing] = phones.map(({ serial }) => serial);
  const noteOf = async (device: string) => (await api.devices.list()).devices.find(({ id }) => id === device)?.note;
  expect(await noteOf(mirrored)).toBeNull();
  await api.screen.frame({ device: mirrored });
  expect(await noteOf(mirrored)).toMatch(/has installed its helper app/);

  const read = async (device: string) => (await api.tasks.call({ tool: "screen_read", device })).steps[0]?.notice;
  expect([await read(tasked), await read(tasked)]).toEqual([expect.stringMatching(/--remove-helper/), null]);

  await api.devices.removeHelper({ device: tasked });
  expect(await noteOf(tasked)).toBeNull();

  phones[2].props.installViaUsb = false;
  expect([await read(refusing), await noteOf(refusing)]).toEqual([null, expect.stringMatching(/shell.*RESTRICTED/)]);
});

test("a follow-up can be edited or withdrawn until it starts, and its conversation goes on", async () => {
  const { api } = await start();
  const ask = (request: string) => api.tasks.run({ request, conversation: "c" });
  const [first, edited, withdrawn] = [await ask("turn off wifi"), await ask("battery"), await ask("volume 0%")];
  await api.tasks.edit({ task: edited.id, request: "turn on bluetooth" });
  await api.tasks.close({ task: withdrawn.id });
  const last = await ask("is wifi on?");
  await api.approvals.approve({ approval: first.approval?.id ?? "" });
  const started = await api.tasks.wait({ task: edited.id });
  await expect(api.tasks.edit({ task: edited.id, request: "battery" })).rejects.toThrow(/already (started|begun)/);
  expect(started.approval?.tool).toBe("bluetooth_set");
  await api.approvals.approve({ approval: started.approval?.id ?? "" });
  expect((await api.tasks.wait({ task: last.id })).summary).toMatch(/^Wi-Fi is off/);
});

test("a task that an agent began is stopped by the person in the same way", async () => {
  const running = await start();
  const agent = running.agent("coder");
  const { id: task, approval } = await agent.tasks.call({ tool: "wifi_set", input: { enabled: false } });
  expect((await running.api.tasks.stop({ task })).receipt?.notHappened).toEqual(["Set Wi-Fi to off"]);
  const seen = await agent.tasks.get({ task });
  expect([seen.status, seen.request]).toEqual(["stopped", "wifi_set (enabled: false)"]);
  await expect(running.api.approvals.approve({ approval: approval?.id ?? "" })).rejects.toThrow(/void/);
});
