import { hash, randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { word } from "../../../../core/contract/message.ts";
import { localFile } from "../../../../device/tools/local-files.ts";
import { startTools } from "../../../support/tools.ts";

const LIST = "/sdcard/Documents/packing-list.txt";

test("nothing on this computer is reached outside the task's folder", async () => {
  const { virtual, bench, folder, call } = await startTools();
  const outside = join(bench.folder, "chosen-not");
  mkdirSync(outside);
  writeFileSync(join(outside, "secret"), "secret");
  symlinkSync(outside, join(folder, "door"));
  symlinkSync(join(outside, "secret"), join(folder, "alias"));
  symlinkSync(join(outside, "unborn"), join(folder, "dangling"));
  for (const name of [
    "../chosen-not/secret",
    join(outside, "secret"),
    "door/secret",
    "alias",
    "door/new/deep",
    "dangling",
    "a\0b",
  ]) {
    expect(await call("file_push", { from: name }), name).toMatchObject({ status: "failed", cards: 0 });
    expect(await call("file_pull", { from: LIST, to: name, overwrite: true }), name).toMatchObject({
      status: "failed",
      cards: 0,
    });
  }
  expect(word((await bench.call("file_pull", { from: LIST })).summary ?? { key: "" })).toContain("no folder");
  expect([readdirSync(outside), readFileSync(join(outside, "secret"), "utf8"), virtual.logged("push")]).toEqual([
    ["secret"],
    "secret",
    [],
  ]);
});

test("a local write that fails, or whose name is taken meanwhile, leaves nothing and loses nothing", async () => {
  const { folder } = await startTools();
  const context = { task: { id: "", conversation: "", folder }, signal: new AbortController().signal };
  const file = await localFile(context, "..a");
  async function* broken() {
    yield Buffer.from("half");
    throw new Error("cut");
  }
  await expect(file.write(broken())).rejects.toThrow("cut");
  expect(readdirSync(folder)).toEqual([]);
  writeFileSync(file.path, "theirs");
  await expect(file.write(Readable.from(["ours"]))).rejects.toThrow("already exists");
  expect([readdirSync(folder), readFileSync(file.path, "utf8")]).toEqual([["..a"], "theirs"]);
});

test("a file is replaced only when asked, and then as a destructive step", async () => {
  const { virtual, folder, call } = await startTools();
  writeFileSync(join(folder, "packing-list.txt"), "mine");
  await virtual.files.writeFile("/sdcard/Download/packing-list.txt", "other");
  const calls = [
    ["file_pull", { from: LIST, to: "." }],
    ["file_push", { from: "packing-list.txt" }],
    ["file_copy", { from: LIST, to: "Download" }],
    ["file_move", { from: LIST, to: "Download" }],
  ] as const;
  for (const [tool, input] of calls) expect((await call(tool, input)).summary, tool).toContain("already exists");
  for (const [tool, input] of calls) {
    expect((await call(tool, { ...input, overwrite: true })).steps, tool).toMatchObject([
      { risk: "destructive", outcome: "confirmed" },
    ]);
  }
});

test("a file that appears after the recheck is not overwritten", async () => {
  const { virtual, folder, call } = await startTools();
  writeFileSync(join(folder, "a"), "mine");
  virtual.events.on("log", ({ kind }) => kind === "push" && virtual.files.writeFile("/sdcard/Download/a", "theirs"));
  expect((await call("file_push", { from: "a" })).summary).toContain("already exists");
  expect([await virtual.files.readdir("/sdcard/Download"), await virtual.files.readFile("/sdcard/Download/a")]).toEqual(
    [["a"], "theirs"],
  );
});

test.for(["file_push", "file_pull"])("%s shows progress, and a stop leaves no file", async (tool) => {
  const shown: string[] = [];
  const { virtual, bench, folder, call } = await startTools(
    {},
    {
      onLive(event) {
        if (event.topic !== "progress" || !word(event.progress).includes("%")) return;
        shown.push(word(event.progress));
        queueMicrotask(() => bench.queue.stop(event.task));
      },
    },
  );
  const bytes = randomBytes(20_000_000);
  writeFileSync(join(folder, "here.bin"), bytes);
  await virtual.files.writeFile("/sdcard/Download/there.bin", bytes);
  expect((await call(tool, { from: tool === "file_push" ? "here.bin" : "Download/there.bin" })).status).toBe("stopped");
  expect(shown[0]).toContain("of 20 MB");
  expect([readdirSync(folder), await virtual.files.readdir("/sdcard/Download")]).toEqual([["here.bin"], ["there.bin"]]);
});

test("a copy that differs from its original is a failure", async () => {
  const { virtual, folder, call } = await startTools();
  writeFileSync(join(folder, "a"), "mine");
  virtual.events.on("log", ({ kind, path }) => kind === "push" && virtual.files.writeFile(String(path), "mime"));
  expect((await call("file_push", { from: "a" })).outcome).toBe("failed");
});

test("an original that changes on its way is not copied", async () => {
  const { virtual, folder, call } = await startTools();
  writeFileSync(join(folder, "a"), "mine");
  virtual.events.on("log", ({ kind }) => kind === "push" && writeFileSync(join(folder, "a"), "mine, and more"));
  expect(await call("file_push", { from: "a" })).toMatchObject({
    outcome: "failed",
    summary: expect.stringContaining("changed while it was being copied"),
  });
  expect(await virtual.files.readdir("/sdcard/Download")).toEqual([]);
});

test.for(["", "text"])("a push of %j starts one shell, and makes its folder", async (text) => {
  const { virtual, folder, call } = await startTools();
  writeFileSync(join(folder, "a"), text);
  virtual.log.length = 0;
  expect((await call("file_push", { from: "a", to: "Download/new/" })).output).toEqual({
    path: "/sdcard/Download/new/a",
    bytes: text.length,
    sha256: hash("sha256", text),
  });
  const shells = virtual.logged("open").filter(({ service }) => /^shell.*Download/.test(String(service)));
  expect(shells).toHaveLength(1);
});

test.for([
  ["api28", "/data/local/tmp/new/"],
  ["api34", "/sdcard/Android/data/org.example.game/files/"],
] as const)("on %s a push makes %s, which adbd cannot", async ([profile, to]) => {
  const { virtual, folder, call } = await startTools({ profile });
  writeFileSync(join(folder, "a"), "mine");
  expect((await call("file_push", { from: "a", to })).outcome).toBe("confirmed");
  expect(await virtual.files.readFile(`${to}a`)).toBe("mine");
});

test("a path too long for adb's file protocol is still made, moved and seen to be deleted", async () => {
  const { virtual, call } = await startTools();
  const deep = `/sdcard/${`${"写".repeat(80)}/`.repeat(5)}deep`;
  await virtual.files.writeFile("/sdcard/a", "mine");
  expect((await call("folder_create", { path: deep })).outcome).toBe("confirmed");
  expect((await call("file_move", { from: "/sdcard/a", to: deep })).outcome).toBe("confirmed");
  expect(await virtual.files.readFile(`${deep}/a`)).toBe("mine");
  expect((await call("file_delete", { path: `${deep}/a` })).outcome).toBe("confirmed");
  expect(await virtual.files.readdir(deep)).toEqual([]);
});

test("before Android 11 the gallery is told of a picture that comes or goes", async () => {
  const { folder, call, undo } = await startTools({ profile: "api28" });
  const total = async () => ((await call("photo_list")).output as { total: number }).total;
  writeFileSync(join(folder, "my #1+.png"), "png");
  expect(await total()).toBe(1);
  const pushed = await call("file_push", { from: "my #1+.png", to: "Pictures/Trip/" });
  expect(await total()).toBe(2);
  await undo(pushed);
  expect(await total()).toBe(1);
});

test("a whole volume and the system's files are never deleted, nor a folder that has changed under its card", async () => {
  const { virtual, call, approve } = await startTools();
  for (const path of [
    "/",
    "/sdcard",
    ".",
    "/storage/emulated/0/",
    "Download/../..",
    "/system/bin/sh",
    "/data/local/tmp",
  ]) {
    expect(await call("file_delete", { path }), path).toMatchObject({ status: "failed", cards: 0 });
  }
  expect((await call("file_move", { from: "Documents", to: "Documents/inner/" })).summary).toContain("into itself");
  const card = await call("file_delete", { path: "Documents" }, { approve: false });
  expect(card.preview?.effect).toBe("Delete the folder /sdcard/Documents with 1 file (26 B)");
  await virtual.files.writeFile("/sdcard/Documents/new", "1234");
  expect(await approve(card)).toMatchObject({
    status: "waiting_approval",
    preview: { effect: expect.stringContaining("2 files (30 B)") },
  });
  expect(virtual.ran("rm")).toEqual([]);
});

test("text reads the same however it was saved, in pages, and other files are refused", async () => {
  const { virtual, call } = await startTools();
  const read = async (bytes: Uint8Array | string, offset = 0) => {
    await virtual.files.writeFile("/sdcard/a.txt", bytes);
    return call("file_read", { path: "a.txt", offset });
  };
  const saved = "\uFEFFGrüße\r\n🙂";
  for (const bytes of [Buffer.from(saved), Buffer.from(saved, "utf16le"), Buffer.from(saved, "utf16le").swap16()]) {
    expect((await read(bytes)).output).toMatchObject({ text: "Grüße\n🙂" });
  }
  const long = `${"a".repeat(15_999)}🙂b`;
  expect((await read(long)).output).toMatchObject({ text: "a".repeat(15_999), nextOffset: 15_999 });
  expect((await read(long, 15_999)).output).toMatchObject({ text: "🙂b", nextOffset: null });
  expect((await read(Buffer.from([1, 0, 2]))).summary).toContain("is not text");
  expect((await read("a".repeat(2_000_001))).summary).toContain("is over 2 MB");
  expect((await call("file_read", { path: "missing" })).summary).toBe("There is no /sdcard/missing on the phone.");
});

test("a listing says when folders were closed to it, and strange output is an error", async () => {
  const { virtual, call } = await startTools();
  virtual.faults.inject({ on: "find", kind: "noise", stderr: "find: /sdcard/Android/data: Permission denied\n" });
  expect(await call("file_search", { query: "packing" })).toMatchObject({
    output: { total: 1, incomplete: true },
    summary: expect.stringContaining("left out"),
  });
  for (const [tool, on] of [
    ["file_list", "stat"],
    ["storage_get", "df"],
  ] as const) {
    virtual.faults.inject({ on, kind: "refuse", stdout: "what?\n", exitCode: 0 });
    expect((await call(tool)).summary).toContain("not recognised");
  }
});

test("a clipboard that a locked phone withholds is neither shown nor confirmed", async () => {
  const { virtual, call } = await startTools();
  Object.assign(virtual.lock, { pin: "1234", showing: true });
  expect([(await call("clipboard_set", { text: "x" })).outcome, virtual.ui.clipboard]).toEqual(["unconfirmed", "x"]);
  expect(await call("clipboard_get")).toMatchObject({
    output: { text: null },
    summary: expect.stringContaining("locked"),
  });
});

test.for([
  ["clipboard_get", {}, "helper app"],
  ["clipboard_set", { text: "x" }, "helper app"],
] as const)("%s waits with a remedy while the helper cannot be installed", async ([tool, input, remedy]) => {
  const { virtual, call } = await startTools({ profile: "xiaomi" });
  virtual.props.installViaUsb = false;
  expect((await call(tool, input)).remedy).toContain(remedy);
});

test("a file that Android keeps from adb is refused with the cause", async () => {
  const { call } = await startTools();
  const done = await call("file_read", { path: "/data/system/packages.xml" });
  expect(done).toMatchObject({
    status: "failed",
    output: undefined,
    summary: expect.stringContaining("Permission denied"),
  });
});

test.for(["file_list", "file_read", "file_usage"])("%s says that a missing path is not there", async (tool) => {
  const { call } = await startTools();
  const { status, summary } = await call(tool, { path: "Nowhere" });
  expect([status, summary]).toEqual(["failed", expect.stringMatching(/^There is no \/sdcard\/Nowhere on the phone/)]);
});
