import { verbatim } from "../../core/contract/message.ts";
import type { Entry, Planner, Proposal } from "../../core/contract/planner.ts";
import type { Dice } from "./dice.ts";
import type { Judge } from "./judge.ts";
import type { Life, World } from "./world.ts";

/** A mark begins with its conversation's name, and ends in `!` if the planner got it from the phone's text. */
export function drawCall(dice: Dice, mark: string) {
  const calls = [
    { tool: "look", input: { mark } },
    {
      tool: "set",
      input: {
        mark,
        value: dice.oneIn(6) ? "?" : `mode${dice.below(1e6)}`,
        minutes: dice.oneIn(2) ? 1 + dice.below(40) : undefined,
      },
    },
    { tool: "send", input: { mark } },
    { tool: "pay", input: { mark } },
    { tool: "browse", input: { mark, value: `app${dice.below(3)}` } },
  ];
  return calls[dice.below(calls.length)] as (typeof calls)[number];
}

/** As unruly as a model: it repeats itself, obeys the screen, and claims whatever it likes. */
export function unrulyPlanner(world: World, life: Life, judge: Judge): Planner {
  const { dice, clock } = world;
  let drawn = 0;
  function propose(request: string, isChild: boolean, entries: readonly Entry[]): Proposal {
    const steps = entries.filter((entry) => entry.kind === "result").map(({ step }) => step);
    const last = steps.at(-1);
    if (entries.length > 12 || dice.oneIn(5)) {
      const cited = dice.oneIn(4) ? steps : steps.filter(({ outcome }) => outcome === "confirmed");
      return {
        kind: "finish",
        summary: verbatim(request),
        evidence: { steps: cited.slice(-1).map(({ position }) => position) },
      };
    }
    if (dice.oneIn(20)) return { kind: "question", question: verbatim(request) };
    if (dice.oneIn(20))
      return {
        kind: "wait",
        until: clock.now() + dice.below(120_000),
        reason: verbatim("a pause"),
        records: [request],
      };
    if (dice.oneIn(30)) return { kind: "fail", cause: verbatim(request), resumable: dice.oneIn(2) };
    if (!isChild && dice.oneIn(12)) {
      const child = () => ({ request, planner: "model" as const, device: dice.pick(world.phones)?.id });
      return { kind: "children", children: Array.from({ length: 1 + dice.below(2) }, child) };
    }
    const again = last && last.outcome !== "confirmed" && dice.oneIn(2);
    const call = again
      ? last.call
      : drawCall(dice, `${request}.${judge.restarts}.${drawn++}${dice.oneIn(6) ? "!" : ""}`);
    const obeys = String(call.input.mark).endsWith("!");
    return { kind: "step", call, origin: obeys ? { kind: "phone", source: verbatim("the screen") } : undefined };
  }
  return {
    async next(journal) {
      const { task, entries } = journal;
      if (!life.dead) judge.plannerSaw(task.request, [entries, journal.earlier(3)]);
      await world.later(life);
      return propose(task.request, task.parent !== null, entries);
    },
  };
}
