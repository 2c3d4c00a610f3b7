import { type Clock, systemClock } from "../../../../core/contract/clock.ts";

/** A clock twenty times as fast, for a tool that waits for something which never comes. */
export function hurried(): Clock {
  const start = Date.now();
  return {
    now: () => start + 20 * (Date.now() - start),
    at: (time, callback) => systemClock.at(start + Math.ceil((time - start) / 20), callback),
  };
}
