import type { Clock } from "../contract/clock.ts";
import { YIELD_AFTER_MS } from "./limits.ts";

interface Claim {
  task: string;
  /** It does not yield to those behind it. */
  keeps: boolean;
}

interface Lease extends Claim {
  /** A step is under way, so the turn cannot end now. */
  busy: boolean;
  mustYield: boolean;
  hasScreen: boolean;
  cancelYield?: () => void;
  cancelIdle?: () => void;
}

interface Lane {
  lease?: Lease;
  line: (Claim & { answer(granted: boolean): void })[];
  /** A person holds the phone, or will as soon as the lease ends. */
  person?: PromiseWithResolvers<void>;
}

export interface TurnState {
  holder: { kind: "task"; task: string } | { kind: "person" } | null;
  line: string[];
}

export interface TurnHooks {
  screenFreed(phone: string): void;
  changed(phone: string): void;
}

/** Who may act on each phone: one at a time, first come first served, and a person before any task. */
export class Turns {
  readonly #clock: Clock;
  readonly #hooks: TurnHooks;
  readonly #lanes = new Map<string, Lane>();

  constructor(clock: Clock, hooks: TurnHooks) {
    this.#clock = clock;
    this.#hooks = hooks;
  }

  state(phone: string): TurnState {
    const { lease, person, line } = this.#lane(phone);
    const holder: TurnState["holder"] = lease ? { kind: "task", task: lease.task } : person ? { kind: "person" } : null;
    return { holder, line: line.map(({ task }) => task) };
  }

  isTakenOver(phone: string): boolean {
    return this.#lane(phone).person !== undefined;
  }

  /** Begins a step at once, if the phone is free or the task already holds it. */
  tryBeginStep(phone: string, claim: Claim): boolean {
    const lane = this.#lane(phone);
    if (lane.person || (lane.lease && lane.lease.task !== claim.task)) return false;
    if (!lane.lease) this.#grant(phone, claim);
    else {
      lane.lease.busy = true;
      lane.lease.cancelIdle?.();
    }
    return true;
  }

  /** Joins the line. False if the wait was ended by the signal or by a person's takeover. */
  awaitStep(phone: string, claim: Claim, signal: AbortSignal): Promise<boolean> {
    if (signal.aborted || this.isTakenOver(phone)) return Promise.resolve(false);
    if (this.tryBeginStep(phone, claim)) return Promise.resolve(true);
    const lane = this.#lane(phone);
    return new Promise((resolve) => {
      const leave = (): void => {
        lane.line.splice(lane.line.indexOf(waiter), 1);
        resolve(false);
        this.#lineChanged(phone);
      };
      const waiter = {
        ...claim,
        answer(granted: boolean): void {
          signal.removeEventListener("abort", leave);
          resolve(granted);
        },
      };
      signal.addEventListener("abort", leave, { once: true });
      lane.line.push(waiter);
      this.#lineChanged(phone);
    });
  }

  /** The turn outlasts a step only for a task that works on the screen, or keeps its turn. */
  endStep(phone: string, task: string): void {
    const lease = this.#leaseOf(phone, task);
    if (!lease) return;
    lease.busy = false;
    if (lease.mustYield || !(lease.hasScreen || lease.keeps)) this.release(phone, task);
  }

  /** Ends the task's turn, once its step in flight has settled. */
  release(phone: string, task: string): void {
    const lease = this.#leaseOf(phone, task);
    if (!lease) return;
    lease.mustYield = true;
    if (lease.busy) return;
    const lane = this.#lane(phone);
    lease.cancelYield?.();
    lease.cancelIdle?.();
    lane.lease = undefined;
    if (lease.hasScreen) this.#hooks.screenFreed(phone);
    lane.person?.resolve();
    const next = lane.line.shift();
    if (next) {
      this.#grant(phone, next);
      next.answer(true);
    } else this.#hooks.changed(phone);
  }

  /** Ends the turn at that time, unless the task begins another step first. */
  releaseAt(phone: string, task: string, time: number): void {
    const lease = this.#leaseOf(phone, task);
    if (!lease) return;
    lease.cancelIdle?.();
    lease.cancelIdle = this.#clock.at(time, () => this.release(phone, task));
  }

  /** Marks the holder as working on the screen. False if it already was. */
  claimScreen(phone: string): boolean {
    const { lease } = this.#lane(phone);
    if (!lease || lease.hasScreen) return false;
    lease.hasScreen = true;
    return true;
  }

  /** Resolves once the action in flight has settled and the person has the phone. */
  takeOver(phone: string): Promise<void> {
    const lane = this.#lane(phone);
    lane.person ??= Promise.withResolvers();
    for (const waiter of lane.line.splice(0)) waiter.answer(false);
    if (lane.lease) this.release(phone, lane.lease.task);
    else lane.person.resolve();
    this.#hooks.changed(phone);
    return lane.person.promise;
  }

  handBack(phone: string): void {
    const lane = this.#lane(phone);
    lane.person?.resolve();
    lane.person = undefined;
    this.#hooks.changed(phone);
  }

  /** Ends one task's turn on whichever phone it has, or everyone's. */
  releaseEverywhere(task?: string): void {
    for (const [phone, { lease }] of this.#lanes) if (lease) this.release(phone, task ?? lease.task);
  }

  #grant(phone: string, { task, keeps }: Claim): void {
    this.#lane(phone).lease = { task, keeps, busy: true, mustYield: false, hasScreen: false };
    this.#lineChanged(phone);
  }

  #lineChanged(phone: string): void {
    const { lease, line } = this.#lane(phone);
    if (lease && line.length === 0) {
      lease.cancelYield?.();
      lease.cancelYield = undefined;
    } else if (lease && !lease.keeps) {
      lease.cancelYield ??= this.#clock.at(this.#clock.now() + YIELD_AFTER_MS, () => this.release(phone, lease.task));
    }
    this.#hooks.changed(phone);
  }

  #leaseOf(phone: string, task: string): Lease | undefined {
    const { lease } = this.#lane(phone);
    return lease?.task === task ? lease : undefined;
  }

  #lane(phone: string): Lane {
    let lane = this.#lanes.get(phone);
    if (!lane) {
      lane = { line: [] };
      this.#lanes.set(phone, lane);
    }
    return lane;
  }
}
