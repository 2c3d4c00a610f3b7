import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { describe, expect, onTestFinished, type TestContext, test } from "vitest";
import { word } from "../../../core/contract/message.ts";
import { Connections } from "../../../device/phones/connections.ts";
import { VirtualPhone } from "../../../device/virtual/phone.ts";
import { listenAsDevice } from "../../../device/virtual/wire/device.ts";
import { listenAsServer } from "../../../device/virtual/wire/server.ts";
import { directoryOf, memoryStore, serverAt, until } from "../../support/adb.ts";
import { ManualClock } from "../../support/clock.ts";
import { startBehindRealAdb } from "../../support/virtual.ts";
import { freePort, sized, startScriptedServer } from "../../support/wire.ts";

type Options = Parameters<typeof directoryOf>[1];

async function attach(port: number, options?: Options) {
  const directory = await directoryOf([serverAt(port)], options);
  const connections = new Connections(directory);
  onTestFinished(() => connections.close());
  return { directory, connections };
}

/** A phone on the virtual server's network, listening as after `adb tcpip`. */
async function nearby(options?: Options) {
  const phone = new VirtualPhone();
  phone.wireless.tcpPort = 5555;
  const server = await listenAsServer([]);
  onTestFinished(server.close);
  server.addNearby(phone);
  return { phone, server, address: phone.wireless.tcpAddress as string, ...(await attach(server.port, options)) };
}

/** A server with no phones that gives these whole replies, and knows no other request. */
async function scripted(replies: Record<string, string>) {
  const { port } = await startScriptedServer((request, socket) => {
    if (request === "host:track-devices") return void socket.write("OKAY0000");
    const reply = Object.entries(replies).find(([start]) => request.startsWith(start))?.[1];
    socket.end(reply ?? `FAIL${sized("unknown host service")}`);
  });
  return (await attach(port)).connections;
}

describe("through a real adb server", () => {
  async function real(context: TestContext) {
    const bench = await startBehindRealAdb(context);
    onTestFinished(bench.close);
    await bench.adb("disconnect");
    return { ...bench, ...(await attach(bench.port)) };
  }

  test("connect gives the phone, again if repeated, and disconnect ends it", async (context) => {
    const { connections, phone, serial, adb } = await real(context);
    expect(await connections.connect(serial)).toMatchObject({ id: phone.serial, state: "online" });
    expect(await connections.connect(serial)).toMatchObject({ id: phone.serial, state: "online" });
    expect(await connections.disconnect(phone.serial)).toEqual([serial]);
    expect((await adb("devices")).stdout).not.toContain(serial);
    await expect(connections.disconnect(serial)).rejects.toMatchObject({ code: "not_found" });
  });

  test("an unauthorised phone is said to be so each time, and comes online once allowed", async (context) => {
    const { connections, directory, phone, serial } = await real(context);
    phone.connection = "unauthorized";
    for (const _ of [1, 2]) {
      const { state, problem } = await connections.connect(serial);
      expect([state, problem && word(problem)]).toEqual(["unauthorized", expect.stringContaining("Allow USB")]);
    }
    phone.connection = "device";
    await until(directory, () => directory.status(serial).state === "online");
  });

  test("a closed port is refused with adb's reason, and is not kept", async (context) => {
    const { connections, directory } = await real(context);
    await expect(connections.connect(`127.0.0.1:${await freePort()}`)).rejects.toThrow("Connection refused");
    expect(directory.memory.addresses).toEqual([]);
  });

  test("an IPv6 address works", async (context) => {
    const { connections, phone } = await real(context);
    const device = await listenAsDevice(phone);
    onTestFinished(device.close);
    const relay = createServer((socket) => {
      const onward = connect(device.port, "127.0.0.1").on("error", () => socket.destroy());
      socket
        .on("error", () => onward.destroy())
        .pipe(onward)
        .pipe(socket);
    });
    await once(relay.listen(0, "::1"), "listening").catch(() => context.skip("there is no IPv6 loopback"));
    onTestFinished(() => void relay.close());
    const serial = `[::1]:${(relay.address() as AddressInfo).port}`;
    expect(await connections.connect(serial)).toMatchObject({ state: "online", routes: [{ serial, kind: "network" }] });
    expect(await connections.disconnect(serial)).toEqual([serial]);
  });

  test("pairing with nobody names the cause, whatever adb's age", async (context) => {
    const { connections, adb } = await real(context);
    const knowsPairing = (await adb("help")).stdout.includes(" pair ");
    await expect(connections.pair(`127.0.0.1:${await freePort()}`, "123456")).rejects.toThrow(
      knowsPairing ? "No phone offers pairing" : "too old to pair",
    );
    await expect(connections.discover()).rejects.toThrow(knowsPairing ? "discovery is not running" : "too old");
  });
});

