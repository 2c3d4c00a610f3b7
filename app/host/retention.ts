import type { Services } from "./services.ts";

const HOUR_MS = 3_600_000;
const EVENTS_KEPT = 100_000;
const FIRST_SWEEP_MS = 60_000;
const BATCH = 200;

/** Deletes what the retention setting lets go, a batch at a time so that no task is held up. True if more is left. */
function sweep({ store, clock, preferences, runs }: Services): boolean {
  const { retentionDays } = preferences.current;
  const moreEvents = store.events.keepLatest(EVENTS_KEPT);
  if (retentionDays === null) return moreEvents;
  const before = clock.now() - retentionDays * 24 * HOUR_MS;
  runs.forgetBefore(before);
  return store.transaction(() => {
    const expired = store.conversations.finishedBefore(before, BATCH);
    for (const id of expired) store.conversations.delete(id);
    // A conversation that a schedule or an agent keeps using never grows old as a whole.
    return expired.length === BATCH || store.tasks.deleteEndedBefore(before, BATCH) === BATCH || moreEvents;
  });
}

/** Sweeps soon after the start, and then hourly. Returns the way to end that. */
export function keepHistoryBounded(services: Services): () => void {
  const { clock, log } = services;
  const run = (): void => {
    let more = false;
    try {
      more = sweep(services);
    } catch (error) {
      log.error(error, "Old history could not be deleted");
    }
    cancel = clock.at(clock.now() + (more ? 1000 : HOUR_MS), run);
  };
  let cancel = clock.at(clock.now() + FIRST_SWEEP_MS, run);
  return () => cancel();
}
