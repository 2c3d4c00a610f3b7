package app.antrean.helper.core;

import java.util.ArrayList;
import java.util.List;

public final class Window {
  /** "application", "keyboard", "system" or "overlay". */
  final String kind;

  final boolean active;
  final Node root;
  final List<Node> nodes = new ArrayList<>();

  public Window(String kind, boolean active, Node root) {
    this.kind = kind;
    this.active = active;
    this.root = root;
    root.flattenInto(nodes);
  }

  /** Whether the person is working in it, unlike the status bar with its clock. */
  boolean inUse() {
    return active || kind.equals("application");
  }

  boolean samePlace(Window other) {
    return kind.equals(other.kind) && active == other.active && root.samePlace(other.root);
  }
}
