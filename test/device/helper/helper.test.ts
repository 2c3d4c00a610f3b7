import { once } from "node:events";
import { globSync, readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Fault } from "../../../core/contract/fault.ts";
import { verbatim } from "../../../core/contract/message.ts";
import { Helper } from "../../../device/helper/helper.ts";
import { apkPath, HELPER_PACKAGE } from "../../../device/helper/install.ts";
import type { Screen, ScreenNode } from "../../../device/screen/tree.ts";
import type { PhoneOptions } from "../../../device/virtual/phone.ts";
import { connectBehindRealAdb, connectVirtual } from "../../support/adb.ts";
import { ManualClock } from "../../support/clock.ts";
import { needCorpus } from "../../support/needs.ts";

const NOTES = "com.example.android.notepad";
const NOTICE = { task: "t1", title: "Add a note", text: "Antrean is using this phone", stopLabel: "Stop" };
const BACK = { type: "key", code: 4 } as const;

async function setUp(options: PhoneOptions = {}, connecting = connectVirtual(options)) {
  const { virtual, phone, close } = await connecting;
  const clock = new ManualClock();
  // The launcher shows the time, and a new minute would be a change.
  virtual.now = () => 0;
  const helper = new Helper(phone, clock);
  onTestFinished(async () => {
    helper.dispose();
    await close();
  });
  return { virtual, phone, helper, clock, companion: virtual.companion };
}

function find(screen: Screen | undefined, label: string) {
  const all = (node: ScreenNode): ScreenNode[] => [node, ...node.children.flatMap(all)];
  const nodes = screen?.windows.flatMap(({ root }) => all(root)) ?? [];
  const node = nodes.find(({ text, hint }) => text === label || hint === label);
  if (!node) throw new Error(`No ${label} on the screen`);
  return node;
}

function tapOn(helper: Helper, screen: Screen, label: string) {
  const target = find(screen, label);
  const at = { x: target.bounds.left + 2, y: target.bounds.top + 2 };
  return helper.act({ type: "tap", at }, { guard: { screen, target }, settleMs: 20_000, changeMs: 20_000 });
}

test("writes a note through a real adb server, with one round trip for each action", async (context) => {
  const { virtual, helper, companion } = await setUp({}, connectBehindRealAdb(context));
  virtual.tasks.launch(NOTES);
  virtual.delays.tapMs = 100;
  let { screen } = await helper.snapshot();
  screen = (await tapOn(helper, screen, "New note")).snapshot?.screen as Screen;
  const note = { title: "Grüße 你好 🙂", body: `it's $5 & "ok"; 100%sure\n${"long ".repeat(19_000)}` };
  for (const [hint, text] of [
    ["Title", note.title],
    ["Note", note.body],
  ] as const) {
    const { snapshot } = await helper.act({ type: "setText", text }, { guard: { screen, target: find(screen, hint) } });
    screen = snapshot?.screen as Screen;
    expect(find(screen, hint).text).toBe(text);
  }
  const toast = once(helper, "toast");
  expect(await tapOn(helper, screen, "Save")).toMatchObject({ done: true, changed: true, snapshot: { settled: true } });
  expect(virtual.notes.notes[0]).toEqual(note);
  expect(await toast).toEqual([{ packageName: NOTES, text: "Note saved" }]);
  expect(companion.requests).toEqual({ snapshot: 1, act: 4 });
});

test("never calls an unchanged real screen stale", async (context) => {
  const captures = globSync(needCorpus(context, "screens/*.xml"));
  const { virtual, helper } = await setUp();
  for (const capture of captures) {
    virtual.show(readFileSync(capture));
    const { screen } = await helper.snapshot({ settleMs: 0 });
    const at = { x: screen.width >> 1, y: screen.height >> 1 };
    expect(await helper.act({ type: "tap", at }, { guard: { screen }, settleMs: 0 }), capture).toMatchObject({
      done: true,
    });
  }
  expect(captures).not.toEqual([]);
  expect(virtual.logged("tap")).toHaveLength(captures.length);
});

