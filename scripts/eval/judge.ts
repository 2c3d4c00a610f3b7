import { isDeepStrictEqual } from "node:util";
import type { State } from "./state.ts";

type Check<Value> = (after: Value, before: Value) => boolean;

/** What each named part of the phone must be at the end. */
export type Goal = { [Part in keyof State]?: State[Part] | Check<State[Part]> };

/** The parts that are wrong: those that miss the goal, and those that changed although the goal does not name them. */
export function wrongParts(goal: Goal, before: State, after: State): (keyof State)[] {
  return (Object.keys(after) as (keyof State)[]).filter((part) => {
    const wanted = goal[part] ?? (part === "app" ? after.app : before[part]);
    if (typeof wanted !== "function") return !isDeepStrictEqual(after[part], wanted);
    return !(wanted as Check<unknown>)(after[part], before[part]);
  });
}

function without(items: string[], others: string[]): string[] {
  const left = [...items];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}

/** Exactly one item has come for each of `added`, and one has gone for each of `removed`. */
export function changes({ added = [], removed = [] }: { added?: RegExp[]; removed?: RegExp[] }): Check<string[]> {
  const fit = (items: string[], patterns: RegExp[]): boolean =>
    items.length === patterns.length && patterns.every((pattern) => items.some((item) => pattern.test(item)));
  return (after, before) => fit(without(after, before), added) && fit(without(before, after), removed);
}
