import { cpSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import { type Message, verbatim, word } from "../../../core/contract/message.ts";
import { isDisplaced, type PhoneStatus, type Phones } from "../../../core/contract/phones.ts";
import type { Journal, Planner, Proposal } from "../../../core/contract/planner.ts";
import type { Tool, ToolCall } from "../../../core/contract/tool.ts";
import { RISKS } from "../../../core/contract/vocabulary.ts";
import type { TaskRequest } from "../../../core/queue/create.ts";
import { ManualClock } from "../../support/clock.ts";
import { startQueue } from "../../support/queue.ts";

export const MINUTE = 60_000;
export const text = (message: Message | null | undefined) => (message ? word(message) : "");

/** The least that is a phone to the queue. `did` lists every effect that it really had. */
class ToyPhone {
  status: PhoneStatus = { state: "online", inUse: false };
  did: string[] = [];
  reads = 0;
  mode = "off";
  front = "home";
  amount = 5;
  locked = false;
  refuses = false;
  /** The next action has its effect (or not), and its reply is lost. */
  losesReply: "after" | "before" | undefined;
  #gate: { entered: PromiseWithResolvers<void>; opened: PromiseWithResolvers<void> } | undefined;

  /** Keeps the next action in flight until it is released. */
  holdNextAction() {
    const gate = { entered: Promise.withResolvers<void>(), opened: Promise.withResolvers<void>() };
    this.#gate = gate;
    return { inFlight: gate.entered.promise, release: gate.opened.resolve };
  }

  async perform(effect: string, apply?: () => void) {
    if (this.status.state !== "online") throw new Fault("offline", verbatim("offline"));
    if (this.refuses) throw new Fault("permission", verbatim("Turn on the security switch."));
    const [gate, loses] = [this.#gate, this.losesReply];
    this.#gate = this.losesReply = undefined;
    if (loses !== "before") {
      this.did.push(effect);
      apply?.();
    }
    gate?.entered.resolve();
    await gate?.opened.promise;
    if (loses) throw new Fault("lost", verbatim("no reply"));
  }
}

function define<Input extends z.ZodObject, Facts>(
  tool: Omit<Tool<ToyPhone, Input, z.ZodType, Facts>, "description" | "output">,
): Tool {
  return { description: tool.name, output: z.unknown(), ...tool };
}

const preview = (effect: string) => ({ target: verbatim("the toy"), effect: verbatim(effect) });
const confirmed = (summary: string) => ({ outcome: "confirmed" as const, summary: verbatim(summary) });

const tools = [
  define({
    ...{ name: "flow_look", input: z.object({}), risk: "read", holds: "nothing", onlyFor: "flow" },
    prepare: async () => ({ preview: preview("look"), facts: null }),
    act: async () => confirmed("looked"),
  }),
  define({
    name: "mode_get",
    input: z.object({}),
    risk: "read",
    holds: "nothing",
    prepare: async () => ({ preview: preview("read the mode"), facts: null }),
    act: async (_intent, { phone }) => ({ ...confirmed(`mode is ${phone.mode}`), output: phone.mode }),
  }),
  define({
    name: "mode_set",
    input: z.object({ mode: z.string(), minutes: z.number().optional() }),
    risk: "change",
    holds: "phone",
    async prepare({ mode, minutes }, { phone }) {
      phone.reads++;
      if (mode === "quiet?") {
        const choices = ["silent", "vibrate"].map((value) => ({ label: verbatim(`Only ${value}`), value }));
        return { question: verbatim("Which?"), field: "mode", choices };
      }
      const setting = { key: "mode", from: phone.mode, to: mode, forMs: minutes && minutes * MINUTE };
      return { preview: preview(`${phone.mode} to ${mode}`), facts: { was: phone.mode }, setting };
    },
    act: ({ input }, { phone, send }) =>
      send(verbatim("set"), () =>
        phone.perform(`mode ${input.mode}`, () => {
          phone.mode = input.mode;
        }),
      ),
    verify: async ({ input }, { phone }) =>
      phone.mode === input.mode ? confirmed(`now ${input.mode}`) : { outcome: "failed", summary: verbatim("not set") },
    undo: ({ facts }) => ({ tool: "mode_set", input: { mode: facts.was } }),
  }),
  define({
    name: "sms_send",
    input: z.object({ to: z.string() }),
    risk: "external",
    holds: "phone",
    prepare: async ({ to }) => ({ preview: preview(`text ${to}`), facts: null }),
    act: ({ input }, { phone, send }) => send(verbatim("send"), () => phone.perform(`sms ${input.to}`)),
  }),
  define({
    name: "shell_run",
    input: z.object({}),
    risk: "destructive",
    holds: "phone",
    alwaysAsks: true,
    prepare: async () => ({ preview: preview("run it"), facts: null }),
    act: (_intent, { phone, send }) => send(verbatim("run"), () => phone.perform("shell")).then(() => confirmed("ran")),
  }),
  define({
    name: "app_open",
    input: z.object({ app: z.string() }),
    risk: "navigate",
    holds: "screen",
    prepare: async ({ app }) => ({ preview: { ...preview(`open ${app}`), app }, facts: null }),
    async act({ input: { app } }, { phone, send }) {
      await send(verbatim("open"), () =>
        phone.perform(`open ${app}`, () => {
          phone.front = app;
        }),
      );
      return confirmed(`opened ${app}`);
    },
  }),
  define({
    name: "screen_tap",
    input: z.object({
      on: z.array(z.string()),
      risk: z.enum(RISKS).default("navigate"),
      types: z.boolean().optional(),
    }),
    risk: "change",
    holds: "screen",
    prepare: async ({ on, risk }, { phone }) => ({
      preview: { ...preview(`tap ${on} for ${phone.amount}`), risk, app: phone.front },
      facts: { app: phone.front, amount: phone.amount },
    }),
    async act({ input }, { phone, send }) {
      for (const label of input.on)
        await send(verbatim(`tap ${label}.`), () => phone.perform(`tap ${label} in ${phone.front}`));
      return { ...confirmed("tapped"), unsentInput: input.types };
    },
  }),
];

class ToyPhones implements Phones<ToyPhone> {
  readonly all: Record<string, ToyPhone> = { one: new ToyPhone(), two: new ToyPhone() };
  readonly #listeners = new Set<(id: string) => void>();
  open = (id: string) => this.all[id] as ToyPhone;
  canonical = (id: string) => id;
  status = (id: string) => this.open(id).status;
  releaseScreen = () => {};

  onChange(listener: (id: string) => void) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  set(status: Partial<PhoneStatus>, id = "one") {
    Object.assign(this.open(id).status, status);
    for (const listener of this.#listeners) listener(id);
  }

  takeScreen: Phones<ToyPhone>["takeScreen"] = async (_id, { bringBack }, { phone, send }) => {
    if (phone.locked) throw new Fault("permission", verbatim("Enter the PIN."));
    if (!bringBack || !isDisplaced(bringBack, phone.front)) return;
    await send(verbatim("bring back"), () =>
      phone.perform(`bring back ${bringBack.app}`, () => {
        phone.front = bringBack.app;
      }),
    );
  };
}

export const step = (tool: string, input: ToolCall["input"] = {}, more = {}): Proposal => ({
  kind: "step",
  call: { tool, input },
  ...more,
});

/** Proposes the task's input, item by item, going back only over one that did not run. */
const listPlanner: Planner = {
  async next(journal) {
    const results = journal.entries.filter((entry) => entry.kind === "result").map((entry) => entry.step);
    const failed = results.find(({ outcome }) => outcome === "failed");
    if (failed) return { kind: "fail", cause: failed.summary };
    const steps = results.filter(({ outcome }) => outcome === "confirmed").map(({ position }) => position);
    return (
      toDo(journal)[0] ?? { kind: "finish", summary: verbatim("done"), evidence: { steps, note: verbatim("listed") } }
    );
  },
  remaining(journal) {
    const cutShort = journal.entries.findLast((entry) => entry.kind === "result")?.step.outcome === "not_run";
    return toDo(journal)
      .slice(Number(cutShort))
      .flatMap((proposal) => (proposal.kind === "step" ? [proposal.call] : []));
  },
};

function toDo({ task, entries }: Journal): Proposal[] {
  const done = entries.filter((entry) =>
    entry.kind === "result"
      ? entry.step.outcome !== "not_run" && entry.step.personSaid !== "try_again"
      : entry.kind === "children" || entry.kind === "gate",
  );
  return (task.input as Proposal[]).slice(done.length);
}

/** The real queue and store, with two toy phones and a clock that the test moves. */
export function startWorld(planners: Partial<Record<"reader" | "model" | "flow", Planner>> = {}) {
  const clock = new ManualClock();
  const phones = new ToyPhones();
  const start = (folder?: string) => {
    const flow = { ...listPlanner, keepsTurn: true };
    const catalogue = new Map(tools.map((tool) => [tool.name, tool]));
    const bench = startQueue({
      catalogue,
      phones,
      clock,
      folder,
      device: "one",
      planners: { reader: listPlanner, model: listPlanner, flow, ...planners },
    });
    const begin = (proposals: Proposal[], request: Partial<TaskRequest> = {}) =>
      bench.create({ planner: "reader", input: proposals, ...request });
    return {
      ...bench,
      begin,
      run: (proposals: Proposal[], request?: Partial<TaskRequest>) => bench.queue.atRest(begin(proposals, request).id),
      rest: (task: { id: string }) => bench.queue.atRest(task.id),
      status: (task: { id: string }) => bench.queue.task(task.id).status,
      reach: (task: { id: string }, status: string) => bench.until(() => bench.queue.task(task.id).status === status),
      outcomes: (task: { id: string }) => bench.steps(task).map(({ outcome }) => outcome),
    };
  };
  const first = start();
  onTestFinished(first.close);
  return {
    ...first,
    clock,
    phones,
    phone: phones.open("one"),
    /** A new queue on what a `kill -9` at this moment would leave on disk. The old one is cut off from the phones. */
    crash() {
      const folder = mkdtempSync(join(tmpdir(), "antrean-crash-"));
      cpSync(first.folder, folder, { recursive: true });
      first.queue.shutDown();
      const next = start(folder);
      onTestFinished(next.close);
      return next;
    },
  };
}