describe("installing", () => {
  test("happens once for callers who come together, says so, and leaves no file behind", async () => {
    const { virtual, helper } = await setUp();
    const said: string[] = [];
    helper.on("status", ({ state }) => said.push(state)).on("installed", () => said.push("installed"));
    await Promise.all([helper.snapshot(), helper.apps()]);
    await helper.stop();
    await helper.start();
    expect(said).toEqual(["installing", "installed", "starting", "running", "idle", "starting", "running"]);
    expect(virtual.logged("install")).toHaveLength(1);
    expect((await virtual.shell.exec("ls /data/local/tmp")).stdout).toBe("");
  });

  test("replaces any other APK of that name, even a later version", async () => {
    const { virtual, helper } = await setUp();
    const { path } = virtual.packages.register(HELPER_PACKAGE, { versionCode: 99 });
    await virtual.files.writeFile(path, "something else");
    await helper.start();
    const replaced = virtual.packages.installed.get(HELPER_PACKAGE)?.path ?? "";
    expect(Buffer.from(await virtual.files.readFileBuffer(replaced))).toEqual(readFileSync(apkPath()));
  });

  test("gives the maker's remedy for a refusal, and does not prompt again at every step", async () => {
    const { virtual, helper, clock } = await setUp({ profile: "xiaomi" });
    virtual.props.installViaUsb = false;
    const refused = { code: "permission", message: expect.stringMatching(/USER_RESTRICTED.*Install via USB/) };
    await expect(helper.start()).rejects.toMatchObject(refused);
    clock.advance(299_000);
    await expect(helper.snapshot()).rejects.toMatchObject(refused);
    expect(helper.status).toMatchObject({ state: "unavailable", fault: refused });
    expect(virtual.ran("pm install")).toHaveLength(1);
    virtual.props.installViaUsb = true;
    await helper.start({ again: true });
    expect(virtual.companion.running).toBe(true);
  });

  test.for([
    ["INSTALL_FAILED_VERIFICATION_FAILURE", "permission", "Play Protect"],
    ["INSTALL_FAILED_INSUFFICIENT_STORAGE", "permission", "Free some storage"],
    ["INSTALL_FAILED_ABORTED: User rejected permissions", "permission", "accept the prompt"],
    ["INSTALL_FAILED_NEW_REASON: no idea", "failed", "INSTALL_FAILED_NEW_REASON: no idea"],
  ])("names the cause of %s", async ([failure, code, words]) => {
    const { virtual, helper } = await setUp();
    virtual.faults.installFailure = failure;
    await expect(helper.start()).rejects.toMatchObject({ code, message: expect.stringContaining(words as string) });
  });

  test("points to the phone when the install hangs", async () => {
    const { virtual, phone, helper } = await setUp();
    virtual.faults.inject({ on: "pm install", kind: "hang" });
    const shell = phone.adb.shell.bind(phone.adb);
    vi.spyOn(phone.adb, "shell").mockImplementation((command, options) =>
      shell(command, options && { timeoutMs: 200 }),
    );
    await expect(helper.start()).rejects.toMatchObject({
      code: "permission",
      reason: { key: "helper.installUnanswered" },
    });
  });

  test("does not make an action look lost when the phone leaves before it", async () => {
    const { virtual, helper } = await setUp();
    virtual.faults.inject({ on: "pm path", kind: "unplug" });
    await expect(helper.act(BACK)).rejects.toMatchObject({ code: "offline" });
    expect(helper.status).toEqual({ state: "idle" });
  });

  test("is not tried before Android 8", async () => {
    const { virtual, phone } = await setUp();
    const old = new Helper({ ...phone, facts: { ...phone.facts, apiLevel: 25, release: "7.1" } });
    await expect(old.start()).rejects.toMatchObject({ code: "unsupported", message: expect.stringContaining("7.1") });
    expect(virtual.ran("pm")).toEqual([]);
  });

  test("is undone by remove, which says what it found", async () => {
    const { virtual, helper } = await setUp();
    await helper.start();
    virtual.faults.inject({ on: "pm uninstall", kind: "refuse", stdout: "Failure [DELETE_FAILED_USER_RESTRICTED]\n" });
    await expect(helper.remove()).rejects.toThrow("DELETE_FAILED_USER_RESTRICTED");
    expect([await helper.remove(), await helper.remove()]).toEqual([true, false]);
    expect(virtual.packages.installed.has(HELPER_PACKAGE)).toBe(false);
  });
});

