import type { Role } from "../../core/contract/selector.ts";
import { addCaptions } from "./captions.ts";
import { areaOf, heightOf, overlapOf } from "./geometry.ts";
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
  /** The texts beside or above a field, or a control that has no label of its own. */
  captions: Element[];
  /** The control that this text is the caption of. */
  captionOf: Element | undefined;
}

interface Layout {
  screen: Screen;
  parts: Part[];
  elements: Element[];
}

const layoutOf = once((screen: Screen): Layout => {
  const layout: Layout = { screen, parts: [], elements: [] };
  const display = { left: 0, top: 0, right: screen.width, bottom: screen.height };
  for (const window of screen.windows) visit(window.root, undefined, window, display, layout);
  addCaptions(layout.elements.filter((element) => !isControl(element) || !isBackdrop(screen, element)));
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

/** Its labels, after those of its captions. */
export function labelsOf({ captions, labels }: Element): Label[] {
  return captions.length > 0 ? [...captions.flatMap((caption) => caption.labels), ...labels] : labels;
}

/** The words that a person would call it by; empty if it has none. */
export function nameOf(element: Element): string {
  return labelsOf(element)[0]?.text ?? "";
}

/** A clickable page, sheet or scrim, which is not what the texts on it are the labels of. */
export function isBackdrop(screen: Screen, { bounds }: Pick<Element, "bounds">): boolean {
  return areaOf(bounds) * 5 >= screen.width * screen.height * 2 && heightOf(bounds) * 4 >= screen.height;
}

const ITEM_LIST = /(?:Recycler|List|Grid)View$/;

/** The item of a native list that it lies in, clickable or not. */
export function listRowOf(part: Part): Part | undefined {
  let row = part;
  while (row.parent && !ITEM_LIST.test(row.parent.node.className)) row = row.parent;
  return row.parent && heightOf(row.bounds) * 3 < heightOf(row.window.root.bounds) ? row : undefined;
}

export function elementOn(part: Part, role: Role, parent: Element | undefined): Element {
  return {
    role,
    node: part.node,
    bounds: part.bounds,
    part,
    parent,
    labels: [],
    value: undefined,
    checked: undefined,
    selected: part.node.selected,
    captions: [],
    captionOf: undefined,
  };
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
  place(part, layout);
  for (const child of node.children) visit(child, part, window, display, layout);
  part.last = layout.parts.length - 1;
}

const MAX_LABELS = 24;

/** Makes the part an element of its own, or adds what it says to the control that it lies in. */
function place(part: Part, { screen, elements }: Layout): void {
  const { node } = part;
  const above = part.element?.role === "text" ? part.element.parent : part.element;
  const kind = kindOf(node);
  const acts = node.clickable || node.longClickable || node.editable || kind === "slider" || isMenuItem(part, above);
  const takesLabels = above && isControl(above) && above.labels.length < MAX_LABELS && !isBackdrop(screen, above);
  const isSecondChoice = node.checkable && above?.checked !== undefined && above.role !== "checkbox";
  let element: Element;
  if (takesLabels && !acts && !node.scrollable && !isSecondChoice) {
    element = above;
    if (kind && kind !== "button" && (above.role === "button" || above.role === "checkbox")) above.role = kind;
  } else {
    const isList = node.scrollable && (kind === undefined || kind === "button");
    const role = isList ? "list" : (kind ?? (acts ? "button" : "text"));
    if (role === "text" && !node.text && !node.description && !node.hint) return;
    element = elementOn(part, role, above);
    elements.push(element);
    part.element = element;
  }
  if (node.checkable) element.checked ??= node.checked;
  element.selected ||= node.selected;
  addWords(element, part);
}

/** A ListView takes the taps on its items itself, so they do not say that they are clickable. A web page's lists hold plain Views. */
function isMenuItem({ node, parent }: Part, above: Element | undefined): boolean {
  if (!parent || !/\.(?:List|Grid)View$/.test(parent.node.className) || !/(?:Layout|TextView)$/.test(node.className))
    return false;
  for (let outer = above; outer; outer = outer.parent) if (outer.node.className.endsWith("WebView")) return false;
  return parent.node.focusable || parent.node.clickable;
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
