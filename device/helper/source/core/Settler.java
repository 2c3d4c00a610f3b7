package app.antrean.helper.core;

/** Reads the screen once it has come to rest. */
final class Settler {
  /** Android reports a view that keeps changing once in 100 ms, so a shorter silence proves nothing. */
  static final long QUIET_MS = 120;
  /** The first of two readings is taken this far into the silence, where it costs no time. */
  private static final long FIRST_READING_MS = 40;
  /** Between two apps there is briefly no window to read. */
  private static final long GAP_LIMIT_MS = 1000;

  private static final int STEADY_ATTEMPTS = 3;

  static final class Reading {
    /** Null if no window could be read. */
    Screen screen;

    boolean settled;
    /** The count of changes when the reading began. */
    long seen;
  }

  private final Device device;
  private final Changes changes;

  Settler(Device device, Changes changes) {
    this.device = device;
    this.changes = changes;
  }

  /** One reading. It counts as settled if all was quiet before and during it. */
  Reading read() {
    Reading reading = new Reading();
    reading.seen = changes.count();
    boolean quiet = changes.quietFor(QUIET_MS);
    reading.screen = device.capture();
    reading.settled = quiet && reading.screen != null && changes.count() == reading.seen && !reading.screen.spinning();
    return reading;
  }

  /** The screen to check a guard on: if possible, one that did not change while it was being read. */
  Reading steady() throws InterruptedException {
    Reading reading = pastGap(read());
    for (int attempt = 1; attempt < STEADY_ATTEMPTS && changes.count() != reading.seen; attempt++) {
      reading = pastGap(read());
    }
    return reading;
  }

  Reading snapshot(long settleMs) throws InterruptedException {
    long deadline = Changes.nowMs() + settleMs;
    if (settleMs == 0 || changes.quietFor(QUIET_MS)) {
      Reading reading = read();
      if (settleMs == 0 || reading.settled) return pastGap(reading);
    }
    return rest(deadline);
  }

  /** Waits up to `changeMs` for an action to show an effect, and up to `settleMs` in all. */
  Reading after(Screen before, long settleMs, long changeMs) throws InterruptedException {
    changes.note();
    long start = Changes.nowMs();
    long effectDeadline = start + Math.min(changeMs, settleMs);
    while (true) {
      Reading reading = rest(start + settleMs);
      if (!reading.settled || !reading.screen.sameForeground(before)) return reading;
      changes.awaitAfter(reading.seen, effectDeadline);
      if (changes.count() != reading.seen) continue;
      // Some views change without an event.
      Reading last = read();
      if (last.settled && last.screen.sameForeground(before)) return last;
      changes.note();
    }
  }

  /** At rest means two equal readings in one silence: a sliding view sends no event, but it reads differently. */
  private Reading rest(long deadline) throws InterruptedException {
    Reading earlier = null;
    while (true) {
      boolean second = earlier != null && earlier.seen == changes.count();
      changes.awaitQuiet(second ? QUIET_MS : FIRST_READING_MS, deadline);
      Reading reading = read();
      boolean sameSilence = second && earlier.seen == reading.seen;
      if (sameSilence && reading.settled && reading.screen.sameForeground(earlier.screen)) return reading;
      reading.settled = false;
      if (Changes.nowMs() >= deadline) return pastGap(reading);
      if (sameSilence) changes.note();
      earlier = reading;
    }
  }

  private Reading pastGap(Reading first) throws InterruptedException {
    long deadline = Changes.nowMs() + GAP_LIMIT_MS;
    Reading reading = first;
    while (reading.screen == null && Changes.nowMs() < deadline) {
      changes.awaitAfter(reading.seen, Changes.nowMs() + FIRST_READING_MS);
      reading = read();
      reading.settled = false;
    }
    return reading;
  }
}
