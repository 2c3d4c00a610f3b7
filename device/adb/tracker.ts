import { type Clock, sleep } from "../../core/contract/clock.ts";
import { type Fault, isFault } from "../../core/contract/fault.ts";
import { readEndpoint } from "./address.ts";
import { backoffMs } from "./backoff.ts";
import type { Channel } from "./channel.ts";
import type { AdbServer } from "./server.ts";

/** adb's own word for each serial's state: `device`, `offline`, `unauthorized`, `recovery` and more. */
export type DeviceStates = ReadonlyMap<string, string>;

const FIRST_LISTING_MS = 5000;
const LONGEST_PAUSE_MS = 15_000;
// An IDE that ends the server is about to start its own. This many failures, some three seconds, leave it the port.
const FAILURES_BEFORE_RESTART = 5;

// adb 29 tells no tracker when an entry goes from "offline" to "unauthorized", so one is asked after for some 25 s.
const UNSETTLED = /^(offline|connecting|authorizing)$/;
const RECHECKS = 8;

/** Only a tab ends a serial, which may hold spaces. Lines without one are banners. */
export function parseDevices(text: string): DeviceStates {
  const rows = text.matchAll(/^([^\t\r\n]+)\t([^\r\n]+)/gm);
  return new Map(Array.from(rows, ([, serial = "", state = ""]) => [serial, state.trim()]));
}

/** Follows one server's device list on a single idle connection, and finds the server again when it dies. */
export class Tracker {
  readonly server: AdbServer;
  /** Why the server cannot be followed, while it cannot. */
  problem: Fault | undefined;
  readonly #clock: Clock;
  readonly #onList: (devices: DeviceStates) => void;
  readonly #closed = new AbortController();
  #attempt = Promise.withResolvers<void>();
  #pause: AbortController | undefined;
  #failures = 0;
  #devices: DeviceStates = new Map();
  #rechecks = new AbortController();

  constructor(server: AdbServer, clock: Clock, onList: (devices: DeviceStates) => void) {
    this.server = server;
    this.#clock = clock;
    this.#onList = onList;
    void this.#run();
  }

  /** Resolves once the list is current or `problem` says why not. A server that is down is tried again at once. */
  async ready(): Promise<void> {
    if (this.#pause && !this.#pause.signal.aborted) {
      this.#attempt = Promise.withResolvers();
      this.#pause.abort();
    }
    await this.#attempt.promise;
    // Nor does adb 29 tell of a network phone that has dropped, for as long as it tries to reach it again.
    if (this.#isUnsettled || this.#devices.keys().some((serial) => readEndpoint(serial)))
      await this.#recheck(this.#rechecks.signal);
  }

  close(): void {
    this.#closed.abort();
    this.#rechecks.abort();
    this.#pause?.abort();
    this.#attempt.resolve();
  }

  get #isUnsettled(): boolean {
    return [...this.#devices.values()].some((state) => UNSETTLED.test(state));
  }

  #publish(devices: DeviceStates): void {
    this.#rechecks.abort();
    this.#rechecks = new AbortController();
    this.#devices = devices;
    this.#keepRechecking(this.#rechecks.signal).catch(() => {});
    this.#onList(devices);
  }

  async #keepRechecking(signal: AbortSignal): Promise<void> {
    for (let count = 0; count < RECHECKS && this.#isUnsettled; count++) {
      await sleep(this.#clock, backoffMs(count, LONGEST_PAUSE_MS), signal);
      if (this.#isUnsettled) await this.#recheck(signal);
    }
  }

  /** `signal` is aborted by any newer listing, which this one must not overwrite. */
  async #recheck(signal: AbortSignal): Promise<void> {
    const listing = await this.server.query("host:devices").catch(() => undefined);
    if (listing === undefined || signal.aborted) return;
    this.#devices = parseDevices(listing);
    this.#onList(this.#devices);
  }

  async #run(): Promise<void> {
    let asked = true;
    while (!this.#closed.signal.aborted) {
      const problem = await this.#follow(asked || this.#failures >= FAILURES_BEFORE_RESTART).catch((error) =>
        this.server.explain(error),
      );
      if (this.#closed.signal.aborted) return;
      this.problem = problem;
      const pause = new AbortController();
      this.#pause = pause;
      this.#attempt.resolve();
      this.#publish(new Map());
      await sleep(this.#clock, backoffMs(this.#failures++, LONGEST_PAUSE_MS), pause.signal).catch(() => {});
      asked = pause.signal.aborted;
      if (!asked) this.#attempt = Promise.withResolvers();
      this.#pause = undefined;
    }
  }

  async #follow(mayStart: boolean): Promise<never> {
    const dial = (): Promise<Channel> =>
      this.server.dial({ signals: [this.#closed.signal], timeoutMs: FIRST_LISTING_MS });
    const channel = await dial().catch(async (error) => {
      if (!mayStart || !isFault(error, "offline")) throw error;
      await this.server.start();
      return dial();
    });
    try {
      // Another machine can vanish without closing the connection.
      channel.socket.setKeepAlive(true, LONGEST_PAUSE_MS);
      await channel.request("host:track-devices");
      for (;;) {
        const devices = parseDevices(await channel.readText());
        channel.liftDeadline();
        this.problem = undefined;
        this.#failures = 0;
        this.#publish(devices);
        this.#attempt.resolve();
      }
    } finally {
      channel.close();
    }
  }
}
