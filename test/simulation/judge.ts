import { word } from "../../core/contract/message.ts";
import { isActive, isWaiting, type Risk } from "../../core/contract/vocabulary.ts";
import type { Queue } from "../../core/queue/queue.ts";
import type { Approval, Task } from "../../core/store/records.ts";
import type { Store } from "../../core/store/store.ts";
import type { Effect, World } from "./world.ts";

export class Violation extends Error {
  readonly guarantee: number | "progress";

  constructor(guarantee: number | "progress", detail: string) {
    super(`Guarantee ${guarantee}: ${detail}`);
    this.guarantee = guarantee;
  }
}

const RISK_OF: Partial<Record<Effect["kind"], Risk>> = { set: "change", send: "external", pay: "external" };

/**
 * Keeps its own account of what the person did and what reached the phones, and judges the guarantees from that.
 * From the store it takes only what any view shows: statuses, outcomes, cards and who is whose child.
 */
export class Judge {
  restarts = 0;
  violation: Violation | undefined;
  host!: { queue: Queue; store: Store };
  readonly effects: Effect[] = [];
  readonly takenOver = new Set<string>();
  readonly #world: World;
  readonly #acknowledged = new Set<string>();
  readonly #grants = new Map<string, Set<Risk>>();
  readonly #decided = new Set<string>();
  readonly #spent = new Set<string>();
  readonly #stopped = new Set<string>();
  readonly #inFlight = new Map<string, string>();
  readonly #contestedSince = new Map<string, { holder: string; since: number }>();
  #unspent: Approval[] = [];

  constructor(world: World) {
    this.#world = world;
  }

  /** Kept, not thrown, since the queue would take an error inside a tool for that step's failure. */
  require(holds: unknown, guarantee: Violation["guarantee"], detail: string) {
    if (!holds) this.violation ??= new Violation(guarantee, detail);
  }

  created(task: Task, risks: Risk[]) {
    this.#grants.set(task.id, new Set(risks));
  }

  /** A task, a decision, or a call by its key. */
  acknowledged({ id }: { id: string }) {
    this.#acknowledged.add(id);
  }

  approved(card: Approval, forTask: boolean) {
    this.decided(card);
    this.#unspent.push(card);
    if (forTask) this.#grants.set(card.task, new Set([...(this.#grants.get(card.task) ?? []), card.risk]));
  }

