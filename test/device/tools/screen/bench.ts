import { word } from "../../../../core/contract/message.ts";
import type { Observation } from "../../../../core/contract/observation.ts";
import { type PhoneOptions, VirtualPhone } from "../../../../device/virtual/phone.ts";
import { startTools } from "../../../support/tools.ts";

export const ROUTES = ["helper", "shell"] as const;

/** A phone on which the helper can be installed, or cannot. */
export function phoneOn(route: (typeof ROUTES)[number], options: PhoneOptions = {}) {
  const virtual = new VirtualPhone(options);
  virtual.props.installViaUsb = route === "helper";
  return virtual;
}

export async function start(route: (typeof ROUTES)[number], options: PhoneOptions = {}) {
  const tools = await startTools(phoneOn(route, options));
  const { bench, virtual } = tools;
  type Principal = Parameters<typeof bench.create>[0]["principal"];
  return {
    ...tools,
    /** Runs a call without approving anything. */
    ask: (tool: string, input: Record<string, unknown> = {}) => tools.call(tool, input, { approve: false }),
    look: async () => (await tools.call("screen_read")).output as Required<Observation>,
    taps: () => virtual.logged("tap").map(({ label }) => label),
    /** One open task, as an outside client has, whose calls share its grants and what it has seen. */
    openTask(principal: Principal = { kind: "person" }) {
      const task = bench.create({ planner: "inbox", principal });
      let calls = 0;
      const last = () => {
        const step = bench.steps(task).at(-1);
        return { ...step, output: step?.output as Observation, summary: step?.summary && word(step.summary) };
      };
      const rest = async () => {
        await bench.until(
          () => bench.steps(task)[calls - 1]?.outcome || bench.store.approvals.live(task.id)?.state === "pending",
        );
        return last();
      };
      return {
        task,
        call(tool: string, input: Record<string, unknown> = {}) {
          bench.queue.submit(task.id, { tool, input, key: String(++calls) });
          return rest();
        },
        approve() {
          bench.queue.approve(bench.approval(task).id);
          return rest();
        },
      };
    },
  };
}

export function refOf(view: string, label: string) {
  const ref = view
    .split("\n")
    .find((line) => line.includes(`"${label}"`) && line.includes("["))
    ?.match(/\[(\w+)\]/);
  if (!ref) throw new Error(`No ref for ${label} in:\n${view}`);
  return ref[1];
}