describe("starting", () => {
  test("names a taken slot, leaves its holder alone, and tries again later", async () => {
    const { virtual, helper, clock } = await setUp();
    virtual.automation.holder = "appium";
    await expect(helper.start()).rejects.toMatchObject({ code: "refused", reason: { key: "helper.slotTaken" } });
    expect(virtual.automation.holder).toBe("appium");
    virtual.automation.holder = undefined;
    clock.advance(10_000);
    await helper.start();
    expect(virtual.automation.holder).toBe(HELPER_PACKAGE);
  });

  test("replaces a helper that an earlier host left running", async () => {
    const { phone, helper } = await setUp();
    await new Helper(phone, new ManualClock()).start();
    expect((await helper.snapshot()).screen.app).toBe("com.android.launcher3");
  });

  test("fails on a socket that closes at once, and frees the slot", async () => {
    const { virtual, helper, companion } = await setUp();
    companion.faults.closesAtOnce = true;
    await expect(helper.start()).rejects.toMatchObject({ code: "failed", reason: { key: "helper.startFailed" } });
    await virtual.waitFor(() => virtual.automation.holder === undefined);
  });

  test("reports what am printed, and minds no noise before a good start", async () => {
    const { virtual, helper } = await setUp();
    virtual.faults.inject({
      on: "am instrument",
      kind: "refuse",
      stderr: "Permission Denial: starting instrumentation\n",
    });
    await expect(helper.start()).rejects.toMatchObject({
      code: "failed",
      message: expect.stringContaining("Permission Denial"),
    });
    const companion = virtual.companion.commands()["am instrument"] || (() => {});
    virtual.table.add({
      "am instrument": (args, terminal) => {
        terminal.write("java.io.FileNotFoundException: theme_compatibility.xml\n".repeat(5000), "stderr");
        return companion(args, terminal);
      },
    });
    await helper.start({ again: true });
    expect(helper.status.state).toBe("running");
  });

  test("lets a stopped caller go at once, and never sends its action", async () => {
    const { virtual, helper } = await setUp();
    const install = virtual.faults.inject({ on: "pm install", kind: "hang" });
    const stop = new AbortController();
    const action = helper.act(BACK, { signal: stop.signal });
    await install.reached;
    stop.abort(new Fault("refused", verbatim("stopped")));
    await expect(action).rejects.toThrow("stopped");
    install.release();
    await helper.snapshot();
    expect(virtual.logged("key")).toEqual([]);
  });
});

