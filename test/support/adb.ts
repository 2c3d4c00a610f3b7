import { onTestFinished, type TestContext } from "vitest";
import { AdbServer, LOCAL_SERVER } from "../../device/adb/server.ts";
import { PhoneDirectory } from "../../device/phones/directory.ts";
import type { PhoneOptions, VirtualPhone } from "../../device/virtual/phone.ts";
import { startBehindRealAdb, startVirtual } from "./virtual.ts";

/** The adb server on this loopback port. It is never started from here. */
export function serverAt(port: number, name = LOCAL_SERVER) {
  return new AdbServer({ name, address: { host: "127.0.0.1", port } });
}

/** A directory that has listed these servers' phones, and is closed when the running test ends. */
export async function directoryOf(
  servers: AdbServer[],
  options: Omit<NonNullable<ConstructorParameters<typeof PhoneDirectory>[0]>, "servers"> = {},
) {
  const directory = new PhoneDirectory({ ...options, servers });
  onTestFinished(() => directory.close());
  await directory.ready();
  return directory;
}

/** Resolves once the condition holds. It is tried now and after each change in the directory. */
export function until(directory: PhoneDirectory, condition: () => unknown) {
  return directory.until(condition, { timeoutMs: 15_000 }).then((met) => {
    if (!met) throw new Error(`Still false: ${condition}\n${JSON.stringify(directory.list())}`);
  });
}

async function reach<Bench extends Omit<Awaited<ReturnType<typeof startVirtual>>, "server">>(bench: Bench) {
  const directory = new PhoneDirectory({ servers: [serverAt(bench.port)] });
  const id = await directory.resolve(bench.serial);
  async function close() {
    directory.close();
    await bench.close();
  }
  return { ...bench, virtual: bench.phone, phone: directory.open(id), id, directory, close };
}

/** The `phone` that tools get, for a `virtual` phone behind the virtual adb server. Call `close` at the end. */
export async function connectVirtual(wanted: PhoneOptions | VirtualPhone = {}) {
  return reach(await startVirtual(wanted));
}

/** The same, through a real adb server. */
export async function connectBehindRealAdb(
  context: Pick<TestContext, "skip">,
  wanted: PhoneOptions | VirtualPhone = {},
) {
  return reach(await startBehindRealAdb(context, wanted));
}

/** A store that keeps only what JSON does. */
export function memoryStore() {
  let json = "null";
  const save = (value: unknown) => {
    json = JSON.stringify(value);
  };
  return { load: () => JSON.parse(json), save };
}
