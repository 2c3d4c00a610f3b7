import { resolve } from "node:path";
import { aborted } from "node:util";
import type { CallSocket } from "../api/connect/call-socket.ts";
import type { Api } from "../api/contract.ts";
import type { CallAnswer } from "../api/operations/calls.ts";
import type { TaskView } from "../api/task.ts";
import { isActive, type Risk } from "../api/vocabulary.ts";
import { AntreanError, plainly } from "./error.ts";
import { Locator, type Selector } from "./locator.ts";
import { Order } from "./order.ts";
import type { Abortable, CallArguments, Caller, ToolName, ToolOutput } from "./tools.ts";

export interface ConversationOptions {
  /** A phone's id, name or adb serial. By default ANDROID_SERIAL, the conversation's phone, or the only one. */
  device?: string;
  /** The risks that run without asking. */
  allow?: Risk[];
  /** The apps in which a model may read, navigate and type without asking. */
  allowApps?: string[];
  /** The one folder on this computer that tools may read and write. By default, the working directory. */
  folder?: string;
  /**
   * What becomes of a call that needs approval. `fail`, the default, throws at once. `wait` leaves it to the person, in
   * the app or the CLI. A function gets the task with its card, and answers whether to approve.
   */
  approvals?: "fail" | "wait" | ((task: TaskView) => boolean | Promise<boolean>);
}

/** Consecutive calls share one task, which keeps its turn on the screen between them until `end`. */
export class Conversation implements Caller {
  readonly name: string;
  readonly #api: Api;
  readonly #calls: CallSocket;
  readonly #options: ConversationOptions;
  readonly #order = new Order();
  /** Calls made at once all meet the same card, which is asked about once. */
  #decision: { card: string; made: Promise<void> } | undefined;

  constructor(api: Api, calls: CallSocket, name: string, options: ConversationOptions) {
    this.#api = api;
    this.#calls = calls;
    this.name = name;
    this.#options = options;
  }

  /** A request in words. Gives its task once that has ended or waits. */
  async run(request: string, { signal }: Abortable = {}): Promise<TaskView> {
    signal?.throwIfAborted();
    const { id } = await this.#order.alone(async () => {
      await plainly(this.#api.calls.end({ conversation: this.name }, { signal }), signal);
      return plainly(this.#api.tasks.run({ ...this.#common(), request, detach: true }));
    }, signal);
    return this.#stoppingOnAbort(id, this.#api.tasks.wait({ task: id }, { signal }), signal);
  }

  /** Runs one tool and gives its output. Throws unless the step is `confirmed` or `unconfirmed`. */
  async call<Name extends ToolName>(tool: Name, ...[input, options]: CallArguments<Name>): Promise<ToolOutput<Name>> {
    const { approvals = "fail" } = this.#options;
    const signal = options?.signal;
    signal?.throwIfAborted();
    // With a signal the answer comes at once, so that there is a task to stop.
    const patience = { unattended: approvals === "fail", timeoutMs: signal && 0 };
    const call = { ...this.#common(), ...patience, tool, input: { ...input } };
    let answer = await this.#order.call(() => plainly(this.#calls.send(call)), signal);
    while (!answer.step && isActive(answer.task.status)) {
      answer = await this.#stoppingOnAbort(answer.task.id, this.#nextAnswer(answer, signal), signal);
    }
    const { step, task } = answer;
    if (step?.outcome === "confirmed" || step?.outcome === "unconfirmed") return step.output as ToolOutput<Name>;
    const cause = step?.outcome === "not_run" ? task.summary : step?.summary;
    throw new AntreanError("failed", cause ?? task.summary ?? task.status, { task, step: step ?? undefined });
  }

  /** An element of the screen: by its text, or by a selector. */
  locator(selector: string | Selector): Locator {
    return new Locator(this, typeof selector === "string" ? { text: selector } : selector);
  }

  /** Lets the calls' task finish, and frees the phone. A later call opens another. */
  async end(): Promise<void> {
    await this.#order.alone(() => plainly(this.#api.calls.end({ conversation: this.name })));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.end();
  }

  #common(): Omit<ConversationOptions, "approvals"> & { conversation: string } {
    const { device, allow, allowApps, folder = "." } = this.#options;
    return { conversation: this.name, device, allow, allowApps, folder: resolve(folder) };
  }

  async #nextAnswer({ key, task }: CallAnswer, signal: AbortSignal | undefined): Promise<CallAnswer> {
    const { approvals } = this.#options;
    const decides = typeof approvals === "function";
    if (decides && task.approval) {
      const card = task.approval.id;
      if (this.#decision?.card !== card) {
        this.#decision = { card, made: this.#decide(task.id, card, () => approvals(task), signal) };
      }
      const { made } = this.#decision;
      await (signal ? Promise.race([made, aborted(signal, made)]) : made);
      signal?.throwIfAborted();
    }
    return this.#api.calls.result({ key, orApproval: decides }, { signal });
  }

  async #decide(
    task: string,
    approval: string,
    ask: () => boolean | Promise<boolean>,
    signal: AbortSignal | undefined,
  ): Promise<void> {
    try {
      const approved = await ask();
      if (!signal?.aborted) await this.#api.approvals[approved ? "approve" : "deny"]({ approval, detach: true });
    } catch (error) {
      // The person may have been quicker, or the card has expired. Then the call's result says what came of it.
      if ((await this.#api.tasks.get({ task, steps: 0 })).approval?.id !== approval) return;
      await this.#api.tasks.stop({ task });
      throw error;
    }
  }

  async #stoppingOnAbort<Result>(
    task: string,
    waiting: Promise<Result>,
    signal: AbortSignal | undefined,
  ): Promise<Result> {
    try {
      return await plainly(waiting, signal);
    } catch (error) {
      // The task may have ended meanwhile, which is as good.
      if (signal?.aborted) await this.#api.tasks.stop({ task }).catch(() => {});
      throw error;
    }
  }
}
