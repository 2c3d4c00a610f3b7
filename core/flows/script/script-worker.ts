// One flow's JavaScript. It has a thread of its own, so that no script can hold up the host.
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import variant from "@jitl/quickjs-singlefile-mjs-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { PRELUDE } from "./prelude.ts";
import { type Ending, type FromWorker, type Job, SCRIPT_MEMORY_MB, SCRIPT_TIME_MS, type Setup } from "./protocol.ts";

const PAGES_PER_MB = 16;
const STACK_BYTES = 512 * 1024;

const { seed, secretMark, answers, flag } = workerData as Setup;
const tell = (message: FromWorker): void => parentPort?.postMessage(message);

// The engine's own count misses some allocations, so the limit is set on the memory itself.
const wasmMemory = new WebAssembly.Memory({ initial: 16 * PAGES_PER_MB, maximum: SCRIPT_MEMORY_MB * PAGES_PER_MB });
const vm = (await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))).newContext();
let deadline = Number.POSITIVE_INFINITY;
vm.runtime.setMaxStackSize(STACK_BYTES);
vm.runtime.setInterruptHandler(() => performance.now() > deadline);

const host = vm.newFunction("host", (text) => {
  const question = JSON.parse(vm.getString(text));
  const asked = performance.now();
  Atomics.store(flag, 0, 0);
  tell({ question });
  Atomics.wait(flag, 0, 0);
  if (question.kind === "http") deadline += performance.now() - asked;
  return vm.newString(JSON.stringify(receiveMessageOnPort(answers)?.message));
});
const prelude = vm.unwrapResult(vm.evalCode(PRELUDE, "prelude"));
const runJob = vm.unwrapResult(
  vm.callFunction(prelude, vm.undefined, host, vm.newNumber(seed), vm.newString(secretMark)),
);

function run(job: Job): Ending {
  deadline = performance.now() + SCRIPT_TIME_MS;
  const result = vm.newString(JSON.stringify(job)).consume((text) => vm.callFunction(runJob, vm.undefined, text));
  if (result.error) {
    result.error.dispose();
    // The prelude catches all but an interruption, and an error that there is no memory to describe.
    return { logs: [], error: "", limit: performance.now() > deadline ? "time" : "memory" };
  }
  const ending: Ending = JSON.parse(result.value.consume(vm.getString));
  return "error" in ending && /out of memory|^null$/.test(ending.error) ? { ...ending, limit: "memory" } : ending;
}

parentPort?.on("message", (job: Job) => tell({ ending: run(job) }));
