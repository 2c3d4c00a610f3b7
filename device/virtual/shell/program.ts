import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { VirtualPhone } from "../phone.ts";
import type { Output, Reply, Terminal } from "./table.ts";

/** Resolves when the stream closes. A long-lived command awaits it. */
export async function hangUp({ signal }: Terminal): Promise<void> {
  if (!signal.aborted) await once(signal, "abort");
}

/** Takes time, as the phone would, but no longer than the stream lives. */
export async function pause(ms: number, { signal }: Terminal): Promise<void> {
  if (ms > 0) await sleep(ms, undefined, { signal }).catch(() => undefined);
}

const HUNG_UP: Output = { exitCode: 129 };

/** Runs one program, logging it and applying any fault that waits for it. */
export async function runProgram(
  phone: VirtualPhone,
  argv: string[],
  terminal: Terminal,
  program: () => Reply | Promise<Reply>,
): Promise<Output> {
  if (terminal.signal.aborted) return HUNG_UP;
  const run = async (): Promise<Output> => {
    if (terminal.signal.aborted) return HUNG_UP;
    phone.record("command", { argv });
    const reply = await program();
    return typeof reply === "string" ? { stdout: reply } : (reply ?? {});
  };
  const fault = phone.faults.take(argv.join(" "));
  if (!fault) return run();

  const { rule } = fault;
  const runsFirst = !["refuse", "hang", "delay", "unauthorize"].includes(rule.kind);
  const output = runsFirst ? await run() : {};
  phone.record("fault", { fault: rule.kind, argv });
  fault.reached.resolve();
  switch (rule.kind) {
    case "refuse":
      return { stdout: rule.stdout, stderr: rule.stderr, exitCode: rule.exitCode ?? 1 };
    case "hang":
    case "hang-reply":
      await Promise.race([fault.released.promise, hangUp(terminal)]);
      return runsFirst ? output : run();
    case "delay":
      await pause(rule.ms, terminal);
      return run();
    case "noise":
      return { ...output, stderr: rule.stderr + (output.stderr ?? "") };
    case "cut":
      terminal.write(Buffer.from(output.stdout ?? "").subarray(0, rule.bytes));
      terminal.drop();
      return HUNG_UP;
    case "drop-reply":
      terminal.drop();
      return HUNG_UP;
    case "unplug":
    case "unauthorize":
      phone.connection = rule.kind === "unplug" ? "unplugged" : "unauthorized";
      return HUNG_UP;
  }
}
