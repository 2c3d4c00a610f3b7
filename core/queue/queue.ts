import { Fault } from "../contract/fault.ts";
import type { Message } from "../contract/message.ts";
import type { ToolCall } from "../contract/tool.ts";
import { hasEnded, isActive, type PlannerKind, STATUSES } from "../contract/vocabulary.ts";
import type { Conversation, Restore, Task } from "../store/records.ts";
import { endWords, refusalWords } from "../wording/queue.ts";
import { Alarm } from "./alarm.ts";
import { type ApprovalScope, approve, deny } from "./approvals.ts";
import { resolveCall } from "./calls.ts";
import { createTask, findConversation, type TaskRequest } from "./create.ts";
import { meetDeadlines } from "./deadlines.ts";
import { deleteConversations } from "./deletion.ts";
import { drive } from "./drive.ts";
import { requestStop } from "./endings.ts";
import { LONGEST_RETRY_MS, MAX_UNANSWERED_CALLS } from "./limits.ts";
import { lineOf } from "./line.ts";
import { phoneChanged, retryNow } from "./phone-waits.ts";
import { recover, stopInterrupted } from "./recovery.ts";
import { assertLive, reply } from "./replies.ts";
import { isAtRest, type Patience, whenTask } from "./rest.ts";
import { restorePlanner, startRestore } from "./restores.ts";
import { resumeTask } from "./resume.ts";
import { Runs } from "./runs.ts";
import { type QueueOptions, type Runtime, taskOf, update } from "./runtime.ts";
import { wake } from "./status.ts";
import { type TurnState, Turns } from "./turns.ts";

const STOPPABLE = STATUSES.filter((status) => isActive(status) && status !== "stopping");

/**
 * The only way in which task state changes. A method that returns has committed, and one that throws a `Fault` has
 * changed nothing. It does not know who is calling: the host lets only the person approve.
 */
export class Queue {
  readonly #runtime: Runtime;
  readonly #unsubscribe: () => void;
  /** Rings after news of a phone could not be stored, since it does not come twice. */
  readonly #missedNews: Alarm;

  /** Recovers whatever an earlier host left in the store. */
  constructor(options: QueueOptions) {
    const { clock, phones } = options;
    const runtime: Runtime = {
      ...options,
      planners: { ...options.planners, restore: restorePlanner },
      turns: new Turns(clock, {
        screenFreed: (device) => phones.releaseScreen(device),
        changed: (device) => options.onLive?.({ topic: "turns", device }),
      }),
      runs: new Runs((run, finish) => drive(runtime, run, finish)),
      alarm: new Alarm(clock, () => meetDeadlines(runtime)),
      deleting: new Set(),
      closing: false,
    };
    this.#runtime = runtime;
    options.store.onLost((error) => {
      options.onError(error);
      for (const id of runtime.runs.interruptAll()) {
        runtime.turns.releaseEverywhere(id);
        for (const planner of Object.values(runtime.planners)) planner.forget?.(id);
      }
    });
    recover(runtime);
    this.#missedNews = new Alarm(clock, () => this.#phoneChanged());
    this.#unsubscribe = phones.onChange((device) => this.#phoneChanged(device));
  }

  create(request: TaskRequest): Task {
    return this.#commit(() => createTask(this.#runtime, request));
  }