describe("reconnecting", () => {
  test("a phone comes back after the server's restart, and after the host's", async () => {
    const store = memoryStore();
    const { connections, directory, phone, server, address } = await nearby({ store });
    await connections.connect(phone.wireless.ip);
    const restartServer = async () => {
      const next = await listenAsServer([], server.port);
      onTestFinished(next.close);
      next.addNearby(phone);
      return next;
    };
    await server.close();
    await until(directory, () => directory.list().length === 0);
    const second = await restartServer();
    await until(directory, () => directory.status(phone.serial).state === "online");
    connections.close();
    directory.close();
    await second.close();
    const later = (await attach((await restartServer()).port, { store })).directory;
    await until(later, () => later.status(phone.serial).state === "online");
    expect(later.open(phone.serial).adb.serial).toBe(address);
  });

  test("attempts back off to one a minute, and end with a disconnect", async () => {
    const [clock, store, attempts] = [new ManualClock(), memoryStore(), [] as number[]];
    store.save({ phones: [], addresses: [{ server: "local", address: "127.0.0.9:5555" }] });
    const { port } = await startScriptedServer((request, socket) => {
      if (request === "host:track-devices") return void socket.write("OKAY0000");
      if (request.startsWith("host:connect:")) attempts.push(clock.now());
      socket.end(`OKAY${sized("failed to connect")}`);
    });
    const { connections } = await attach(port, { clock, store });
    for (let second = 0; second < 240; second++) {
      await expect.poll(() => clock.timerCount, { interval: 1 }).toBe(1);
      clock.advance(1000);
    }
    const gaps = attempts.slice(1).map((time, at) => (time - (attempts[at] as number)) / 1000);
    expect(gaps).toEqual([1, 1, 1, 2, 4, 7, 13, 26, 52, 60, 60]);
    await connections.disconnect("127.0.0.9");
    expect([clock.timerCount, store.load().addresses]).toEqual([0, []]);
  });

  test("nothing waits while a phone is connected, or after it is disconnected", async () => {
    const clock = new ManualClock();
    const { connections, directory, address } = await nearby({ clock });
    await connections.connect(address);
    expect(clock.timerCount).toBe(0);
    await expect(connections.disconnect("")).rejects.toMatchObject({ code: "not_found" });
    await connections.disconnect(address);
    expect([clock.timerCount, directory.list()]).toEqual([0, []]);
  });

  test("a phone's new address replaces its old one", async () => {
    const { connections, directory, phone, address } = await nearby();
    await connections.connect(address);
    phone.wireless.tcpPort = 5556;
    await connections.connect(`${phone.wireless.ip}:5556`);
    expect(directory.memory.addresses).toEqual([{ server: "local", address: phone.wireless.tcpAddress }]);
  });
});

