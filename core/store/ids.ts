import { randomInt } from "node:crypto";

/**
 * Short enough to type, and never a counter, so that a slip of the finger names nothing. It begins with the time, so
 * that new rows lie together at the end of each index, and a commit writes fewer pages.
 */
export function newId(prefix: string): string {
  const chance = randomInt(36 ** 6).toString(36);
  return `${prefix}_${Date.now().toString(36)}${chance.padStart(6, "0")}`;
}
