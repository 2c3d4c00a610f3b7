import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { sh } from "../../../device/adb/command.ts";
import { ServerLink } from "../../../device/adb/server-link.ts";
import { connectBehindRealAdb, connectVirtual, serverAt, until } from "../../support/adb.ts";

const openSockets = () => process.getActiveResourcesInfo().filter((kind) => kind === "TCPSocketWrap").length;

describe.for(["virtual", "real"])("through the %s adb server", (kind) => {
  let bench: Awaited<ReturnType<typeof connectVirtual | typeof connectBehindRealAdb>>;
  let link: ServerLink;

  beforeEach(async (context) => {
    bench ??= kind === "real" ? await connectBehindRealAdb(context) : await connectVirtual();
    link = new ServerLink(() => ({ server: serverAt(bench.port), serial: bench.serial }));
    bench.virtual.faults.clear();
    bench.virtual.log.length = 0;
  });
  afterAll(() => bench?.close());

  test("a command gives stdout, stderr and its exit code apart", async () => {
    expect(await link.shell(sh`echo ${"Grüße 🙂"}; echo bad >&2; exit 7`)).toEqual({
      stdout: "Grüße 🙂\n",
      stderr: "bad\n",
      exitCode: 7,
    });
  });

  test.for([{ kind: "drop-reply" }, { kind: "cut", bytes: 2 }] as const)(
    "a reply with $kind is lost",
    async (fault) => {
      bench.virtual.faults.inject({ ...fault, on: "settings put" });
      await expect(link.shell(sh`settings put global a 1`)).rejects.toMatchObject({ code: "lost" });
      expect(bench.virtual.ran("settings put")).toHaveLength(1);
    },
  );

  test("a missed deadline is lost, and says so", async () => {
    bench.virtual.faults.inject({ kind: "hang", on: "whoami" });
    await expect(link.shell(sh`whoami`, { timeoutMs: 300 })).rejects.toMatchObject({
      code: "lost",
      message: expect.stringContaining("did not answer in time"),
    });
  });

  test("a signal ends a request with its own reason, and an aborted one sends nothing", async () => {
    const hang = bench.virtual.faults.inject({ kind: "hang", on: "whoami" });
    const stop = new AbortController();
    const pending = link.shell(sh`whoami`, { signal: stop.signal });
    await hang.reached;
    stop.abort("stopped");
    await expect(pending).rejects.toBe("stopped");
    await expect(bench.directory.open(bench.id, stop.signal).adb.shell(sh`id`)).rejects.toBe("stopped");
    expect(bench.virtual.ran("id")).toEqual([]);
  });

  test("output past the limit is refused, and output at the limit is not", async () => {
    expect((await link.shell(sh`echo 123456789`, { maxBytes: 10 })).stdout).toBe("123456789\n");
    await expect(link.shell(sh`echo 123456789`, { maxBytes: 9 })).rejects.toThrow("limit of 9 bytes");
  });

  test("a serial that the server lacks is offline, and no other phone is used", async () => {
    const other = new ServerLink(() => ({ server: serverAt(bench.port), serial: "absent" }));
    await expect(other.shell(sh`id`)).rejects.toMatchObject({ code: "offline" });
    expect(bench.virtual.logged("open")).toEqual([]);
  });

  test("a spawned command streams its output and exit code, and can be closed", async () => {
    const done = await link.spawn(sh`echo out; echo err >&2; exit 3`);
    expect(await Promise.all([text(done.stdout), text(done.stderr), done.exited])).toEqual(["out\n", "err\n", 3]);
    bench.virtual.faults.inject({ kind: "hang", on: "whoami" });
    const running = await link.spawn(sh`whoami`);
    running.close();
    await expect(running.exited).rejects.toMatchObject({ code: "lost" });
    expect(await text(running.stdout)).toBe("");
  });

  test("an abstract socket carries bytes both ways, and a missing one is not found", async () => {
    bench.virtual.sockets.set("localabstract:echo", (stream) => stream.pipe(stream));
    const socket = await link.openSocket("echo");
    socket.write("ping");
    expect(String((await once(socket, "data"))[0])).toBe("ping");
    socket.destroy();
    await expect(link.openSocket("nobody")).rejects.toMatchObject({ code: "not_found" });
  });

  test.for([0, 65_536, 1_000_001])("a file of %i bytes goes there and back intact", async (size) => {
    const bytes = randomBytes(size);
    const path = "/data/local/tmp/it's, 文件.bin";
    let progress = 0;
    await link.push(Readable.from([bytes]), path, { onProgress: (sent) => (progress = sent) });
    expect(progress).toBe(size);
    expect((await buffer(await link.pull(path))).equals(bytes)).toBe(true);
  });

  test("a stat tells a link from where it leads, and gives nothing for what is not there", async () => {
    const { files } = bench.virtual;
    await files.writeFile("/data/local/tmp/five", "12345");
    await files.utimes("/data/local/tmp/five", new Date(), new Date(1_700_000_000_000));
    await files.symlink("/data/local", "/data/local/tmp/door");
    await files.symlink("/nowhere", "/data/local/tmp/dangling");
    const stats = await link.stat(["five", "door", "dangling", "absent"].map((name) => `/data/local/tmp/${name}`));
    expect(stats[0]?.own).toMatchObject({ bytes: 5, modifiedMs: 1_700_000_000_000 });
    expect(stats.map((each) => [each.own, each.followed].map((stat) => stat && stat.mode >> 12))).toEqual([
      [0o10, 0o10],
      [0o12, 0o04],
      [0o12, undefined],
      [undefined, undefined],
    ]);
  });

  test("a failed transfer names its cause", async () => {
    await expect(link.pull("/sdcard/absent")).rejects.toMatchObject({ code: "not_found" });
    await expect(link.push(Readable.from(["a"]), "/system/a")).rejects.toThrow("The phone refused /system/a");
    await expect(link.pull(`/${"a".repeat(2000)}`)).rejects.toMatchObject({ code: "usage" });
    const broken = new Readable({ read: () => broken.destroy(new Error("bad disk")) });
    await expect(link.push(broken, "/data/local/tmp/b")).rejects.toThrow("could not be read: bad disk");
  });

  test("a cancelled push ends its source", async () => {
    const stop = new AbortController();
    const source = new Readable({ read() {} });
    source.push("some");
    const pushed = link.push(source, "/data/local/tmp/c", { signal: stop.signal, onProgress: () => stop.abort("no") });
    await expect(pushed).rejects.toBe("no");
    expect(source.destroyed).toBe(true);
  });

  test("no way of ending leaks a socket", async () => {
    await link.push(Readable.from([randomBytes(500_000)]), "/data/local/tmp/large");
    const before = openSockets();
    bench.virtual.faults.inject({ kind: "hang", on: "whoami", times: 10 });
    for (let round = 0; round < 10; round++) {
      await Promise.allSettled([
        link.shell(sh`id`),
        link.shell(sh`id`, { maxBytes: 1 }),
        link.shell(sh`whoami`, { timeoutMs: 20 }),
        link.openSocket("nobody"),
        link.pull("/absent"),
        link.pull("/data/local/tmp/large").then((unread) => unread.destroy()),
        link.spawn(sh`id`),
      ]);
    }
    await vi.waitFor(() => expect(openSockets()).toBeLessThanOrEqual(before), 10_000);
  });

  test("a phone that leaves in mid-command makes that one lost and the next offline", async () => {
    bench.virtual.faults.inject({ kind: "unplug", on: "settings put" });
    await expect(link.shell(sh`settings put global b 1`)).rejects.toMatchObject({ code: "lost" });
    await until(bench.directory, () => bench.directory.status(bench.id).state === "offline");
    await expect(link.shell(sh`id`)).rejects.toMatchObject({ code: "offline" });
    bench.virtual.connection = "device";
    await until(bench.directory, () => bench.directory.status(bench.id).state === "online");
    expect((await bench.phone.adb.shell(sh`settings get global b`)).stdout).toBe("1\n");
  });

  test("a phone that has not authorised this computer gives the remedy", async () => {
    bench.virtual.connection = "unauthorized";
    await until(bench.directory, () => bench.directory.status(bench.id).state === "unauthorized");
    for (const each of [link, bench.phone.adb]) {
      await expect(each.shell(sh`id`)).rejects.toMatchObject({
        code: "permission",
        message: expect.stringContaining("Allow USB debugging"),
      });
    }
  });
});
