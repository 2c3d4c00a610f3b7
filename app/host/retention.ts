import type { Services } from "./services.ts";

const DAY_MS = 86_400_000;
const EVENTS_KEPT = 100_000;
const FIRST_SWEEP_MS = 60_000;
const BATCH = 200;

/** Deletes what the retention setting lets go, a batch at a time so that no task is held up. True if more is left. */
function sweep({ store, clock, preferences, runs }: Services): boolean {
  const { retentionDays } = preferences.current;
  store.events.keepLatest(EVENTS_KEPT);
  if (retentionDays === null) return false;
  const before = clock.now() - retentionDays * DAY_MS;
  runs.forgetBefore(before);
  const expired = store.conversations.finishedBefore(before, BATCH);
  store.transaction(() => {
    for (const id of expired) store.conversations.delete(id);
  });
  return expired.length === BATCH;
}

/** Sweeps soon after the start, and then daily. Returns the way to end that. */
export function keepHistoryBounded(services: Services): () => void {
  const { clock, log } = services;
  const run = (): void => {
    let more = false;
    try {
      more = sweep(services);
    } catch (error) {
      log.error(error, "Old history could not be deleted");
    }
    cancel = clock.at(clock.now() + (more ? 1000 : DAY_MS), run);
  };
  let cancel = clock.at(clock.now() + FIRST_SWEEP_MS, run);
  return () => cancel();
}
