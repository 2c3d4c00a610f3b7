import { type Duplex, Readable } from "node:stream";
import { Fault } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";
import { type Channel, refusalText } from "./channel.ts";
import { interruption, unreachable } from "./faults.ts";
import type {
  AdbLink,
  Command,
  PathStat,
  RequestOptions,
  RunningCommand,
  ShellResult,
  SpawnOptions,
  TransferOptions,
} from "./link.ts";
import type { AdbServer } from "./server.ts";
import { readShellStream } from "./shell-stream.ts";
import { checkPath, receiveFile, sendFile, statPaths } from "./sync.ts";

const words = defineMessages("serverLink", {
  tooMuch: {
    en: "The phone's reply is longer than the limit of {limit} bytes. Ask for less at once.",
    id: "Balasan ponsel melebihi batas {limit} bita. Minta lebih sedikit sekaligus.",
  },
  noListener: { en: "Nothing on the phone listens at {name}.", id: "Tidak ada yang mendengarkan {name} di ponsel." },
});

const DEFAULT_TIMEOUT_MS = 30_000;
const DEFAULT_MAX_BYTES = 64 * 1024 * 1024;
const TRANSFER_SILENCE_MS = 120_000;

export interface Target {
  server: AdbServer;
  serial: string;
}

/** An `AdbLink` through an adb server. Each request has its own connection, and names its phone. */
export class ServerLink implements AdbLink {
  readonly #locate: () => Target;
  readonly #signal: AbortSignal | undefined;

  /** `locate` is asked at each request, so that a phone with two routes survives the loss of one. */
  constructor(locate: () => Target, signal?: AbortSignal) {
    this.#locate = locate;
    this.#signal = signal;
  }

  get serial(): string {
    return this.#locate().serial;
  }

  async shell(command: Command, options?: RequestOptions): Promise<ShellResult> {
    const result = await this.shellBytes(command, options);
    return { ...result, stdout: result.stdout.toString() };
  }

  async shellBytes(command: Command, options: RequestOptions = {}): ReturnType<AdbLink["shellBytes"]> {
    const { maxBytes: limit = DEFAULT_MAX_BYTES } = options;
    const { channel, serial } = await this.#open(`shell,v2,raw:${command.line}`, options);
    const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
    let bytes = 0;
    const exitCode = await readShellStream(channel, (stream, data) => {
      bytes += data.length;
      if (bytes > limit) channel.close();
      else output[stream].push(data);
    });
    if (bytes > limit) throw new Fault("failed", words.tooMuch({ limit }));
    if (exitCode === undefined) throw interruption(channel, serial);
    return { stdout: Buffer.concat(output.stdout), stderr: Buffer.concat(output.stderr).toString(), exitCode };
  }

  async spawn(command: Command, options: SpawnOptions = {}): Promise<RunningCommand> {
    const { channel, serial } = await this.#open(
      `shell,v2,${options.terminal ? "pty" : "raw"}:${command.line}`,
      options,
    );
    channel.liftDeadline();
    const read = (): void => void channel.socket.resume();
    const output = { stdout: new Readable({ read }), stderr: new Readable({ read }) };
    const exited = readShellStream(channel, (stream, data) => {
      if (!output[stream].push(data)) channel.socket.pause();
    }).then((exitCode) => {
      output.stdout.push(null);
      output.stderr.push(null);
      if (exitCode === undefined) throw interruption(channel, serial);
      return exitCode;
    });
    // Whoever closes a command need not wait for it.
    exited.catch(() => {});
    return { ...output, exited, close: channel.close };
  }

  async openSocket(name: string, options: Pick<RequestOptions, "signal"> = {}): Promise<Duplex> {
    const { channel } = await this.#open(`localabstract:${name}`, options, (serial, refusal) =>
      refusal === "closed" ? new Fault("not_found", words.noListener({ name })) : unreachable(serial, refusal),
    );
    channel.liftDeadline();
    return channel.socket;
  }

  async stat(paths: readonly string[]): Promise<PathStat[]> {
    paths.forEach(checkPath);
    const { channel, serial } = await this.#open("sync:", {}, unreachable);
    return statPaths(channel, paths)
      .catch((error) => Promise.reject(interruption(channel, serial, error)))
      .finally(channel.close);
  }

  async push(source: Readable, path: string, options: TransferOptions = {}): Promise<void> {
    // A source that fails while the phone is being reached reports it when it is read.
    source.on("error", () => {});
    try {
      const { channel, serial } = await this.#openSync(path, options);
      await sendFile(channel, source, path, options)
        .catch((error) => Promise.reject(interruption(channel, serial, error)))
        .finally(channel.close);
    } finally {
      source.destroy();
    }
  }

  async pull(path: string, options: TransferOptions = {}): Promise<Readable> {
    const { channel, serial } = await this.#openSync(path, options);
    const blocks = receiveFile(channel, path, options);
    const next = (): Promise<IteratorResult<Buffer>> =>
      blocks.next().catch((error) => {
        channel.close();
        throw interruption(channel, serial, error);
      });
    // A missing file is known before the caller has made a place for it.
    const first = await next();
    const all = async function* (): AsyncGenerator<Buffer> {
      for (let block = first; !block.done; block = await next()) yield block.value;
    };
    return Readable.from(all(), { objectMode: false }).once("close", channel.close);
  }

  /** Asks adbd itself for something, such as `tcpip:5555`, and gives its reply. */
  async ask(service: string): Promise<string> {
    const { channel, serial } = await this.#open(service, {});
    try {
      return Buffer.concat(await channel.socket.toArray()).toString();
    } catch (error) {
      throw interruption(channel, serial, error);
    } finally {
      channel.close();
    }
  }

  #openSync(path: string, { signal }: TransferOptions): Promise<{ channel: Channel; serial: string }> {
    checkPath(path);
    return this.#open("sync:", { signal, timeoutMs: TRANSFER_SILENCE_MS }, unreachable);
  }

  /** `unopened` is for a service that does nothing by merely being opened, so that a failure there loses nothing. */
  async #open(
    service: string,
    { signal, timeoutMs = DEFAULT_TIMEOUT_MS }: RequestOptions,
    unopened?: (serial: string, refusal?: string) => Fault,
  ): Promise<{ channel: Channel; serial: string }> {
    const { server, serial } = this.#locate();
    const channel = await server.dial({ signals: [this.#signal, signal], timeoutMs });
    let sent = false;
    try {
      await channel.request(`host:transport:${serial}`);
      sent = true;
      await channel.request(service);
      return { channel, serial };
    } catch (error) {
      channel.close();
      channel.throwIfCancelled();
      const refusal = refusalText(error);
      if (!sent || refusal?.startsWith("device ")) throw unreachable(serial, refusal);
      // adb also says "closed" when the phone drops after the request has gone out to it.
      throw unopened?.(serial, refusal) ?? interruption(channel, serial, error);
    }
  }
}
