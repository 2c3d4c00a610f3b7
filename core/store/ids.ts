import { randomInt } from "node:crypto";

/** Short enough to type, and never a counter, so that a slip of the finger names nothing. */
export function newId(prefix: string): string {
  const digits = randomInt(2 ** 48 - 1).toString(36);
  return `${prefix}_${digits.padStart(10, "0")}`;
}
