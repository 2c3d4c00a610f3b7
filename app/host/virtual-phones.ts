import { Fault } from "../../core/contract/fault.ts";
import { hostWords } from "../../core/wording/host.ts";
import { AdbServer } from "../../device/adb/server.ts";
import type { PhoneDirectory } from "../../device/phones/directory.ts";
import type { VirtualPhone } from "../../device/virtual/phone.ts";
import type { VirtualServer } from "../../device/virtual/wire/server.ts";

export const VIRTUAL_SERVER = "virtual";
const MOST_PHONES = 8;
const APPEAR_MS = 10_000;

/** Virtual phones inside the host. They sit behind an adb server of their own, and are reached like any other. */
export class VirtualPhones {
  readonly phones: VirtualPhone[] = [];
  readonly #directory: PhoneDirectory;
  #server: Promise<VirtualServer> | undefined;

  constructor(directory: PhoneDirectory) {
    this.#directory = directory;
  }

  /** Gives the new phone's id. Ids are the same on every run, so that a task still finds its phone after a restart. */
  async add(): Promise<string> {
    const directory = this.#directory;
    const { VirtualPhone } = await import("../../device/virtual/phone.ts");
    this.#server ??= this.#listen();
    const server = await this.#server;
    if (this.phones.length >= MOST_PHONES) throw new Fault("refused", hostWords.tooManyVirtual({ count: MOST_PHONES }));
    const phone = new VirtualPhone({ serial: `VIRTUAL-DEMO-${this.phones.length + 1}` });
    this.phones.push(phone);
    server.plug(phone);
    await directory.until(() => directory.status(phone.serial).state === "online", { timeoutMs: APPEAR_MS });
    return directory.resolve(phone.serial);
  }

  async close(): Promise<void> {
    await (await this.#server)?.close();
  }

  async #listen(): Promise<VirtualServer> {
    const { listenAsServer } = await import("../../device/virtual/wire/server.ts");
    const server = await listenAsServer([]);
    this.#directory.addServer(
      new AdbServer({ name: VIRTUAL_SERVER, address: { host: "127.0.0.1", port: server.port } }),
    );
    return server;
  }
}
