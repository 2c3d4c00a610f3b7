import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { TestContext } from "vitest";
import { type PhoneOptions, VirtualPhone } from "../../device/virtual/phone.ts";
import { listenAsDevice } from "../../device/virtual/wire/device.ts";
import { type Listener, listen } from "../../device/virtual/wire/listen.ts";
import { listenAsServer } from "../../device/virtual/wire/server.ts";
import { needProgram } from "./needs.ts";

type Phones = (PhoneOptions | VirtualPhone)[];

function makePhones(wanted: Phones) {
  const phones = (wanted.length > 0 ? wanted : [{}]).map((phone) =>
    phone instanceof VirtualPhone ? phone : new VirtualPhone(phone),
  );
  return { phones, phone: phones[0] as VirtualPhone };
}

/** Phones (one, unless told) behind the virtual adb server, on a free port. Call `close` at the end. */
export async function startVirtual(...wanted: Phones) {
  const { phones, phone } = makePhones(wanted);
  const server = await listenAsServer(phones);
  return { phone, phones, serial: phone.serial, server, port: server.port, close: server.close };
}

/** Runs the real adb client against the server on this port. */
export function adbClient(program: string, port: number, env: NodeJS.ProcessEnv = process.env) {
  return (...args: string[]) =>
    new Promise<{ stdout: string; bytes: Buffer; stderr: string; exitCode: number }>((resolve) => {
      // With -H, a client that finds no server fails instead of starting one.
      const all = ["-H", "127.0.0.1", "-P", String(port), ...args];
      execFile(program, all, { env, encoding: "buffer", maxBuffer: 1 << 28 }, (error, bytes, stderr) =>
        resolve({ stdout: String(bytes), bytes, stderr: String(stderr), exitCode: Number(error?.code ?? 0) }),
      ).stdin?.end();
    });
}

async function accepts(port: number) {
  const socket = connect(port, "127.0.0.1");
  const accepted = await once(socket, "connect").then(Boolean, () => false);
  socket.destroy();
  return accepted;
}

/** Phones joined by `adb connect` to a real adb server of their own, on a free port. Call `close` at the end. */
export async function startBehindRealAdb(context: Pick<TestContext, "skip">, ...wanted: Phones) {
  const program = needProgram(context, "adb");
  const { phones, phone } = makePhones(wanted);
  const home = await mkdtemp(join(tmpdir(), "antrean-adb-"));
  const devices: Listener[] = await Promise.all(phones.map((each) => listenAsDevice(each)));
  const { port, close: freePort } = await listen(0, async (socket) => void socket.destroy());
  await freePort();
  // adb 29 ignores ADB_EMU, and scans for emulators unless their port range is empty.
  const quiet = { ADB_MDNS: "0", ADB_EMU: "0", ADB_LOCAL_TRANSPORT_MAX_PORT: "0" };
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...quiet };
  const adb = adbClient(program, port, env);
  const serials = devices.map((device) => `127.0.0.1:${device.port}`);
  let server: ChildProcess;
  async function startServer() {
    server = spawn(program, ["-P", String(port), "nodaemon", "server"], { env, stdio: "ignore" });
    // The server gives no sign that it is ready, other than accepting.
    while (!(await accepts(port))) {
      if (server.exitCode !== null) throw new Error(`The adb server exited with ${server.exitCode}`);
      await sleep(10);
    }
    for (const serial of serials) await adb("connect", serial);
  }
  const killServer = async () => server.kill("SIGKILL") && once(server, "exit");
  await startServer();
  async function close() {
    await Promise.all([killServer(), ...devices.map((device) => device.close())]);
    await rm(home, { recursive: true, force: true });
  }
  return { phone, phones, serial: serials[0] as string, serials, port, env, adb, killServer, startServer, close };
}