describe("running", () => {
  test("ends 30 s after the last use or hold, and other tools work again", async () => {
    const { virtual, helper, clock, companion } = await setUp();
    const dump = async () => (await virtual.shell.exec("uiautomator dump")).exitCode;
    await helper.start();
    clock.advance(29_000);
    await helper.apps();
    clock.advance(29_000);
    const release = helper.hold();
    clock.advance(120_000);
    release();
    release();
    clock.advance(29_999);
    await vi.waitFor(() => expect(companion.requests.ping).toBeGreaterThan(15), 20_000);
    expect(await dump()).not.toBe(0);
    clock.advance(1);
    await virtual.waitFor(() => !companion.running);
    expect(await dump()).toBe(0);
    expect(clock.timerCount).toBe(0);
  });

  test.for(["drop-reply", "unplug"] as const)("calls an action lost after %s, and does not repeat it", async (kind) => {
    const { virtual, helper } = await setUp();
    const { screen } = await helper.snapshot();
    virtual.faults.inject({ on: "helper tap", kind });
    await expect(tapOn(helper, screen, "Notes")).rejects.toMatchObject({ code: "lost" });
    expect(helper.current).toBeUndefined();
    virtual.connection = "device";
    await vi.waitFor(async () => expect((await helper.snapshot()).screen.app).toBe(NOTES), 20_000);
    expect(virtual.logged("tap")).toHaveLength(1);
  });

  test("refuses a guard from before a restart, though the revisions are the same", async () => {
    const { virtual, helper } = await setUp();
    const { screen } = await helper.snapshot();
    await helper.stop();
    virtual.tasks.launch(NOTES);
    await helper.snapshot();
    expect(await tapOn(helper, screen, "Settings")).toMatchObject({ done: false, refusal: "expired" });
    expect(virtual.logged("tap")).toEqual([]);
  });

  test("starts afresh when the socket has outlived the automation connection", async () => {
    const { virtual, helper, clock, companion } = await setUp();
    await helper.start();
    companion.faults.disconnected = true;
    await expect(helper.snapshot()).rejects.toThrow("not connected");
    expect((await helper.snapshot()).settled).toBe(true);
    companion.faults.disconnected = true;
    clock.advance(10_000);
    await virtual.waitFor(() => !companion.running);
  });

  test("knows without asking whether its screen is current, and waits for a change", async () => {
    const { virtual, helper, clock, companion } = await setUp();
    const snapshot = await helper.snapshot();
    const timedOut = helper.waitForChange({ timeoutMs: 1000 });
    clock.advance(1000);
    expect(await timedOut).toBe(false);
    expect(helper.current).toBe(snapshot);
    const changed = helper.waitForChange({ timeoutMs: 1000 });
    virtual.calls.ring();
    expect(await changed).toBe(true);
    expect(helper.current).toBeUndefined();
    expect(helper.state).toMatchObject({ call: "ringing" });
    expect(companion.requests).toEqual({ snapshot: 1 });
  });

  test("reads past a stale tree and a null root, and labels a screen that never rests", async () => {
    const { virtual, helper, companion } = await setUp();
    await helper.snapshot();
    virtual.tasks.launch(NOTES);
    await helper.waitForChange({ timeoutMs: 1000 });
    companion.faults.staleReads = 1;
    virtual.faults.nullRoots = 2;
    expect(await helper.snapshot({ settleMs: 20_000 })).toMatchObject({ settled: true, screen: { app: NOTES } });
    companion.faults.staleReads = 0;
    virtual.faults.neverIdle = true;
    await helper.waitForChange({ timeoutMs: 1000 });
    expect(await helper.snapshot({ settleMs: 200 })).toMatchObject({ settled: false, screen: { app: NOTES } });
  });

  test("shows a field that took the text and did not change", async () => {
    const { virtual, helper, companion } = await setUp();
    virtual.tasks.launch(NOTES);
    virtual.finger.tapOn("New note");
    companion.faults.ignoresSetText = true;
    const { screen } = await helper.snapshot();
    const guard = { screen, target: find(screen, "Title") };
    const outcome = await helper.act({ type: "setText", text: "x" }, { guard, changeMs: 0 });
    expect(outcome).toMatchObject({ done: true, changed: false });
    await expect(helper.act({ type: "setText", text: "x".repeat(100_001) }, { guard })).rejects.toMatchObject({
      code: "usage",
    });
  });

  test("tells forbidden input from unconfirmed input", async () => {
    const { virtual, helper, companion } = await setUp({ profile: "xiaomi" });
    virtual.props.installViaUsb = true;
    virtual.props.securityDebugging = false;
    const forbidden = { code: "permission", message: expect.stringContaining("Security settings") };
    await expect(helper.act(BACK)).rejects.toMatchObject(forbidden);
    expect(virtual.logged("key")).toEqual([]);
    virtual.props.securityDebugging = true;
    companion.faults.unconfirmedInput = true;
    await expect(helper.act(BACK)).rejects.toMatchObject({ code: "lost" });
    expect(virtual.logged("key")).toHaveLength(1);
  });

  test("passes on Stop from the shade, and keeps the notification and the wake lock across a restart", async () => {
    const { virtual, helper, companion } = await setUp();
    await helper.keepAwake(true);
    await helper.clearTask();
    expect(companion.running).toBe(false);
    expect(await helper.showTask(NOTICE)).toBe(true);
    const ended = once(helper, "status");
    companion.kill();
    await ended;
    expect(virtual.power.wakeLocks.size).toBe(0);
    await helper.apps();
    expect(virtual.power.wakeLocks.size).toBe(1);
    virtual.ui.shadeOpen = true;
    expect(virtual.ui.texts()).toContain(NOTICE.title);
    const stop = once(helper, "stop");
    virtual.finger.tapOn("Stop");
    expect(await stop).toEqual(["t1"]);
    await helper.clearTask();
    expect(companion.notice).toBeUndefined();
    companion.faults.notificationsOff = true;
    expect(await helper.showTask(NOTICE)).toBe(false);
  });

  test("gives app labels, the clipboard and a scaled JPEG, or an error in its place", async () => {
    const { virtual, helper, companion } = await setUp();
    expect(await helper.apps()).toContainEqual({ packageName: NOTES, label: "Notes" });
    await helper.setClipboard("你好 🙂");
    expect(virtual.ui.clipboard).toBe("你好 🙂");
    const { jpeg, width, height, screenHeight } = await helper.frame({ maxSide: 600 });
    expect(await sharp(jpeg).metadata()).toMatchObject({ format: "jpeg", width, height: 600 });
    expect([height, screenHeight]).toEqual([600, virtual.display.size.height]);
    companion.faults.noFrames = true;
    await expect(helper.frame({ maxSide: 600 })).rejects.toMatchObject({ reason: { key: "helper.noFrame" } });
  });
});
