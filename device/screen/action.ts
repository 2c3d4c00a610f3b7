import type { Element } from "./elements.ts";
import type { Point } from "./tree.ts";

/** Something done to a screen, with what it would reach. */
export interface Action {
  gesture: "tap" | "double_tap" | "long_press" | "enter" | "type" | "swipe" | "drag";
  /** What is touched, or has the focus for `enter` and `type`. A bare point may reach nothing. */
  element: Element | undefined;
  /** Where the finger lands. */
  point?: Point;
  /** Where a swipe or a drag ends. */
  to?: Point;
}
