import type { Services } from "./services.ts";

const HOUR_MS = 3_600_000;
const EVENTS_KEPT = 100_000;
const FIRST_SWEEP_MS = 60_000;
const BATCH = 50;
const BETWEEN_BATCHES_MS = 200;

/** Deletes what the retention setting lets go, a batch at a time so that no task is held up. True if more is left. */
function sweep({ store, clock, preferences, runs }: Services): boolean {
  const { retentionDays } = preferences.current;
  const moreEvents = store.events.keepLatest(EVENTS_KEPT);
  if (retentionDays === null) return moreEvents;
  const before = clock.now() - retentionDays * 24 * HOUR_MS;
  runs.forgetBefore(before);
  return store.largeTransaction(() => {
    const conversations = store.conversations.finishedBefore(before, BATCH);
    if (conversations.some((id) => store.attachments.shed(id))) return true;
    for (const id of conversations) store.conversations.delete(id);
    if (conversations.length === BATCH) return true;
    // A conversation that a schedule or an agent keeps using never grows old as a whole.
    const tasks = store.tasks.endedBefore(before, BATCH);
    if (tasks.some(({ conversation, id }) => store.attachments.shed(conversation, id))) return true;
    for (const task of tasks) store.tasks.delete(task);
    return tasks.length === BATCH || moreEvents;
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
    cancel = clock.at(clock.now() + (more ? BETWEEN_BATCHES_MS : HOUR_MS), run);
  };
  let cancel = clock.at(clock.now() + FIRST_SWEEP_MS, run);
  return () => cancel();
}