  task(id: string): Task {
    return taskOf(this.#runtime, id);
  }

  /** Whether it is a follow-up in words that has not begun. */
  isEditable({ id, wait }: Task): boolean {
    const { tasks, trail } = this.#runtime.store;
    return wait?.kind === "conversation" && tasks.input(id) === undefined && trail.entries(id).length === 0;
  }

  edit(id: string, request: string, planner: PlannerKind): Task {
    return this.#change(id, (task) => {
      if (!this.isEditable(task)) throw new Fault("refused", refusalWords.started({ id }));
      this.#runtime.store.tasks.reword({ ...task, request, planner });
    });
  }

  approve(approval: string, scope: ApprovalScope = "once"): Task {
    return this.#commit(() => approve(this.#runtime, approval, scope));
  }

  deny(approval: string, note?: string): Task {
    return this.#commit(() => deny(this.#runtime, approval, note));
  }

  reply(id: string, text: string): Task {
    return this.#change(id, (task) => reply(this.#runtime, task, text));
  }

  /** Returns at once, `stopping` if something is still in flight. */
  stop(id: string, cause: Message = endWords.byPerson()): Task {
    return this.#change(id, (task) => requestStop(this.#runtime, assertUnended(task), cause));
  }

  /** Stops every task but the restores, which only put back what was changed. */
  stopAll(): Task[] {
    const runtime = this.#runtime;
    return this.#commit(() => {
      const roots = runtime.store.tasks.withStatus(...STOPPABLE).filter(({ place }) => place !== null);
      for (const { id } of roots.reverse()) requestStop(runtime, taskOf(runtime, id), endWords.byPerson());
      return roots.map(({ id }) => taskOf(runtime, id));
    });
  }

  resume(id: string): Task {
    return this.#change(id, (task) => resumeTask(this.#runtime, task));
  }

  /** Gives a task up. Withdrawing a follow-up that has not begun leaves the later ones in line. */
  close(id: string, cause: Message = endWords.closed()): Task {
    return this.#change(id, (task) => {
      const keepFollowUps = task.wait?.kind === "conversation" || task.wait?.kind === "listen";
      requestStop(this.#runtime, assertUnended(task), cause, { close: true, keepFollowUps });
    });
  }

  /** Has a task that waits for its phone look again now. */
  retry(id: string): Task {
    return this.#change(id, (task) => retryNow(this.#runtime, task));
  }

  /** Adds a call to an open task, unless any task has had one with that key. With no call, lets the task finish. */
  submit(id: string, call?: ToolCall & { key: string }): Task {
    const { store, clock, catalogue } = this.#runtime;
    return this.#change(id, (task) => {
      if (task.planner !== "inbox") throw new Fault("refused", refusalWords.notOpen({ id }));
      if (call && store.trail.findCall(call.key)) return;
      assertLive(task);
      if (call) resolveCall(catalogue, call);
      if (call && store.trail.callCount(id) - store.trail.stepCount(id) >= MAX_UNANSWERED_CALLS) {
        throw new Fault("refused", refusalWords.inboxFull({ limit: MAX_UNANSWERED_CALLS }));
      }
      const at = clock.now();
      store.trail.append(
        id,
        call ? { at, kind: "call", key: call.key, call: { tool: call.tool, input: call.input } } : { at, kind: "end" },
      );
      if (task.wait?.kind === "listen") wake(this.#runtime, task);
    });
  }

  /**
   * Makes a change that sets a task going (`create`, `approve`, `submit`), and resolves once that is on disk. The task
   * prepares its step meanwhile, so on a quick phone the change shares its sync with the card, the intent or the outcome.
   */
  setGoing(change: () => Task): Promise<Task> {
    const { store, runs } = this.#runtime;
    return store.lingeringTransaction(() => {
      const task = change();
      runs.start(task.id);
      return task;
    });
  }

  /** Resolves once the task has ended, stopped, waits for someone, or is queued behind a task that waits. */
  atRest(id: string, patience: Patience = {}): Promise<Task> {
    return this.when(id, (task) => this.isAtRest(task), patience);
  }

  isAtRest(task: Task): boolean {
    return isAtRest(this.#runtime, task);
  }

  when(id: string, test: (task: Task) => boolean, patience: Patience = {}): Promise<Task> {
    return whenTask(this.#runtime, id, test, patience);
  }

  progress(id: string): Message | undefined {
    return this.#runtime.runs.get(id)?.progress;
  }

  /** The task that a queued one is behind. */
  aheadOf(task: Task): string | undefined {
    const { store, turns } = this.#runtime;
    if (task.wait?.kind === "conversation") return lineOf(store, task.conversation)[0]?.id;
    const holder = task.wait?.kind === "turn" && task.device !== null ? turns.state(task.device).holder : null;
    return holder?.kind === "task" ? holder.task : undefined;
  }

  turns(device: string): TurnState {
    return this.#runtime.turns.state(device);
  }

  /** Resolves once the action in flight has settled. Tasks that need the phone wait until `handBack`, also across a restart. */
  takeOver(device: string): Promise<void> {
    this.#runtime.store.takeovers.save(device, device);
    return this.#runtime.turns.takeOver(device);
  }

  handBack(device: string): void {
    this.#runtime.store.takeovers.delete(device);
    this.#runtime.turns.handBack(device);
    this.#phoneChanged(device);
  }

  restoreNow(id: string): Task {
    const runtime = this.#runtime;
    return this.#commit(() => {
      const restore = this.#restore(id);
      const running = restore.runningTask === null ? undefined : runtime.store.tasks.get(restore.runningTask);
      if (running?.status === "stopped") resumeTask(runtime, running);
      return running && isActive(running.status) ? running : startRestore(runtime, restore);
    });
  }

  cancelRestore(id: string): void {
    const runtime = this.#runtime;
    this.#commit(() => {
      const { device, key, runningTask } = this.#restore(id);
      runtime.store.restores.delete(device, key);
      if (runningTask !== null) requestStop(runtime, taskOf(runtime, runningTask), endWords.closed(), { close: true });
    });
  }

  findConversation(idOrName: string, owner: string | null): Conversation | undefined {
    return findConversation(this.#runtime, idOrName, owner);
  }

  deleteConversations(ids: string[]): Promise<void> {
    return deleteConversations(this.#runtime, ids);
  }

  /** Stops what is at work and lets it settle. Waiting tasks wait on, for the next host. */
  async shutDown(): Promise<void> {
    const runtime = this.#runtime;
    runtime.closing = true;
    runtime.alarm.switchOff();
    this.#missedNews.switchOff();
    this.#unsubscribe();
    try {
      stopInterrupted(runtime);
    } finally {
      runtime.runs.interruptAll();
      await runtime.runs.allSettled();
      runtime.turns.releaseEverywhere();
    }
  }

  /** With no phone named, each one that a task waits for. */
  #phoneChanged(device?: string): void {
    const { store, clock, onError } = this.#runtime;
    try {
      for (const each of device === undefined ? store.tasks.awaitedPhones() : [device])
        phoneChanged(this.#runtime, each);
    } catch (error) {
      onError(error);
      this.#missedNews.ringBy(clock.now() + LONGEST_RETRY_MS);
    }
  }

  #restore(id: string): Restore {
    const restore = this.#runtime.store.restores.all().find((each) => each.id === id);
    if (!restore) throw new Fault("not_found", refusalWords.noRestore({ id }));
    return restore;
  }

  #commit<Result>(work: () => Result): Result {
    return this.#runtime.store.transaction(work);
  }

  #change(id: string, change: (task: Task) => void): Task {
    update(this.#runtime, id, change);
    return this.task(id);
  }
}

function assertUnended(task: Task): Task {
  if (hasEnded(task.status)) throw new Fault("refused", refusalWords.ended({ id: task.id, status: task.status }));
  return task;
}
