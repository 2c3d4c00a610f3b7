import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Api } from "../../app/api/contract.ts";
import type { TaskView } from "../../app/api/task.ts";
import { median, percentile, type Row } from "../bench/measure.ts";
import { HostProcess } from "./host-process.ts";

const PHONES = 50;
const CONVERSATIONS_PER_PHONE = 10;
const STOP_EVERY_MS = 250;

class Load {
  readonly taskMs: number[] = [];
  readonly stopMs: number[] = [];
  readonly served = new Set<string>();
  /** What the host says that the phones did. */
  readonly marks: string[] = [];
  /** Cut off by a stop, and reported as unknown. */
  readonly doubtful = new Set<string>();
  readonly #api: Api;
  #nextMark = 0;

  constructor(api: Api) {
    this.#api = api;
  }

  /** A step a second, by turns a read of the battery, a change, and a read of the screen. */
  async work(phone: number, seconds: number): Promise<void> {
    const first = performance.now() + (phone * 1000) / PHONES;
    for (let second = 0; second < seconds && performance.now() < first + seconds * 1000; second++) {
      await sleep(Math.max(first + second * 1000 - performance.now(), 0));
      const conversation = `${phone}-${second % CONVERSATIONS_PER_PHONE}`;
      const call = [{ tool: "battery_get" }, this.#change(), { tool: "screen_read" }][(second + phone) % 3];
      const start = performance.now();
      const task = await this.#api.tasks.call({ tool: "", ...call, conversation, device: `load-${phone}` });
      assert.equal(task.status, "completed", JSON.stringify(task));
      this.taskMs.push(performance.now() - start);
      this.served.add(conversation);
      this.#note(task);
    }
  }

  async stopTasks(until: AbortSignal): Promise<void> {
    const { tasks } = this.#api;
    while (!until.aborted) {
      const device = `load-${randomInt(PHONES)}`;
      const { id } = await tasks.call({ ...this.#change(), device, conversation: device, detach: true });
      await sleep(randomInt(20));
      const start = performance.now();
      const stopping = await tasks.stop({ task: id, detach: true }).catch((error) => {
        assert.equal(error.code, "CONFLICT");
      });
      if (stopping) this.stopMs.push(performance.now() - start);
      const task = await tasks.wait({ task: id });
      if (stopping) assert.ok(task.status === "stopped" && task.stepCount <= stopping.stepCount, JSON.stringify(task));
      this.#note(task);
      await sleep(Math.max(start + STOP_EVERY_MS - performance.now(), 0));
    }
  }

  #change(): { tool: string; input: { command: string }; allow: ["destructive"] } {
    const command = `settings put global load_mark ${this.#nextMark++}`;
    return { tool: "shell_run", input: { command }, allow: ["destructive"] };
  }

  #note({ device, steps: [step] }: TaskView): void {
    if (step?.tool !== "shell_run" || step.outcome === "not_run") return;
    const mark = `${device} ${/\d+/.exec(String(step.input.command))}`;
    if (step.outcome === "unknown") this.doubtful.add(mark);
    else this.marks.push(mark);
  }
}

/** Throws unless every task completes, and the phones got each change that the host reports, once, and no other. */
export async function steadyLoad(seconds: number): Promise<Row[]> {
  const phones = fork(join(import.meta.dirname, "phones.ts"), [String(PHONES)]);
  const host = new HostProcess((await once(phones, "message"))[0]);
  const over = new AbortController();
  const resident: number[] = [];
  let sampler: NodeJS.Timeout | undefined;
  try {
    await host.start();
    const { api } = host;
    // A phone's first step on its screen installs the helper app.
    for (let at = 0; at < PHONES; at++) await api.tasks.call({ tool: "screen_read", device: `load-${at}` });
    const load = new Load(api);
    const [start, cpu] = [performance.now(), host.cpuMs()];
    sampler = setInterval(() => resident.push(host.residentMb()), 1000);
    const working = Promise.all(Array.from({ length: PHONES }, (_, at) => load.work(at, seconds)));
    await Promise.all([working.finally(() => over.abort()), load.stopTasks(over.signal)]);
    const ms = performance.now() - start;
    phones.send("marks");
    const [got]: string[][] = await once(phones, "message");
    assert.deepEqual(got?.filter((mark) => !load.doubtful.delete(mark)).sort(), load.marks.sort());
    const quarter = (n: number): number =>
      median(resident.slice((resident.length * (n - 1)) / 4, (resident.length * n) / 4));
    const work = `${PHONES} phones, ${load.served.size} conversations, ${seconds} s`;
    return [
      { work: `${work}: steps`, ours: (load.taskMs.length * 1000) / ms, unit: "per s", goal: { atLeast: 49 } },
      { work: "…a task, p99", ours: percentile(load.taskMs, 99), unit: "ms" },
      { work: "…the slowest task", ours: percentile(load.taskMs, 100), unit: "ms", goal: { atMost: 30_000 } },
      { work: `…stop acknowledged, median of ${load.stopMs.length}`, ours: median(load.stopMs), unit: "ms" },
      { work: "…stop acknowledged, p99", ours: percentile(load.stopMs, 99), unit: "ms", goal: { atMost: 50 } },
      { work: "…the host's share of a core", ours: ((host.cpuMs() - cpu) / ms) * 100, unit: "%" },
      { work: "…the host's peak memory", ours: Math.max(...resident), unit: "MB", goal: { atMost: 400 } },
      { work: "…its growth, second to last quarter", ours: quarter(4) - quarter(2), unit: "MB", goal: { atMost: 10 } },
    ];
  } finally {
    clearInterval(sampler);
    await host.remove();
    phones.kill();
  }
}