describe("pairing", () => {
  test("a wrong code is named, and the right one pairs and connects, leading zero and all", async () => {
    const { connections, phone } = await nearby();
    const { address } = phone.wireless.startPairing("012345");
    await expect(connections.pair(address, "12345")).rejects.toMatchObject({ code: "usage" });
    await expect(connections.pair(phone.wireless.ip, "012345")).rejects.toThrow("HOST:PORT");
    await expect(connections.pair(address, "543210")).rejects.toThrow("did not accept that pairing code");
    expect(phone.logged("paired")).toEqual([]);
    expect((await connections.pair(address, "012 345")).phone).toMatchObject({ id: phone.serial, state: "online" });
  });

  test("by QR, only the phone that scanned the code is paired", async () => {
    const { connections, phone, server } = await nearby();
    const bystander = new VirtualPhone();
    server.addNearby(bystander);
    bystander.wireless.startPairing();
    const { payload, paired } = await connections.pairByQr();
    phone.wireless.scanQr(payload);
    expect((await paired).phone).toMatchObject({ id: phone.serial, state: "online" });
    expect(bystander.logged("paired")).toEqual([]);
  });

  test("a QR code that nobody scans ends at its limit, or when cancelled", async () => {
    const clock = new ManualClock();
    const { connections } = await nearby({ clock });
    const stop = new AbortController();
    const cancelled = await connections.pairByQr({ signal: stop.signal });
    stop.abort("closed");
    await expect(cancelled.paired).rejects.toBe("closed");
    const { paired, payload } = await connections.pairByQr();
    expect(payload).not.toBe(cancelled.payload);
    await expect.poll(() => clock.timerCount).toBe(1);
    clock.advance(120_000);
    await expect(paired).rejects.toThrow("within 2 minutes");
  });

  test("without discovery, a paired phone is not called connected", async () => {
    const connections = await scripted({
      "host:pair:": `OKAY${sized("Successfully paired to 127.0.0.9:37000 [guid=adb-X-y]")}`,
      "host:mdns:check": `OKAY${sized("ERROR: mdns discovery disabled")}`,
    });
    const { phone, summary } = await connections.pair("127.0.0.9:37000", "123456");
    expect([phone, word(summary)]).toEqual([undefined, expect.stringContaining("Now run `antrean connect`")]);
    await expect(connections.pairByQr()).rejects.toThrow("mdns discovery disabled");
  });

  test("an adb too old says so before any QR code is shown", async () => {
    await expect((await scripted({})).pairByQr()).rejects.toMatchObject({ code: "unsupported" });
  });

  test("discovery lists what phones announce", async () => {
    const { connections, phone, address } = await nearby();
    const pairing = phone.wireless.startPairing();
    expect((await connections.discover()).map(({ kind, address }) => [kind, address])).toEqual([
      ["plain", address],
      ["connect", phone.wireless.tlsAddress],
      ["pairing", pairing.address],
    ]);
  });
});

describe("switching to Wi-Fi", () => {
  async function plugged() {
    const bench = await nearby();
    bench.phone.wireless.tcpPort = undefined;
    bench.server.plug(bench.phone);
    await until(bench.directory, () => bench.directory.status(bench.phone.serial).state === "online");
    return bench;
  }

  test("adds a route to the same phone, once, passing over mobile data", async () => {
    const { connections, phone, address } = await plugged();
    const rows = ["rmnet_data1 proto kernel scope link src 127.9.9.9", `wlan0 proto kernel src ${phone.wireless.ip}`];
    phone.table.add({ ip: () => rows.map((row) => `127.0.0.0/24 dev ${row} \n`).join("") });
    for (const _ of [1, 2]) {
      const { id, routes } = await connections.switchToWifi(phone.serial);
      expect([id, routes.map(({ serial }) => serial)]).toEqual([phone.serial, [phone.serial, address]]);
    }
    expect(phone.logged("open").filter(({ service }) => service === "tcpip:5555")).toHaveLength(1);
  });

  test("a phone off Wi-Fi is left as it was", async () => {
    const { connections, phone } = await plugged();
    phone.wifi.ssid = undefined;
    await expect(connections.switchToWifi(phone.serial)).rejects.toThrow("no Wi-Fi address");
    expect(phone.wireless.tcpPort).toBeUndefined();
  });

  test("another phone at that address is not taken for it", async () => {
    const { connections, directory, phone, server } = await plugged();
    const other = new VirtualPhone();
    other.wireless.tcpPort = 5555;
    server.addNearby(other);
    phone.table.add({ ip: () => `127.0.0.0/24 dev wlan0 proto kernel src ${other.wireless.ip}\n` });
    await expect(connections.switchToWifi(phone.serial)).rejects.toThrow("Another phone answers");
    expect(directory.memory.addresses).toEqual([]);
  });
});
