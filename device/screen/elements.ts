import type { Role } from "../../core/contract/selector.ts";
import { areaOf, gapBetween, inOneRow, overlapOf } from "./geometry.ts";
import { once } from "./memo.ts";
import type { Bounds, Screen, ScreenNode, ScreenWindow } from "./tree.ts";

/** A visible node, with where it stands. */
export interface Part {
  node: ScreenNode;
  /** The piece of it that is on the display. */
  bounds: Bounds;
  parent: Part | undefined;
  window: ScreenWindow;
  /** Its place among all parts, in document order; its descendants follow it, up to `last`. */
  order: number;
  last: number;
  /** The nearest element at or above it. */
  element: Element | undefined;
}

export interface Label {
  /** Verbatim, except that a password is masked. */
  text: string;
  part: Part;
}

/** What a person sees as one thing: a control with the labels that lead to it, a list, or a text by itself. */
export interface Element {
  role: Role;
  node: ScreenNode;
  bounds: Bounds;
  part: Part;
  /** The control or list that holds it. */
  parent: Element | undefined;
  labels: Label[];
  /** What a field holds, masked if it is a password. It is not among the labels. */
  value: string | undefined;
  /** Of a switch, checkbox or radio button. */
  checked: boolean | undefined;
  selected: boolean;
  /** The text beside or above a control that has no label of its own. */
  caption: Element | undefined;
  /** The control that this text is the caption of. */
  captionOf: Element | undefined;
}

interface Layout {
  parts: Part[];
  elements: Element[];
}

const layoutOf = once((screen: Screen): Layout => {
  const layout: Layout = { parts: [], elements: [] };
  const display = { left: 0, top: 0, right: screen.width, bottom: screen.height };
  for (const window of screen.windows) visit(window.root, undefined, window, display, layout);
  addCaptions(layout.elements);
  return layout;
});

/** In document order, bottom window first. */
export function elementsOf(screen: Screen): readonly Element[] {
  return layoutOf(screen).elements;
}

export function partsOf(screen: Screen): readonly Part[] {
  return layoutOf(screen).parts;
}

export function isControl(element: Element): boolean {
  return element.role !== "text" && element.role !== "list";
}

export function isWithin(inner: Part, outer: Part): boolean {
  return inner.order >= outer.order && inner.order <= outer.last;
}

export function shortId(node: ScreenNode): string {
  return node.resourceId.slice(node.resourceId.indexOf("/") + 1);
}

/** The words that a person would call it by; empty if it has none. */
export function nameOf(element: Element): string {
  return (element.labels[0] ?? element.caption?.labels[0])?.text ?? "";
}

function visit(
  node: ScreenNode,
  parent: Part | undefined,
  window: ScreenWindow,
  display: Bounds,
  layout: Layout,
): void {
  const bounds = overlapOf(node.bounds, display);
  // A node with no area, such as a web page's wrapper, can still have children that are drawn.
  if (areaOf(bounds) === 0) {
    for (const child of node.children) visit(child, parent, window, display, layout);
    return;
  }
  const order = layout.parts.length;
  const part: Part = { node, bounds, parent, window, order, last: order, element: parent?.element };
  layout.parts.push(part);
  place(part, areaOf(display), layout.elements);
  for (const child of node.children) visit(child, part, window, display, layout);
  part.last = layout.parts.length - 1;
}

const MAX_LABELS = 24;

/** Makes the part an element of its own, or adds what it says to the control that it lies in. */
function place(part: Part, displayArea: number, elements: Element[]): void {
  const { node } = part;
  const above = part.element?.role === "text" ? part.element.parent : part.element;
  // A clickable backdrop or page is not what its texts are the labels of.
  const owner =
    above && isControl(above) && areaOf(above.bounds) * 5 < displayArea * 2 && above.labels.length < MAX_LABELS
      ? above
      : undefined;
  const kind = kindOf(node);
  const acts = node.clickable || node.longClickable || node.editable || kind === "slider";
  const isInert = !acts && !node.scrollable;
  let element: Element;
  if (owner && isInert && !(node.checkable && owner.checked !== undefined && owner.role !== "button")) {
    element = owner;
    if (kind && (owner.role === "button" || owner.role === "checkbox")) owner.role = kind;
  } else {
    const role =
      node.scrollable && !node.editable && kind !== "dropdown" && kind !== "slider"
        ? "list"
        : (kind ?? (acts ? "button" : "text"));
    if (role === "text" && !node.text && !node.description && !node.hint) return;
    element = {
      role,
      node,
      bounds: part.bounds,
      part,
      parent: above,
      labels: [],
      value: undefined,
      checked: undefined,
      selected: false,
      caption: undefined,
      captionOf: undefined,
    };
    elements.push(element);
    part.element = element;
  }
  if (node.checkable) element.checked ??= node.checked;
  element.selected ||= node.selected;
  addWords(element, part);
}

function addWords(element: Element, part: Part): void {
  const { node } = part;
  // An empty field reports its hint as its text.
  const content = node.text === node.hint ? "" : node.text;
  const shown = node.password ? "•".repeat(content.length) : content;
  if (node.editable) element.value = shown;
  else addLabel(element, shown, part);
  const repeatsPassword = node.password && content !== "" && node.description.includes(content);
  addLabel(element, repeatsPassword ? node.description.replaceAll(content, shown) : node.description, part);
  addLabel(element, node.hint, part);
}

function addLabel(element: Element, text: string, part: Part): void {
  if (text.trim() !== "" && !element.labels.some((label) => label.text === text)) element.labels.push({ text, part });
}

const KINDS: [RegExp, Role][] = [
  [/Switch(Compat|Material)?$|ToggleButton$|SlidingButton$/, "switch"],
  [/CheckBox$/, "checkbox"],
  [/RadioButton$/, "radio"],
  [/(Seek|Rating)Bar$|Slider$/, "slider"],
  [/Spinner$/, "dropdown"],
  [/[.$]Tab(View)?$/, "tab"],
  [/Button$/, "button"],
];
const ANY_KIND = /(?:Switch|Compat|Material|Button|Box|Bar|Slider|Spinner|Tab|TabView)$/;

function kindOf(node: ScreenNode): Role | undefined {
  if (node.editable) return "field";
  const kind = ANY_KIND.test(node.className) ? KINDS.find(([name]) => name.test(node.className))?.[1] : undefined;
  return node.checkable && (kind === undefined || kind === "button") ? "checkbox" : kind;
}

const CAPTION_REACH = 3;

function addCaptions(elements: Element[]): void {
  elements.forEach((control, at) => {
    if (!isControl(control) || control.labels.length > 0) return;
    const takesValue = control.role === "field" || control.role === "slider" || control.role === "dropdown";
    if (!takesValue && control.checked === undefined) return;
    const near = elements
      .slice(Math.max(0, at - CAPTION_REACH), at + CAPTION_REACH + 1)
      .filter((text) => text.role === "text" && !text.captionOf && text.parent === control.parent);
    const height = control.bounds.bottom - control.bounds.top;
    const beside = near.find((text) => inOneRow(text.bounds, control.bounds));
    const above = near.findLast(
      (text) => text.bounds.top < control.bounds.top && gapBetween(text.bounds, control.bounds) < height,
    );
    control.caption = takesValue
      ? beside && beside.part.order < control.part.order
        ? beside
        : (above ?? beside)
      : beside;
    if (control.caption) control.caption.captionOf = control;
  });
}
