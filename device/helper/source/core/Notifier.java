package app.antrean.helper.core;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.json.JSONObject;

/** Pushes events to the host. Its public methods return at once, so Android's main thread may call them. */
public final class Notifier {
  private static final int PROTOCOL_VERSION = 1;
  /** Without a further permission, Android tells an app of a call only when asked. */
  private static final long STATE_EVERY_MS = 250;

  private static final long TOLD = -1;

  private final Device device;
  private final Wire wire;
  private final Changes changes;
  private final ScheduledThreadPoolExecutor lane =
      new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());
  /** The count of changes that the host's screen had seen, or TOLD once the host knows it to be out of date. */
  private long hostSeen = TOLD;

  private Map<String, Object> state;

  private final Runnable tell =
      new Runnable() {
        @Override
        public void run() {
          tellState();
          tellChange();
        }
      };

  Notifier(Device device, Wire wire, Changes changes) {
    this.device = device;
    this.wire = wire;
    this.changes = changes;
  }

  public void screenChanged() {
    changes.note();
    lane.execute(
        new Runnable() {
          @Override
          public void run() {
            tellChange();
          }
        });
  }

  public void toast(String packageName, String text) {
    post(object("event", "toast", "packageName", packageName, "text", text));
  }

  public void stopPressed(String task) {
    post(object("event", "stop", "task", task));
  }

  synchronized void greet() {
    state = readState();
    send(object("event", "hello", "version", PROTOCOL_VERSION, "state", state));
    lane.scheduleWithFixedDelay(tell, STATE_EVERY_MS, STATE_EVERY_MS, TimeUnit.MILLISECONDS);
  }

  /** The state goes first, and a change that the screen missed goes straight after it. */
  synchronized void sendScreen(JSONObject reply, long seen) {
    tellState();
    wire.write(reply);
    hostSeen = seen;
    tellChange();
  }

  void close() {
    lane.shutdownNow();
  }

  private synchronized void tellChange() {
    if (hostSeen == TOLD || hostSeen == changes.count()) return;
    hostSeen = TOLD;
    send(object("event", "changed"));
  }

  private synchronized void tellState() {
    Map<String, Object> now = readState();
    if (now.equals(state)) return;
    state = now;
    changes.note();
    send(object("event", "state", "state", now));
  }

  private Map<String, Object> readState() {
    Device.State now = device.state();
    return object("interactive", now.interactive, "locked", now.locked, "needsPin", now.needsPin, "call", now.call);
  }

  private void post(final Map<String, Object> event) {
    lane.execute(
        new Runnable() {
          @Override
          public void run() {
            send(event);
          }
        });
  }

  private void send(Map<String, Object> event) {
    wire.write(new JSONObject(event));
  }

  private static Map<String, Object> object(Object... namesAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) object.put((String) namesAndValues[i], namesAndValues[i + 1]);
    return object;
  }
}
