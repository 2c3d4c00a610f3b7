import { readFile } from "node:fs/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { sh } from "../../../device/adb/command.ts";
import { requestConnect } from "../../../device/adb/wireless.ts";
import type { Phone } from "../../../device/phones/phone.ts";
import { VirtualPhone } from "../../../device/virtual/phone.ts";
import { listenAsDevice } from "../../../device/virtual/wire/device.ts";
import { listenAsServer } from "../../../device/virtual/wire/server.ts";
import { directoryOf, memoryStore, serverAt, until } from "../../support/adb.ts";
import { ManualClock } from "../../support/clock.ts";
import { needCorpus } from "../../support/needs.ts";
import { startBehindRealAdb, startVirtual } from "../../support/virtual.ts";

async function setUp(phones: VirtualPhone[], options: Parameters<typeof directoryOf>[1] = {}) {
  const server = await listenAsServer(phones);
  onTestFinished(server.close);
  const directory = await directoryOf([serverAt(server.port)], options);
  async function joinByWifi(phone: VirtualPhone) {
    server.addNearby(phone);
    phone.wireless.tcpPort = 5555;
    const address = phone.wireless.tcpAddress as string;
    await requestConnect(serverAt(server.port), address);
    const route = () => directory.routes.find(({ serial }) => serial === address);
    await until(directory, () => route() && route()?.state !== "offline");
    return address;
  }
  return { server, directory, joinByWifi };
}

function phoneIn(connection: VirtualPhone["connection"], serial?: string) {
  const phone = new VirtualPhone({ serial });
  phone.connection = connection;
  return phone;
}

/** A phone that reports this serial number, whatever adb calls it. */
function twin(serial: string, serialNumber: string, androidId?: string) {
  const phone = new VirtualPhone({ serial });
  phone.props.values.set("ro.serialno", serialNumber);
  if (androidId) phone.settings.seed("secure", { android_id: androidId });
  return phone;
}

const whoami = (phone: Phone) => phone.adb.shell(sh`whoami`);

describe("facts", () => {
  test("a phone is listed with its routes and facts", async () => {
    const { directory } = await setUp([new VirtualPhone({ serial: "R5CT", profile: "xiaomi" })]);
    const facts = { id: "R5CT", apiLevel: 33, release: "13", manufacturer: "xiaomi", model: "Virtual Redmi" };
    expect(directory.list()).toEqual([
      {
        id: "R5CT",
        state: "online",
        server: "local",
        routes: [{ server: "local", serial: "R5CT", kind: "usb", state: "online" }],
        facts: { ...facts, user: 0, route: "usb", virtual: true },
      },
    ]);
  });

  test.for([
    ["android10-pixel", { apiLevel: 29, release: "10", manufacturer: "google", model: "Pixel" }],
    ["android13-motorola-edge20", { apiLevel: 33, release: "13", manufacturer: "motorola", model: "motorola edge 20" }],
    ["android4.0-asus-tf201", { apiLevel: 15, release: "4.0.3", manufacturer: "asus", model: "TF201" }],
  ] as const)("the real properties of %s", async ([name, facts], context) => {
    const stdout = await readFile(needCorpus(context, `shell/getprop.${name}.txt`), "utf8");
    const phone = new VirtualPhone({ serial: "cable" });
    phone.table.add({ getprop: () => stdout });
    const { directory } = await setUp([phone]);
    // Each capture has the stock serial number 0123456789ABCDEF, which names no one phone.
    expect(directory.open(await directory.resolve()).facts).toMatchObject({ ...facts, id: "cable", virtual: false });
  });

  test("a phone that is still starting is offline until Android answers", async () => {
    const phone = new VirtualPhone();
    phone.props.values.delete("sys.boot_completed");
    const booting = { stderr: "cmd: Can't find service: activity\n", exitCode: 20 };
    const fault = phone.faults.inject({ kind: "refuse", on: "am get-current-user", times: 99, ...booting });
    const { directory } = await setUp([phone]);
    await expect(whoami(directory.open(await directory.resolve()))).rejects.toThrow("still starting");
    fault.release();
    await until(directory, () => directory.status(phone.serial).state === "online");
  });

  test("a switch of Android user is noticed when the phone is next used", async () => {
    const [phone, clock] = [new VirtualPhone(), new ManualClock()];
    const { directory } = await setUp([phone], { clock });
    phone.table.add({ "am get-current-user": () => "10\n" });
    clock.advance(20_000);
    await expect.poll(() => directory.open(phone.serial).facts.user).toBe(10);
  });
});

