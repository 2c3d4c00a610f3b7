import type { FlowSelector } from "../../../core/contract/flow-selector.ts";
import type { Mark } from "../../../core/contract/flow-steps.ts";
import { asksByDefault, type Risk } from "../../../core/contract/vocabulary.ts";
import type { Action } from "../../screen/action.ts";
import { type Element, elementsOf, isBackdrop, listRowOf, type Part, shortId } from "../../screen/elements.ts";
import { centreOf, heightOf, widthOf } from "../../screen/geometry.ts";
import { elementAt } from "../../screen/hit.ts";
import { steadyLabels } from "../../screen/refs.ts";
import type { Bounds, Point, Screen } from "../../screen/tree.ts";
import { isAmbient, isLauncher } from "../../screen/volatile.ts";
import { matchAll } from "./match.ts";
import { pointIn } from "./seek.ts";

const LONGEST_TEXT = 200;
const LABELS_TRIED = 3;
const NEIGHBOURS = 3;

function exactly(text: string): string {
  return text.replace(/[\^$\\.*+?()[\]{}|]/g, "\\$&");
}

function share({ x, y }: Point, area: Bounds): string {
  const percent = (offset: number, length: number): number =>
    Math.min(Math.max(Math.round((offset / length) * 100), 0), 100);
  return `${percent(x - area.left, widthOf(area))}%,${percent(y - area.top, heightOf(area))}%`;
}

function textsOf(screen: Screen, element: Element): FlowSelector[] {
  const usable = steadyLabels(screen, element).filter((text) => text.trim() !== "" && text.length <= LONGEST_TEXT);
  return usable.slice(0, LABELS_TRIED).map((text) => ({ text: exactly(text) }));
}

/** The ways to name an element, the most lasting first. */
function* namesOf(screen: Screen, element: Element, risk: Risk): Generator<FlowSelector> {
  const { node, part, role, value } = element;
  const ids = node.resourceId ? [{ id: exactly(shortId(node)) }] : [];
  const texts = textsOf(screen, element);
  // An id outlasts a change of words. But the words are what a row, a dialog's button or "Pay $5" means.
  const idSuffices = role === "field" || !(asksByDefault(risk) || listRowOf(part) || /^android:/.test(node.resourceId));
  if (idSuffices) yield* ids;
  yield* texts;
  yield* ids.flatMap((id) => texts.map((text) => ({ ...id, ...text })));
  const all = elementsOf(screen);
  const at = all.indexOf(element);
  const nearby = all
    .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
    .filter((other) => other !== element)
    .flatMap((other) => textsOf(screen, other).slice(0, 1));
  const own = [...texts.slice(0, 1), ...ids];
  if (!listRowOf(part)) yield* ids;
  for (const name of own) {
    for (const containsChild of [...nearby, ...nearby.map((label) => ({ containsChild: label }))]) {
      if (matchAll(screen, { containsChild }).length === 1) yield { ...name, childOf: { containsChild } };
    }
  }
  // In a dump, an empty field's hint is its value.
  if (value && !node.password && value.length <= LONGEST_TEXT) yield { text: exactly(value) };
  for (const name of own) {
    const ordered = matchAll(screen, name).sort(
      (a, b) => a.node.bounds.top - b.node.bounds.top || a.node.bounds.left - b.node.bounds.left,
    );
    const index = ordered.findIndex((each) => reaches(screen, each, element));
    if (index >= 0) yield ordered.length > 1 ? { ...name, index } : name;
  }
}

function reaches(screen: Screen, part: Part, element: Element): boolean {
  return part === element.part || elementAt(screen, centreOf(part.bounds)) === element;
}

function selectorFor(screen: Screen, { element, point }: Action, risk: Risk): FlowSelector | undefined {
  if (!element) return undefined;
  // On these it matters where the finger lands.
  const isWide =
    element.role === "slider" || element.role === "list" || (element.role !== "field" && isBackdrop(screen, element));
  for (const name of namesOf(screen, element, risk)) {
    const [only, another] = matchAll(screen, name);
    if (!only || another) continue;
    const lands = (place?: string): boolean => elementAt(screen, pointIn(only.bounds, place)) === element;
    if (!(point && isWide) && lands()) {
      // A switch that is already the other way must stop a replay, not be flipped back.
      return only.node.checkable && name.index === undefined ? { ...name, checked: only.node.checked } : name;
    }
    // Its centre may lie under another control.
    const place = point && only === element.part ? share(point, only.bounds) : undefined;
    if (place && lands(place)) return { ...name, point: place };
  }
  return undefined;
}

/** Says how a flow would find an action's target again. */
export function markOf(screen: Screen, action: Action | undefined, risk: Risk): Mark {
  const front = screen.windows.find(({ active }) => active);
  const mark: Mark = { place: isLauncher(screen.app) ? "home" : !front || isAmbient(front) ? "system" : "app" };
  if (!action || action.gesture === "enter") return mark;
  const { element, to, gesture } = action;
  const display = { left: 0, top: 0, right: screen.width, bottom: screen.height };
  const point = action.point ?? (element && centreOf(element.bounds));
  if (point && to) mark.stroke = { start: share(point, display), end: share(to, display) };
  // Plain scrolling is aimed at nothing.
  if (!to || asksByDefault(risk) || (element && element.role !== "list")) {
    mark.target = selectorFor(screen, action, risk) ?? (point && { point: share(point, display) });
  }
  if (gesture === "type" && element)
    mark.field = { password: element.node.password, length: element.value?.length ?? 0 };
  return mark;
}
