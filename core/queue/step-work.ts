import { isFault } from "../contract/fault.ts";
import type { Message } from "../contract/message.ts";
import type { Attachment, Holds, Intent, Prepared, ReadContext, Tool } from "../contract/tool.ts";
import type { Action, Attempt, Step, Task } from "../store/records.ts";
import { resolveCall } from "./calls.ts";
import { isSupervised, mayUseApp } from "./decide.ts";
import { journalOf } from "./journal.ts";
import { untilAborted } from "./runs.ts";
import { type Runtime, showProgress, taskOf } from "./runtime.ts";

/** One pass of a step along the step path. */
export class StepWork {
  readonly runtime: Runtime;
  /** As it was when the pass began. */
  readonly task: Task;
  readonly step: Step;
  readonly signal: AbortSignal;
  readonly tool: Tool;
  readonly input: Record<string, unknown>;
  /** Null for a tool that works on this computer alone. */
  readonly device: string | null;
  /** The unproven attempts that the person knew of when approving this step. */
  warnedOf: readonly Attempt[] = [];
  readonly #requests = new AbortController();
  #context: ReadContext | undefined;

  constructor(runtime: Runtime, task: Task, step: Step, signal: AbortSignal) {
    this.runtime = runtime;
    this.task = task;
    this.step = step;
    this.signal = signal;
    ({ tool: this.tool, input: this.input } = resolveCall(runtime.catalogue, step.call, task.planner));
    this.device = this.tool.local ? null : task.device;
    signal.addEventListener("abort", () => {
      // An action in flight must settle and be read back, or its outcome would be unknown.
      if (step.phase !== "acting" || this.sent.length === 0) this.#requests.abort(signal.reason);
    });
  }

  /** The actions that went out, or may have, and are not harmless to repeat. */
  get sent(): Action[] {
    return this.step.actions.filter((action) => !action.incidental);
  }

  get holds(): Holds {
    if (this.device === null) return "nothing";
    if (this.step.prepared?.needsScreen) return "screen";
    const readable = this.runtime.phones.status(this.device).state === "online";
    return readable && this.tool.needsScreen?.(this.context.phone) === true ? "screen" : this.tool.holds;
  }

  get context(): ReadContext {
    const { runtime, task, device, signal } = this;
    const readsAnyApp = !isSupervised(task);
    this.#context ??= {
      phone: device === null ? undefined : runtime.phones.open(device, this.#requests.signal),
      signal,
      clock: runtime.clock,
      task: { id: task.id, conversation: task.conversation, folder: task.folder },
      readsAnyApp,
      mayRead: (app) => readsAnyApp || mayUseApp(taskOf(runtime, task.id), runtime.store.rules.all(), app),
      async held() {
        // After a stop the planner has dropped the task, and must not take it up again.
        signal.throwIfAborted();
        return runtime.planners[task.planner]?.held?.(task.id, () => journalOf(runtime, task));
      },
      progress: (message) => showProgress(runtime, task, message),
      attach: async (bytes, details) => runtime.store.attachments.add(task, bytes, details),
    };
    return this.#context;
  }

  /** For the read-back, which a stop does not cut short once an action has gone out. */
  get settlingContext(): ReadContext {
    return { ...this.context, signal: this.#requests.signal };
  }

  intentOf(prepared: Prepared): Intent<Record<string, unknown>> {
    return { ...prepared, input: this.input };
  }

  /** A step is whole without its picture, so a capture that fails or is stopped gives none. */
  async picture(prepared: Prepared): Promise<Attachment | undefined> {
    const taking = this.tool.picture?.(this.intentOf(prepared), this.context);
    return taking && untilAborted(taking, this.signal).catch(() => undefined);
  }

  /** Runs one action, unless the task was stopped. `journal` stores it, as sending, before it goes out. */
  async send<Result>(
    description: Message,
    action: () => Promise<Result>,
    { incidental, journal }: { incidental: boolean; journal(): void },
  ): Promise<Result> {
    this.signal.throwIfAborted();
    const { actions } = this.step;
    const record: Action = { description, state: "sending", incidental };
    const unsend = (): unknown => actions.splice(actions.indexOf(record), 1);
    actions.push(record);
    try {
      journal();
    } catch (error) {
      unsend();
      throw error;
    }
    try {
      const result = await action();
      record.state = "sent";
      return result;
    } catch (error) {
      if (isFault(error, "offline", "permission", "stale", "unsupported", "usage")) unsend();
      else if (isFault(error, "failed", "not_found", "refused")) record.state = "failed";
      throw error;
    }
  }
}
