/** A schedule's time, on the clock of its own zone. */
export function inZone(time: string, timeZone: string, language: string): string {
  const day = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
  return new Date(time).toLocaleString(language, { timeZone, ...day, hour: "numeric", minute: "2-digit" });
}