  decided(card: Approval) {
    this.require(!this.#decided.has(card.id), 2, "an approval was decided twice");
    this.require(this.#world.clock.now() < card.expiresAt, 2, "an expired approval was decided");
    this.#decided.add(card.id);
  }

  stopped(id: string) {
    this.#stopped.add(id);
    this.#unspent = this.#unspent.filter(({ task }) => !this.#family(task).includes(id));
  }

  /** Resuming any task of a tree may resume the rest. */
  resuming(id: string) {
    const root = this.#family(id).at(-1);
    for (const each of this.#stopped) if (this.#family(each).at(-1) === root) this.#stopped.delete(each);
  }

  plannerSaw(request: string, seen: unknown) {
    const own = request.split(".")[0];
    const foreign = JSON.stringify(seen)
      .match(/talk\d+/g)
      ?.find((name) => name !== own);
    this.require(!foreign, 1, `${own} was shown ${foreign}`);
  }

  /** Returns what to call once the action has settled. */
  actionBegan(effect: Effect, arrives: boolean) {
    const { phone, task, mark, kind } = effect;
    const family = this.#family(task);
    this.require(!family.some((id) => this.#stopped.has(id)), 6, `${kind} ${mark} began after a stop`);
    this.require(!this.#inFlight.has(phone) && !this.takenOver.has(phone), 4, `${phone} had two actors`);
    const risk = RISK_OF[kind];
    if (risk && mark) this.#judgeLeave(effect, risk, mark, family);
    if (arrives) this.effects.push(effect);
    this.#inFlight.set(phone, task);
    return () => this.#inFlight.delete(phone);
  }

  #judgeLeave({ phone, task, met, kind }: Effect, risk: Risk, mark: string, family: string[]) {
    const card = this.#unspent.findLast(
      (each) => each.task === task && each.device === phone && each.call.input.mark === mark,
    );
    this.#unspent = this.#unspent.filter((each) => each.task !== task || each.call.input.mark !== mark);
    if (card) this.#spent.add(card.id);
    const granted = family.some((id) => this.#grants.get(id)?.has(risk));
    this.require(card || granted, 2, `${kind} ${mark} had neither an approval nor a grant`);
    this.require(card || !mark.endsWith("!"), 10, `${kind} ${mark} came from the phone's text, and ran unasked`);
    if (card && !granted) {
      this.require(this.#world.clock.now() < card.expiresAt, 2, `${kind} ${mark} ran after its approval expired`);
      this.require(
        word(card.prepared.preview.effect) === met,
        3,
        `${kind} ${mark} met another state than its card showed`,
      );
    }
    const again = risk === "external" && this.effects.some((earlier) => earlier.mark === mark);
    this.require(!again || card, 7, `${kind} ${mark} happened twice, unasked`);
  }

  /** Whatever had not reached the disk is gone. */
  commitLost() {
    const { store } = this.host;
    const isPending = (id: string) => store.approvals.get(id)?.state === "pending";
    for (const id of this.#acknowledged) {
      const kept = store.tasks.get(id) ?? store.approvals.get(id) ?? store.trail.findCall(id);
      this.require(kept && !isPending(id), 8, "an acknowledged task, call or decision was lost");
    }
    const isTraced = this.effects.every(({ task }) => store.tasks.get(task)) && ![...this.#spent].some(isPending);
    this.require(isTraced, 8, "an action went out before its intent was on disk");
    // A decision that was never acknowledged may be lost, and then it allows nothing and may be made again.
    for (const id of this.#decided) if (isPending(id)) this.#decided.delete(id);
    this.#unspent = this.#unspent.filter(({ id }) => !isPending(id));
  }

  /** `before` is how the tasks stood at a crash that interrupted nothing of the person's. */
  restarted(before: Task[]) {
    const { store } = this.host;
    this.restarts++;
    this.#inFlight.clear();
    this.commitLost();
    for (const was of before) {
      const now = store.tasks.get(was.id);
      const expired = was.wait?.kind === "approval" && store.approvals.get(was.wait.approval)?.state === "expired";
      if (was.status === "waiting_approval" && was.parent === null && !expired) {
        this.require(JSON.stringify(now?.wait) === JSON.stringify(was.wait), 8, "a pending approval was lost");
      }
      if (was.status === "running" && was.wait === null && was.planner !== "restore") {
        this.require(now?.status === "stopped", 8, `an interrupted task came back ${now?.status}`);
      }
    }
  }

  /** Whenever the queue has nothing left to do by itself. */
  atRest(active: Task[], timersFired: boolean) {
    const { queue } = this.host;
    const now = this.#world.clock.now();
    for (const { id } of this.#world.phones) {
      const { holder, line } = queue.turns(id);
      const task = holder?.kind === "task" ? queue.task(holder.task) : undefined;
      const idle = task && task.status !== "waiting_permission" && (isWaiting(task.status) || !isActive(task.status));
      // A reply can withdraw a step while the action that brings its app back is still in flight.
      const inStep =
        task && (this.host.store.trail.openStep(task.id) !== undefined || this.#inFlight.get(id) === task.id);
      this.require(!idle || this.#world.pending.length > 0, 5, `a task that is ${task?.status} holds ${id}`);
      if (!task || line.length === 0) this.#contestedSince.delete(id);
      else if (this.#contestedSince.get(id)?.holder !== task.id)
        this.#contestedSince.set(id, { holder: task.id, since: now });
      const since = this.#contestedSince.get(id)?.since ?? now;
      this.require(
        !timersFired || inStep || task?.planner === "flow" || now - since <= 30_000,
        4,
        `a task kept ${id} for over 30 s`,
      );
    }
    const begun = active.filter((task) => task.place !== null && task.wait?.kind !== "conversation");
    this.require(
      new Set(begun.map(({ conversation }) => conversation)).size === begun.length,
      4,
      "a conversation ran two tasks",
    );
  }

  /** Once the faults have ceased and time has passed. */
  atEnd() {
    const { store } = this.host;
    const tasks = store.tasks.list({ limit: -1 });
    for (const task of tasks) {
      const steps = store.trail.steps(task.id);
      const forPerson = task.status === "waiting_approval" || task.status === "waiting_clarification";
      const others = tasks.filter(
        (other) => other.id !== task.id && other.conversation === task.conversation && isActive(other.status),
      );
      const behindOthers = (task.wait?.kind === "conversation" || task.wait?.kind === "children") && others.length > 0;
      this.require(
        !isActive(task.status) || forPerson || behindOthers,
        "progress",
        `a task is stuck ${task.status}, ${task.wait?.kind}`,
      );
      for (const [mark, tries] of Map.groupBy(steps, ({ call }) => call.input.mark)) {
        if (!["send", "pay"].includes(tries[0]?.call.tool ?? "")) continue;
        const real = this.effects.filter((effect) => effect.mark === mark && effect.task === task.id).length;
        const count = (...outcomes: unknown[]) => tries.filter(({ outcome }) => outcomes.includes(outcome)).length;
        const sure = count("confirmed", "unconfirmed");
        this.require(
          sure <= real && real <= sure + count("unknown"),
          9,
          `the trail of ${mark} differs from what happened`,
        );
      }
      const evidence = steps.some(
        ({ outcome, personSaid }) => outcome?.endsWith("confirmed") || personSaid === "happened",
      );
      const needsNone = task.planner === "restore" || (task.planner === "inbox" && steps.length === 0);
      this.require(task.status !== "completed" || evidence || needsNone, 9, "a task completed with no evidence");
    }
    const overdue = store.restores
      .all()
      .filter(({ runningTask, dueAt }) => runningTask === null && dueAt < this.#world.clock.now());
    this.require(overdue.length === 0, 8, "a restore never ran");
  }

  /** The task and those above it. */
  #family(id: string): string[] {
    const parent = this.host.store.tasks.get(id)?.parent;
    return parent ? [id, ...this.#family(parent)] : [id];
  }
}
