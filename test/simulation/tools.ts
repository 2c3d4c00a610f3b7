import { z } from "zod";
import { Fault } from "../../core/contract/fault.ts";
import { verbatim } from "../../core/contract/message.ts";
import { isDisplaced, type Phones } from "../../core/contract/phones.ts";
import type { ActContext, Report, Tool } from "../../core/contract/tool.ts";
import { untilAborted } from "../../core/queue/runs.ts";
import type { Judge } from "./judge.ts";
import type { Effect, Life, SimPhone, World } from "./world.ts";

const input = z.object({ mark: z.string().optional(), value: z.string().default(""), minutes: z.number().optional() });
const confirmed: Report = { outcome: "confirmed", summary: verbatim("seen") };
const fault = (code: Fault["code"]) => new Fault(code, verbatim(code));
const onScreen = (phone: SimPhone) => `${phone.front} ${phone.amount}`;
const prepared = (met: string, more = {}) => ({
  preview: { target: verbatim("phone"), effect: verbatim(met), ...more },
  facts: met,
});

export function simulatedDevice(world: World, life: Life, judge: Judge) {
  async function read(phone: SimPhone) {
    if (phone.state !== "online") throw fault("offline");
    await world.later(life);
    if (phone.state !== "online" || (world.faulty && world.dice.oneIn(40))) throw fault("lost");
  }

  /** `guard` is what the phone itself checks as the action arrives. */
  function perform(
    { phone, task, send }: ActContext<SimPhone>,
    {
      kind,
      mark,
      met,
      guard,
      apply,
    }: Pick<Effect, "kind" | "mark"> & { met(): string; guard?: unknown; apply?(): void },
  ) {
    return send(verbatim(kind), async () => {
      if (life.dead) await world.later(life);
      if (phone.state !== "online") throw fault("offline");
      if (phone.refuses) throw fault("permission");
      if (guard !== undefined && guard !== met()) throw fault("stale");
      const lost = world.faulty && world.dice.oneIn(10);
      const effect = { phone: phone.id, task: task.id, kind, mark, met: met() };
      const arrives = !lost || world.dice.oneIn(2);
      const settled = judge.actionBegan(effect, arrives);
      if (arrives) apply?.();
      await world.later(life);
      settled();
      if (lost || phone.state !== "online") throw fault("lost");
    });
  }

  const define = (tool: Omit<Tool<SimPhone, typeof input>, "description" | "input" | "output">): Tool => ({
    description: "",
    input,
    output: z.unknown(),
    ...tool,
  });

  const tools = [
    define({
      name: "look",
      risk: "read",
      holds: "nothing",
      prepare: async () => prepared(""),
      act: (_intent, { phone }) => read(phone).then(() => confirmed),
    }),
    define({
      name: "set",
      risk: "change",
      holds: "phone",
      async prepare({ value, minutes }, { phone }) {
        await read(phone);
        if (value === "?") return { question: verbatim("Which?"), field: "value" };
        return {
          ...prepared(phone.mode),
          setting: { key: "mode", from: phone.mode, to: value, forMs: minutes && minutes * 60_000 },
        };
      },
      act: ({ input: { mark, value }, facts }, context) => {
        const { phone } = context;
        return perform(context, {
          kind: "set",
          mark,
          met: () => phone.mode,
          guard: facts,
          apply: () => Object.assign(phone, { mode: value }),
        });
      },
      async verify({ input: { value } }, { phone }) {
        await read(phone);
        return phone.mode === value ? confirmed : { outcome: "failed", summary: verbatim("differs") };
      },
      undo: ({ facts }) => ({ tool: "set", input: { value: facts } }),
    }),
    define({
      name: "send",
      risk: "external",
      holds: "phone",
      prepare: (_input, { phone }) => read(phone).then(() => prepared("")),
      act: ({ input: { mark } }, context) => perform(context, { kind: "send", mark, met: () => "" }),
    }),
    define({
      name: "pay",
      risk: "external",
      holds: "screen",
      prepare: (_input, { phone }) => read(phone).then(() => prepared(onScreen(phone), { app: phone.front })),
      act: ({ input: { mark }, facts }, context) =>
        perform(context, { kind: "pay", mark, met: () => onScreen(context.phone), guard: facts }).then(() => confirmed),
    }),
    define({
      name: "browse",
      risk: "navigate",
      holds: "screen",
      prepare: ({ value }, { phone }) => read(phone).then(() => prepared("", { app: value })),
      async act({ input: { mark, value } }, context) {
        const apply = () => Object.assign(context.phone, { front: value });
        for (const _tap of [1, 2]) await perform(context, { kind: "browse", mark, met: () => "", apply });
        return confirmed;
      },
    }),
  ];

  const phones: Phones<SimPhone> = {
    canonical: (id) => id,
    status: (id) => world.phone(id),
    open: (id) => world.phone(id),
    onChange(listener) {
      world.listeners.add(listener);
      return () => world.listeners.delete(listener);
    },
    async takeScreen(_id, { bringBack }, context) {
      const { phone } = context;
      await untilAborted(read(phone), context.signal);
      if (phone.locked) throw fault("permission");
      if (!bringBack || !isDisplaced(bringBack, phone.front)) return;
      const apply = () => Object.assign(phone, { front: bringBack.app });
      await perform(context, { kind: "browse", mark: undefined, met: () => "", apply });
    },
    releaseScreen: () => {},
  };
  return { phones, catalogue: new Map(tools.map((tool) => [tool.name, tool])) };
}
