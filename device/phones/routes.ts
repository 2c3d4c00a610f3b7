import { type Clock, sleep } from "../../core/contract/clock.ts";
import { Fault, isFault, reasonOf } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";
import { backoffMs } from "../adb/backoff.ts";
import type { AdbServer } from "../adb/server.ts";
import { type DeviceStates, Tracker } from "../adb/tracker.ts";
import { identify } from "./identity.ts";
import type { PhoneMemory } from "./memory.ts";
import { Route, recognise } from "./route.ts";

const words = defineMessages("routes", {
  nameTaken: { en: "There is already an adb server named {name}.", id: "Sudah ada server adb bernama {name}." },
  tooOld: {
    en: "The phone {serial} runs an Android too old to report exit codes. Antrean needs Android 8 or later.",
    id: "Android di ponsel {serial} terlalu lama untuk melaporkan kode keluar. Antrean memerlukan Android 8 atau lebih baru.",
  },
});

const LONGEST_PAUSE_MS = 10_000;

/** Every entry of every server, each traced to its phone as soon as it can be read. */
export class Routes {
  readonly trackers = new Map<string, Tracker>();
  all: readonly Route[] = [];
  readonly #memory: PhoneMemory;
  readonly #clock: Clock;
  readonly #onChange: () => void;
  // One at a time, or two routes that appear together would each make a new phone.
  #recognising: Promise<unknown> = Promise.resolve();

  constructor(memory: PhoneMemory, clock: Clock, onChange: () => void) {
    this.#memory = memory;
    this.#clock = clock;
    this.#onChange = onChange;
  }

  add(server: AdbServer): void {
    if (this.trackers.has(server.name)) throw new Fault("refused", words.nameTaken({ name: server.name }));
    this.trackers.set(server.name, new Tracker(server, this.#clock, (devices) => this.#update(server, devices)));
  }

  remove(name: string): void {
    const tracker = this.trackers.get(name);
    if (!tracker) return;
    tracker.close();
    this.trackers.delete(name);
    this.#update(tracker.server, new Map());
  }

  async ready(): Promise<void> {
    await Promise.all(Array.from(this.trackers.values(), (tracker) => tracker.ready()));
    await Promise.all(this.all.map((route) => route.asked));
  }

  #update(server: AdbServer, devices: DeviceStates): void {
    const before = this.all.filter((route) => route.server === server);
    const gone = before.filter((route) => devices.get(route.serial) !== route.adbState);
    const added = [...devices]
      .filter(([serial, state]) => !before.some((route) => route.serial === serial && route.adbState === state))
      .map(([serial, state]) => new Route(server, serial, state));
    this.all = [...this.all.filter((route) => !gone.includes(route)), ...added];
    for (const route of gone) route.gone.abort();
    for (const route of added) if (route.adbState === "device") route.asked = this.#identify(route, 0);
    this.#onChange();
  }

  async #identify(route: Route, failures: number): Promise<void> {
    const { signal } = route.gone;
    try {
      const identity = await identify(route.link());
      const recognised = this.#recognising.then(async () => {
        const known = await recognise(route, identity, this.#memory, this.all);
        signal.throwIfAborted();
        route.reached = { phone: this.#memory.record(route.name, identity, known), bootId: identity.bootId };
      });
      this.#recognising = recognised.catch(() => {});
      await recognised;
    } catch (error) {
      if (signal.aborted) return;
      route.unidentified = await explain(route, error);
      if (route.unidentified.code !== "unsupported") {
        sleep(this.#clock, backoffMs(failures, LONGEST_PAUSE_MS), signal).then(
          () => this.#identify(route, failures + 1),
          () => {},
        );
      }
    }
    if (!signal.aborted) this.#onChange();
  }
}

async function explain({ server, serial }: Route, error: unknown): Promise<Fault> {
  if (isFault(error, "permission", "unsupported", "offline")) return error;
  const features = await server.query(`host-serial:${serial}:features`).catch(() => undefined);
  if (features?.includes("shell_v2") === false) return new Fault("unsupported", words.tooOld({ serial }));
  return new Fault("offline", reasonOf(error), { cause: error });
}