describe("resolve", () => {
  test("refuses an unknown serial, several phones and no phone", async () => {
    const [a, b] = [phoneIn("device", "AAA1"), phoneIn("offline", "emulator-5554")];
    const { directory, server } = await setUp([a, b]);
    await expect(directory.resolve("AAA")).rejects.toMatchObject({
      code: "not_found",
      message: 'There is no phone "AAA". Choose AAA1 or emulator-5554.',
    });
    await expect(directory.resolve()).rejects.toMatchObject({ code: "usage" });
    await expect(whoami(directory.open(await directory.resolve(b.serial)))).rejects.toMatchObject({ code: "offline" });
    expect(a.ran("whoami")).toEqual([]);
    server.unplug(a);
    server.unplug(b);
    await until(directory, () => directory.list().length === 0);
    await expect(directory.resolve()).rejects.toThrow("No phone is connected");
    expect(await directory.resolve("AAA1")).toBe("AAA1");
  });

  test("a serial with spaces survives whole", async () => {
    const serial = "adb-AB12-xy (2)._adb-tls-connect._tcp";
    const { directory } = await setUp([twin(serial, "AB12")]);
    const phone = directory.open(await directory.resolve(serial));
    expect([phone.facts.id, phone.facts.route, phone.adb.serial]).toEqual(["AB12", "network", serial]);
    expect((await whoami(phone)).stdout).toBe("shell\n");
  });
});

describe("identity", () => {
  test.for(["R5CT", "0123456789ABCDEF"])("two routes to %s are one phone, which outlives its cable", async (number) => {
    const phone = twin("R5CT", number);
    const { directory, server, joinByWifi } = await setUp([phone]);
    const address = await joinByWifi(phone);
    expect(directory.list().map(({ id, routes }) => [id, routes.length])).toEqual([["R5CT", 2]]);
    expect(await directory.resolve(address)).toBe("R5CT");
    const handle = directory.open(await directory.resolve());
    expect(handle.adb.serial).toBe("R5CT");
    server.unplug(phone);
    await until(directory, () => directory.routes.length === 1);
    expect([handle.adb.serial, handle.facts.route, (await whoami(handle)).exitCode]).toEqual([address, "network", 0]);
  });

  test.for([
    ["one model", "", undefined],
    ["a stock serial number", "0123456789ABCDEF", undefined],
    ["an emulator's image", "EMULATOR35X2X10X0", "abcd"],
    ["a farm's serial number", "FARM77", undefined],
    ["a cloned image", "FARM77", "abcd"],
  ] as const)("phones that share %s stay apart", async ([, number, androidId]) => {
    const phones = ["A1", "B2", "C3"].map((serial) => twin(serial, number || serial, androidId));
    const { directory, joinByWifi } = await setUp(phones.slice(0, 2));
    const serials = ["A1", "B2", await joinByWifi(phones[2] as VirtualPhone)];
    for (const serial of serials) await whoami(directory.open(await directory.resolve(serial)));
    expect(new Set(directory.list().map(({ id }) => id)).size).toBe(3);
    expect(phones.map((phone) => phone.ran("whoami").length)).toEqual([1, 1, 1]);
  });

  test("a restarted phone is itself, while its dead route is still listed", async () => {
    const phone = twin("R5CT", "R5CT");
    const { directory, server, joinByWifi } = await setUp([]);
    await joinByWifi(phone);
    phone.faults.inject({ kind: "drop-reply", on: /boot_id/ });
    server.plug(twin("R5CT", "R5CT"));
    await until(directory, () => directory.routes.filter(({ reached }) => reached).length === 2);
    expect(directory.list().map(({ id }) => id)).toEqual([phone.serial]);
  });

  test("a name given out while unauthorised leads to the phone's own id, also after a restart", async () => {
    const [phone, store] = [phoneIn("unauthorized"), memoryStore()];
    const { directory, joinByWifi } = await setUp([], { store });
    const early = await directory.resolve(await joinByWifi(phone));
    const handle = directory.open(early);
    expect([directory.canonical(early), directory.status(early).state]).toEqual([early, "unauthorized"]);
    await expect(whoami(handle)).rejects.toMatchObject({ code: "permission" });
    const told: string[] = [];
    directory.onChange((id) => directory.status(id).state === "online" && told.push(id));
    phone.connection = "device";
    await until(directory, () => directory.status(early).state === "online");
    expect(told.toSorted()).toEqual([early, phone.serial]);
    expect([directory.canonical(early), (await whoami(handle)).exitCode]).toEqual([phone.serial, 0]);
    const later = await directoryOf([], { store });
    expect([later.canonical(early), later.open(early).facts.apiLevel]).toEqual([phone.serial, 34]);
  });

  test("another phone at a known address never gets the first one's work", async () => {
    const [first, second] = [twin("10.0.0.2:5555", "FIRST"), twin("10.0.0.2:5555", "SECOND")];
    const { directory, server } = await setUp([first]);
    server.unplug(first);
    server.plug(second);
    await until(directory, () => directory.status("SECOND").state === "online");
    await expect(whoami(directory.open("FIRST"))).rejects.toMatchObject({ code: "offline" });
    expect(directory.canonical(first.serial)).toBe("FIRST");
    expect(await directory.resolve(first.serial)).toBe("SECOND");
  });
});

