package app.antrean.helper.core;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** Compares the screen that the host judged with the one that an action would meet. */
final class Guard {
  private final Screen judged;
  private final Node target;
  private final Set<Node> mayDiffer = new HashSet<>();
  private final boolean wholeScreen;

  /** `judged` is null if the revision is not remembered. */
  Guard(JSONObject request, Screen judged) throws JSONException {
    this.judged = judged;
    wholeScreen = !request.getString("scope").equals("target");
    target = judged != null && request.has("target") ? node(request.getInt("target")) : null;
    JSONArray places = request.getJSONArray("volatile");
    for (int i = 0; judged != null && i < places.length(); i++) mayDiffer.add(node(places.getInt(i)));
  }

  private Node node(int place) {
    if (place < 0 || place >= judged.nodes.size()) throw new Failure("bad_request", "there is no node " + place);
    return judged.nodes.get(place);
  }

  /** Why an action that touches these points (x, y, x, y...) must not run, or null if it may. */
  String refusal(Screen found, int[] points) {
    if (judged == null) return "expired";
    if (!judged.sameGeometry(found)) return "geometry";
    if (!judged.app().equals(found.app())) return "app";
    if (judged.foreground.size() != found.foreground.size()) return "windows";
    for (int i = 0; i < judged.foreground.size(); i++) {
      if (!judged.foreground.get(i).samePlace(found.foreground.get(i))) return "windows";
    }
    if (target != null && targetOn(found) == null) return "target";

    Set<Window> touched = new HashSet<>();
    for (int i = 0; i < points.length; i += 2) {
      Window before = judged.windowAt(points[i], points[i + 1]);
      Window now = found.windowAt(points[i], points[i + 1]);
      if (before == null && now == null) continue;
      if (before == null || now == null || now != counterpart(before, found)) return "covered";
      if (!sameControlsAt(before, now, points[i], points[i + 1])) return "covered";
      touched.add(before);
    }
    if (!wholeScreen) return null;
    for (Window before : judged.windows) {
      if (!before.inUse() && !touched.contains(before) && !before.nodes.contains(target)) continue;
      // Beside a named target, things may shift, as they do when a timer grows wider. Around a bare point they may not.
      if (!alike(before.root, counterpart(before, found).root, target == null)) return "content";
    }
    return null;
  }

  /** The target as it is on that screen, or null if there is none or it differs. */
  Node targetOn(Screen found) {
    for (Window before : judged.windows) {
      Window now = before.nodes.contains(target) ? counterpart(before, found) : null;
      if (now == null) continue;
      List<Node> twins = likeTarget(before);
      List<Node> matches = likeTarget(now);
      return twins.size() == matches.size() ? matches.get(twins.indexOf(target)) : null;
    }
    return null;
  }

  private List<Node> likeTarget(Window window) {
    List<Node> matches = new ArrayList<>();
    for (Node node : window.nodes) {
      if (target.samePlace(node) && target.flags == node.flags && alike(target, node, false)) matches.add(node);
    }
    return matches;
  }

  private Window counterpart(Window before, Screen found) {
    int place = judged.foreground.indexOf(before);
    if (place >= 0) return found.foreground.get(place);
    for (Window now : found.windows) {
      if (before.samePlace(now)) return now;
    }
    return null;
  }

  private boolean alike(Node before, Node now, boolean inPlace) {
    if (mayDiffer.contains(before)) return before.sameIdentity(now);
    if (!(inPlace ? before.samePlace(now) : before.sameIdentity(now)) || !before.sameContent(now)) return false;
    for (int i = 0; i < before.children.size(); i++) {
      if (!alike(before.children.get(i), now.children.get(i), inPlace)) return false;
    }
    return true;
  }

  /** Holds for volatile nodes too: nothing may slide a control under the finger. */
  private static boolean sameControlsAt(Window before, Window now, int x, int y) {
    List<Node> these = controlsAt(before, x, y);
    List<Node> those = controlsAt(now, x, y);
    if (these.size() != those.size()) return false;
    for (int i = 0; i < these.size(); i++) {
      if (!these.get(i).samePlace(those.get(i))) return false;
    }
    return true;
  }

  private static List<Node> controlsAt(Window window, int x, int y) {
    List<Node> controls = new ArrayList<>();
    for (Node node : window.nodes) {
      if (node.takesTouches() && node.contains(x, y)) controls.add(node);
    }
    return controls;
  }
}
