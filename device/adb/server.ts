import type { Client } from "@devicefarmer/adbkit";
import { Fault } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";
import { formatAddress, listenArguments, type ServerAddress, serverAddress } from "./address.ts";
import { Channel, type Limits, refusalText } from "./channel.ts";
import { findPrograms, type ProgramSearch, runProgram } from "./program.ts";

const words = defineMessages("adbServer", {
  unreachable: {
    en: "No adb server answers at {address}. Check that it runs and can be reached.",
    id: "Tidak ada server adb yang menjawab di {address}. Pastikan server itu berjalan dan dapat dijangkau.",
  },
  noAnswer: {
    en: "What listens at {address} did not answer as an adb server does. Check the port, or run `adb kill-server`.",
    id: "Program di {address} tidak menjawab seperti server adb. Periksa portnya, atau jalankan `adb kill-server`.",
  },
  refused: { en: "adb refused: {detail}", id: "adb menolak: {detail}" },
  tooOld: {
    en: "This adb is too old to pair or discover phones. Install SDK Platform-Tools 30 or later (on Debian 12, adb from bookworm-backports), then run `adb kill-server`.",
    id: "adb ini terlalu lama untuk menyambungkan atau menemukan ponsel. Pasang SDK Platform-Tools 30 atau lebih baru (di Debian 12, adb dari bookworm-backports), lalu jalankan `adb kill-server`.",
  },
});

/** The name of the person's own server. */
export const LOCAL_SERVER = "local";

export interface ServerOptions {
  /** Stays the same over restarts, even if the address does not. */
  name: string;
  address: ServerAddress;
  /** Where to look for `adb`. Without it, the server is never started from here. */
  program?: ProgramSearch;
}

const QUERY_LIMITS: Limits = { timeoutMs: 5000 };

export class AdbServer {
  readonly name: string;
  readonly address: ServerAddress;
  readonly program: ProgramSearch | undefined;
  #starting: Promise<unknown> | undefined;

  constructor({ name, address, program }: ServerOptions) {
    this.name = name;
    this.address = address;
    this.program = listenArguments(address) && program;
  }

  /** The server that `adb` itself would use, started when need be with the adb at `path` or in the usual places. */
  static local(env: NodeJS.ProcessEnv, path?: string): AdbServer {
    return new AdbServer({ name: LOCAL_SERVER, address: serverAddress(env), program: { env, path } });
  }

  /** Throws an `offline` fault if nothing listens. */
  async dial(limits: Limits): Promise<Channel> {
    const channel = new Channel(limits);
    try {
      await channel.connect(this.address);
      return channel;
    } catch (cause) {
      channel.close();
      channel.throwIfCancelled();
      throw new Fault("offline", words.unreachable({ address: formatAddress(this.address) }), { cause });
    }
  }

  /** Starts the server, where this computer can. Only for when none answers: adb ends one of another version. */
  async start(): Promise<void> {
    const listen = listenArguments(this.address);
    if (!this.program || !listen) return;
    this.#starting ??= runProgram(findPrograms(this.program)[0], [...listen, "start-server"], this.program.env).finally(
      () => {
        this.#starting = undefined;
      },
    );
    await this.#starting;
  }

  /** One request to the server itself, and its text reply. */
  async query(service: string, limits = QUERY_LIMITS): Promise<string> {
    const channel = await this.dial(limits);
    return this.#finish(
      channel,
      channel.request(service).then(() => channel.readText()),
    );
  }

  /** One of adbkit's own requests, with the same limits and faults. */
  async call<Result>(request: (client: Client) => Promise<Result>, limits: Limits): Promise<Result> {
    const channel = new Channel(limits);
    return this.#finish(channel, request(channel.client(this.address)));
  }

  async protocol(): Promise<number> {
    return Number.parseInt(await this.query("host:version"), 16);
  }

  explain(cause: unknown): Fault {
    if (cause instanceof Fault) return cause;
    const detail = refusalText(cause);
    if (detail === undefined) {
      return new Fault("lost", words.noAnswer({ address: formatAddress(this.address) }), { cause });
    }
    if (detail.startsWith("unknown host service")) return new Fault("unsupported", words.tooOld(), { cause });
    return new Fault("failed", words.refused({ detail }), { cause });
  }

  async #finish<Result>(channel: Channel, reply: Promise<Result>): Promise<Result> {
    try {
      return await reply;
    } catch (error) {
      channel.throwIfCancelled();
      throw this.explain(error);
    } finally {
      channel.close();
    }
  }
}
