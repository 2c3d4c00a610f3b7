/** The pause after `failures` failures in a row, doubling from a tenth of a second. */
export function backoffMs(failures: number, longestMs: number): number {
  return Math.min(100 * 2 ** failures, longestMs);
}
