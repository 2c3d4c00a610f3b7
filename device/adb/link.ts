import type { Duplex, Readable } from "node:stream";

/** A command line whose every value has been quoted. Only `command.ts` makes one. */
export interface Command {
  readonly line: string;
}

export interface ShellResult {
  stdout: string;
  stderr: string;
  exitCode: number;
}

export interface RequestOptions {
  /** The deadline for the whole request. A missed one is a `lost` fault. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** The most output to accept. */
  maxBytes?: number;
}

export interface SpawnOptions extends Pick<RequestOptions, "signal"> {
  /** For a program that holds its lines back unless it has a terminal. Lines then end in CRLF, and all are stdout. */
  terminal?: boolean;
}

export interface RunningCommand {
  stdout: Readable;
  stderr: Readable;
  /** The exit code. Rejects with a `lost` fault if the stream ends without one. */
  exited: Promise<number>;
  close(): void;
}

export interface TransferOptions {
  signal?: AbortSignal;
  onProgress?(bytes: number): void;
}

export interface FileStat {
  /** The type and the permissions, as in stat(2). */
  mode: number;
  bytes: number;
  modifiedMs: number;
}

/** What is at a path, and where that leads. Each is missing if there is nothing, or adb may not see it. */
export interface PathStat {
  own: FileStat | undefined;
  followed: FileStat | undefined;
}

/**
 * One phone over ADB. A request that could not be sent throws an `offline` fault (`permission` while debugging is
 * not authorised); one that was sent and got no whole reply throws `lost`.
 */
export interface AdbLink {
  readonly serial: string;
  shell(command: Command, options?: RequestOptions): Promise<ShellResult>;
  shellBytes(command: Command, options?: RequestOptions): Promise<Omit<ShellResult, "stdout"> & { stdout: Buffer }>;
  /** Starts a command that runs until it is closed. */
  spawn(command: Command, options?: SpawnOptions): Promise<RunningCommand>;
  /** Connects to an abstract socket on the phone. Throws a `not_found` fault if nothing listens there. */
  openSocket(name: string, options?: Pick<RequestOptions, "signal">): Promise<Duplex>;
  /** One round trip, which starts no program on the phone. */
  stat(paths: readonly string[]): Promise<PathStat[]>;
  push(source: Readable, path: string, options?: TransferOptions): Promise<void>;
  pull(path: string, options?: TransferOptions): Promise<Readable>;
}
