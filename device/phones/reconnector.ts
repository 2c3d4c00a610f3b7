import { sleep } from "../../core/contract/clock.ts";
import { backoffMs } from "../adb/backoff.ts";
import { requestConnect, requestDisconnect } from "../adb/wireless.ts";
import type { PhoneDirectory } from "./directory.ts";
import type { SavedAddress } from "./memory.ts";
import { type Route, routeName } from "./route.ts";

const LONGEST_PAUSE_MS = 60_000;
// adb retries a dropped entry itself, but one can also stay "offline" for good. After some 25 s it is made afresh.
const FAILURES_BEFORE_RESET = 7;

/** Brings back the saved addresses that have dropped. It does nothing while they are connected. */
export class Reconnector {
  readonly #directory: PhoneDirectory;
  readonly #loops = new Map<string, { stop: AbortController; done: Promise<void> }>();
  readonly #closed = new AbortController();
  readonly #unsubscribe: () => void;

  constructor(directory: PhoneDirectory) {
    this.#directory = directory;
    this.#unsubscribe = directory.onUpdate(() => this.#review());
    this.#review();
  }

  /** Keeps this address connected, in place of any earlier one of the same phone. */
  keep(saved: SavedAddress): void {
    const { memory } = this.#directory;
    const phone = memory.lastAt(nameOf(saved));
    const isReplaced = (other: SavedAddress): boolean =>
      nameOf(other) === nameOf(saved) ||
      (phone !== undefined && other.server === saved.server && memory.lastAt(nameOf(other)) === phone);
    memory.addresses = [...memory.addresses.filter((other) => !isReplaced(other)), saved];
    this.#review();
  }

  /** Resolves once no attempt is under way that could bring one of them back. */
  async drop(addresses: readonly SavedAddress[]): Promise<void> {
    const { memory } = this.#directory;
    memory.addresses = memory.addresses.filter((saved) => !addresses.includes(saved));
    const attempts = addresses.map((saved) => this.#loops.get(nameOf(saved))?.done);
    this.#review();
    await Promise.all(attempts);
  }

  close(): void {
    this.#unsubscribe();
    this.#closed.abort();
    for (const { stop } of this.#loops.values()) stop.abort();
  }

  #routeOf(saved: SavedAddress): Route | undefined {
    return this.#directory.routes.find((route) => route.name === nameOf(saved));
  }

  #review(): void {
    const up = this.#directory.servers().flatMap(({ name, problem }) => (problem ? [] : name));
    const dropped = this.#directory.memory.addresses.filter(
      (saved) => up.includes(saved.server) && (this.#routeOf(saved)?.adbState ?? "offline") === "offline",
    );
    for (const [name, { stop }] of this.#loops) {
      if (dropped.some((saved) => nameOf(saved) === name)) continue;
      stop.abort();
      this.#loops.delete(name);
    }
    for (const saved of dropped) {
      if (this.#loops.has(nameOf(saved))) continue;
      const stop = new AbortController();
      this.#loops.set(nameOf(saved), { stop, done: this.#retry(saved, stop.signal).catch(() => {}) });
    }
  }

  async #retry(saved: SavedAddress, signal: AbortSignal): Promise<never> {
    for (let failures = 0; ; failures++) {
      await sleep(this.#directory.clock, backoffMs(failures, LONGEST_PAUSE_MS), signal);
      if (this.#routeOf(saved) && failures < FAILURES_BEFORE_RESET) continue;
      // Its failure shows as the phone staying offline.
      await this.#attempt(saved, signal).catch(() => {});
    }
  }

  async #attempt(saved: SavedAddress, signal: AbortSignal): Promise<void> {
    const server = await this.#directory.server(saved.server);
    signal.throwIfAborted();
    if (this.#routeOf(saved)) await requestDisconnect(server, saved.address);
    await requestConnect(server, saved.address, this.#closed.signal);
  }
}

export function nameOf({ server, address }: SavedAddress): string {
  return routeName(server, address);
}