describe("servers", () => {
  test("one is added and removed at run time, and one serial on two of them is two phones", async () => {
    const { directory } = await setUp([twin("emulator-5554", "EMULATOR35", "aa")]);
    const other = await startVirtual(twin("emulator-5554", "EMULATOR35", "aa"));
    onTestFinished(other.close);
    directory.addServer(serverAt(other.port, "lab"));
    await whoami(directory.open(await directory.resolve("emulator-5554@lab")));
    expect(other.phone.ran("whoami")).toHaveLength(1);
    expect(directory.list().map(({ id, server }) => `${id} ${server}`)).toEqual([
      "emulator-5554 local",
      "emulator-5554@lab lab",
    ]);
    directory.removeServer("lab");
    expect(directory.list()).toHaveLength(1);
  });

  test("tracking outlives the server, backs off while it is gone, and keeps no timer while it is there", async () => {
    const [phone, clock] = [new VirtualPhone(), new ManualClock()];
    const { directory, server } = await setUp([phone], { clock });
    expect(clock.timerCount).toBe(0);
    const hang = phone.faults.inject({ kind: "hang-reply", on: "whoami" });
    const inFlight = whoami(directory.open(phone.serial)).catch((error) => error.code);
    await hang.reached;
    await server.close();
    expect(await inFlight).toBe("lost");
    await expect.poll(() => clock.timerCount).toBe(1);
    expect(directory.status(phone.serial).state).toBe("offline");
    clock.advance(100);
    await expect.poll(() => clock.timerCount).toBe(1);
    onTestFinished((await listenAsServer([phone], server.port)).close);
    clock.advance(199);
    expect(clock.timerCount).toBe(1);
    clock.advance(1);
    await expect.poll(() => directory.status(phone.serial).state).toBe("online");
    expect(clock.timerCount).toBe(0);
  });

  test("a service is made once, outlives a stopped step, and is disposed of when the phone goes", async () => {
    class Service {
      readonly phone: Phone;
      disposed = 0;
      constructor(phone: Phone) {
        this.phone = phone;
      }
      dispose() {
        this.disposed++;
      }
    }
    const phone = new VirtualPhone();
    const { directory } = await setUp([phone]);
    const service = directory.open(phone.serial, AbortSignal.abort()).service(Service);
    expect(directory.open(phone.serial).service(Service)).toBe(service);
    expect((await whoami(service.phone)).exitCode).toBe(0);
    phone.connection = "offline";
    await until(directory, () => service.disposed === 1);
    expect(directory.open(phone.serial).service(Service)).not.toBe(service);
  });
});

test("a network phone that has dropped is listed as offline, though adb tells no tracker", async (context) => {
  const { adb, port, close } = await startBehindRealAdb(context, {});
  onTestFinished(close);
  const device = await listenAsDevice(new VirtualPhone());
  const serial = `127.0.0.1:${device.port}`;
  await adb("connect", serial);
  const directory = await directoryOf([serverAt(port)]);
  const id = await directory.resolve(serial);
  await until(directory, () => directory.status(id).state === "online");
  await device.close();
  await expect.poll(() => serverAt(port).query("host:devices"), { timeout: 15_000 }).toContain(`${serial}\toffline`);
  await directory.ready();
  expect(directory.status(id).state).toBe("offline");
});
