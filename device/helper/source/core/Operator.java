package app.antrean.helper.core;

import java.util.HashMap;
import java.util.Map;
import org.json.JSONException;
import org.json.JSONObject;

/** Observes and acts, on one thread, and remembers the screens that it sent so that a guard can name them. */
final class Operator {
  private static final int REMEMBERED_SCREENS = 16;

  private final Device device;
  private final Settler settler;
  private final Map<Integer, Screen> sent = new HashMap<>();
  private int revision;
  /** The count of changes that the last screen sent had seen. */
  long seen;

  Operator(Device device, Changes changes) {
    this.device = device;
    settler = new Settler(device, changes);
  }

  JSONObject snapshot(JSONObject request) throws JSONException, InterruptedException {
    return view(settler.snapshot(Wire.number(request, "settleMs", 0, Wire.MAX_WAIT_MS)));
  }

  JSONObject act(JSONObject request) throws JSONException, InterruptedException {
    int settleMs = Wire.number(request, "settleMs", 0, Wire.MAX_WAIT_MS);
    int changeMs = Wire.number(request, "changeMs", 0, Wire.MAX_WAIT_MS);
    Action action = new Action(request.getJSONObject("action"), device);
    JSONObject asked = request.has("guard") ? request.getJSONObject("guard") : null;
    Guard guard = asked == null ? null : new Guard(asked, sent.get(asked.getInt("revision")));

    Screen before = guard != null || action.needsScreen() ? screenOf(settler.steady()) : device.capture();
    String refusal = guard == null ? null : guard.refusal(before, action.points());
    if (refusal != null) {
      return new JSONObject().put("done", false).put("refusal", refusal).put("view", snapshot(request));
    }
    // The host may have left, and told its user so, while the screen was being read.
    if (Thread.interrupted()) throw new InterruptedException();
    action.perform(before, guard == null ? null : guard.targetOn(before));
    try {
      Settler.Reading after = settler.after(before, settleMs, changeMs);
      JSONObject result = new JSONObject().put("done", true);
      if (after.screen == null) return result.put("changed", before != null);
      return result.put("changed", !after.screen.sameForeground(before)).put("view", view(after));
    } catch (RuntimeException | Error error) {
      throw new Failure("uncertain", error.toString());
    }
  }

  private static Screen screenOf(Settler.Reading reading) {
    if (reading.screen == null) throw new Failure("no_screen", "no active window");
    return reading.screen;
  }

  private JSONObject view(Settler.Reading reading) throws JSONException {
    JSONObject view = new JSONObject().put("settled", reading.settled);
    if (!screenOf(reading).sameThroughout(sent.get(revision))) {
      view.put("screen", reading.screen.toJson());
      sent.put(++revision, reading.screen);
      sent.remove(revision - REMEMBERED_SCREENS);
    }
    seen = reading.seen;
    return view.put("revision", revision);
  }
}
