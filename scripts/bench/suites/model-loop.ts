import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { openModel } from "../../../app/host/models/providers.ts";
import { createModelPlanner } from "../../../core/agent/model/planner.ts";
import { systemClock } from "../../../core/contract/clock.ts";
import { verbatim } from "../../../core/contract/message.ts";
import { observationSchema } from "../../../core/contract/observation.ts";
import type { Phones } from "../../../core/contract/phones.ts";
import type { Tool } from "../../../core/contract/tool.ts";
import { Queue } from "../../../core/queue/queue.ts";
import { Store } from "../../../core/store/store.ts";
import { catalogue as tools } from "../../../device/tools/catalogue.ts";
import { call, type Script, startModelServer, verdict } from "../../../test/support/model-servers.ts";
import { median, percentile, type Row } from "../measure.ts";

const STEPS = 100;
const RUNS = 5;
const CONVERSATIONS = 50;
const MODEL_MS = 1000;

const noPhones = { onChange: () => () => {} } as unknown as Phones;

/** An instant phone: each call shows another screen of forty rows. */
const page: Tool = {
  name: "page_show",
  description: "Shows a page.",
  input: z.object({ page: z.int() }),
  output: observationSchema,
  risk: "navigate",
  holds: "nothing",
  local: true,
  prepare: async () => ({ preview: { target: verbatim("a page"), effect: verbatim("Show it") }, facts: null }),
  async act({ input }) {
    const rows = Array.from(
      { length: 40 },
      (_, row) => `[kqzd${row}] "Row ${row} of page ${input.page}" "A second line of some length"`,
    );
    const output = { app: "app", view: ["app", ...rows].join("\n"), settled: true, driver: "helper" };
    return { outcome: "confirmed", summary: verbatim("Shown."), output };
  },
};

export async function measure(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), "antrean-bench-"));
  const server = await startModelServer("anthropic");
  const model = await openModel("anthropic", { model: "claude-sonnet-4-5", address: server.url, key: server.key });
  const catalogue = new Map([...tools, [page.name, page]]);
  const store = new Store(join(folder, "antrean.db"), systemClock);
  const queue = new Queue({
    store,
    clock: systemClock,
    catalogue,
    phones: noPhones,
    secret: async () => "",
    onError: console.error,
    planners: { model: createModelPlanner({ catalogue, model: () => ({ model, vision: true }) }) },
  });
  async function run(script: Script): Promise<void> {
    server.script = script;
    const { id } = queue.create({
      request: "go through the pages",
      principal: { kind: "person" },
      planner: "model",
      device: null,
    });
    const { status, summary } = await queue.atRest(id);
    if (status !== "completed") throw new Error(`The task did not complete: ${JSON.stringify(summary)}`);
  }

  /** From one request's arrival to the next: the loop, the queue, SQLite, the provider's package, HTTP and the server. */
  async function stepTimes(): Promise<number[]> {
    const arrivals: number[] = [];
    server.requests.length = 0;
    await run(() => (arrivals.push(performance.now()) > STEPS ? "Done." : call(page.name, { page: arrivals.length })));
    return arrivals.slice(1).map((at, step) => at - (arrivals[step] ?? at));
  }

  async function allAnswered(): Promise<number> {
    const began = performance.now();
    await Promise.all(Array.from({ length: CONVERSATIONS }, () => run(() => sleep(MODEL_MS, "Hello."))));
    return performance.now() - began;
  }

  try {
    server.verifier = () => verdict(true);
    await stepTimes();
    const runs: number[][] = [];
    while (runs.length < RUNS) runs.push(await stepTimes());
    const fixed = Math.max(
      ...server.requests.map(({ instructions, tools }) => JSON.stringify([instructions, tools]).length),
    );
    const sizes = server.requests.map(({ raw }) => raw.length);
    const between = (from: number, to: number): number => median(runs.flatMap((times) => times.slice(from, to)));
    const answered = median([await allAnswered(), await allAnswered(), await allAnswered()]);
    return [
      {
        work: "A step of the model loop with an instant model and phone, p95",
        ours: percentile(runs.flat(), 95),
        unit: "ms",
        goal: { atMost: 20 },
      },
      {
        work: "The same at steps 81 to 100, median",
        ours: between(80, 100),
        unit: "ms",
        beside: { name: "steps 1 to 20", value: between(0, 20) },
        goal: { within: 1.5 },
      },
      {
        work: `Instructions and tool definitions, of ${tools.size} tools`,
        ours: fixed,
        unit: "characters",
        goal: { atMost: 12_000 },
      },
      { work: "The request at step 50", ours: sizes[50] ?? Number.NaN, unit: "characters", goal: { atMost: 40_000 } },
      {
        work: "The largest request of 100 steps",
        ours: Math.max(...sizes),
        unit: "characters",
        goal: { atMost: 40_000 },
      },
      {
        work: `${CONVERSATIONS} conversations on a 1 s model call, all answered and checked by an instant verifier`,
        ours: answered,
        unit: "ms",
        goal: { atMost: 1500 },
      },
    ];
  } finally {
    await queue.shutDown();
    store.close();
    await server.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
