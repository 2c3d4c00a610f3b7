package app.antrean.helper.core;

/** Counts the signs that the screen may have changed, and lets a thread wait for one or for their end. */
final class Changes {
  private long count;
  private long lastMs = nowMs() - Settler.QUIET_MS;

  static long nowMs() {
    return System.nanoTime() / 1_000_000;
  }

  synchronized void note() {
    count++;
    lastMs = nowMs();
    notifyAll();
  }

  synchronized long count() {
    return count;
  }

  synchronized boolean quietFor(long quietMs) {
    return nowMs() - lastMs >= quietMs;
  }

  synchronized void awaitQuiet(long quietMs, long deadlineMs) throws InterruptedException {
    for (long left; (left = Math.min(lastMs + quietMs, deadlineMs) - nowMs()) > 0; ) wait(left);
  }

  synchronized void awaitAfter(long seen, long deadlineMs) throws InterruptedException {
    for (long left; count == seen && (left = deadlineMs - nowMs()) > 0; ) wait(left);
  }
}
