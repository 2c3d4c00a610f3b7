import type { Action } from "./action.ts";
import { type Element, isControl } from "./elements.ts";
import { centreOf } from "./geometry.ts";
import { elementAt, stackAt } from "./hit.ts";
import { judgeEnter } from "./risk/enter.ts";
import { because, DOUBT, gravest, type Judgement, runs } from "./risk/reasons.ts";
import { judgeSwipe } from "./risk/swipe.ts";
import { judgeTap, readingsOf, setsValue, warningIn } from "./risk/tap.ts";
import type { Point, Screen } from "./tree.ts";

/** A finger that moves less than this share of the screen's width has tapped. */
const TAP_SLOP = 0.04;

/** The risk of an action, from what it would reach. Whatever no rule vouches for is a `change`, and so asks. */
export function riskOf(screen: Screen, action: Action): Judgement {
  const { gesture, to } = action;
  const element = action.element ?? (action.point && elementAt(screen, action.point));
  const point = action.point ?? (element && centreOf(element.bounds));
  if (gesture === "type") return runs(because.edits());
  if (gesture === "enter" && element?.role === "field") return judgeEnter(screen, element);
  if (gesture === "drag") {
    const goal = to && elementAt(screen, to);
    return gravest({ risk: "change", reason: because.drags() }, goal && warningIn(goal, readingsOf(goal)));
  }
  if (gesture === "swipe") {
    if (!point || !to) return DOUBT;
    const moves = Math.hypot(to.x - point.x, to.y - point.y) > screen.width * TAP_SLOP;
    if (moves) return judgeSwipe(screen, elementAt(screen, point) ?? element, point, to);
  }
  if (!element) return { risk: "change", reason: because.unseen() };
  const { shape, ...tap } = judgeTap(screen, element);
  const beneath = gesture === "enter" || !action.point ? [] : warningsAt(screen, element, action.point);
  // Holding a button or tapping twice often does something else than a tap: it records, dials or likes.
  const opensMenu = gesture === "long_press" && (shape === "row" || shape === "icon" || shape === "link");
  const isPlain = (gesture !== "long_press" && gesture !== "double_tap") || opensMenu || element.role === "field";
  return gravest(tap, ...beneath, isPlain ? undefined : DOUBT);
}

/** A text lets the touch through to the control under it, and may itself be a control that the app does not report. */
function warningsAt(screen: Screen, element: Element, point: Point): (Judgement | undefined)[] {
  return stackAt(screen, point)
    .filter((other) => other !== element && other.captionOf !== element)
    .map((other) => {
      const decides = isControl(other) && (other !== element.parent || setsValue(other));
      return decides
        ? judgeTap(screen, other)
        : warningIn(other, readingsOf(other), isControl(other) ? "button" : "row");
    })
    .map((judgement) => judgement && { risk: judgement.risk, reason: judgement.reason });
}
