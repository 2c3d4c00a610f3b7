import { distance } from "fastest-levenshtein";
import { Fault, reasonOf } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";
import { RELATIONS, type Relation, type Selector, selectorFields } from "../../core/contract/selector.ts";
import { type Element, elementsOf, isControl, isWithin, partsOf, shortId } from "./elements.ts";
import { areaOf, centreOf, encloses, gapBetween, inOneRow } from "./geometry.ts";
import { elementAt, isBehind, tapPointOf } from "./hit.ts";
import { refsOf } from "./refs.ts";
import { fold, shorten } from "./text.ts";
import type { Point, Screen } from "./tree.ts";
import { lineOf } from "./view.ts";

const says = defineMessages("selector", {
  empty: {
    en: "Name the element by ref, text, id, role or point.",
    id: "Sebutkan elemennya dengan ref, text, id, role, atau point.",
  },
  alone: {
    en: "A {field} names the element by itself: give no other selector with it.",
    id: "{field} sudah menunjuk elemennya: jangan gabungkan dengan pemilih lain.",
  },
  badPattern: {
    en: "{pattern} is not a regular expression: {cause}",
    id: "{pattern} bukan ekspresi reguler: {cause}",
  },
  expired: {
    en: "The ref {ref} is not from this screen: refs expire when the screen changes. Read the screen again.",
    id: "Ref {ref} bukan dari layar ini: ref kedaluwarsa saat layar berubah. Baca lagi layarnya.",
  },
  outside: {
    en: "The point {x},{y} is outside the screen, which is {width}x{height}.",
    id: "Titik {x},{y} berada di luar layar yang berukuran {width}x{height}.",
  },
  none: { en: "Nothing on the screen matches {selector}.", id: "Tidak ada yang cocok dengan {selector} di layar." },
  nearest: {
    en: "Nothing on the screen matches {selector}. Nearest: {nearest}",
    id: "Tidak ada yang cocok dengan {selector} di layar. Yang paling mirip: {nearest}",
  },
  ambiguous: {
    en: "{selector} is ambiguous: {count} elements match. Choose one by ref or index: {matches}",
    id: "{selector} ambigu: ada {count} elemen yang cocok. Pilih satu dengan ref atau index: {matches}",
  },
  covered: {
    en: "{element} is covered by something else, so a tap would not reach it.",
    id: "{element} tertutup oleh yang lain, sehingga ketukan tidak akan mengenainya.",
  },
});

/** Where a touch goes, and what it reaches there. A bare point may reach nothing. */
export interface Target {
  element: Element | undefined;
  point: Point;
}

const STATES = ["checked", "enabled", "focused", "selected"] as const;
const FIELDS = Object.keys(selectorFields) as (keyof Selector)[];
const LISTED = 10;

/** Every element that matches, in reading order, or nearest first under a relation. An expired ref is a `Fault`. */
export function findAll(screen: Screen, selector: Selector): Element[] {
  const given = FIELDS.filter((field) => selector[field] !== undefined);
  if (given.every((field) => field === "index" || field === "regex")) throw new Fault("usage", says.empty());
  const field = given.find((name) => name === "ref" || name === "point");
  if (field && given.length > 1) throw new Fault("usage", says.alone({ field }));
  if (selector.ref !== undefined) return [byRef(screen, selector.ref)];
  if (selector.point) return [byPoint(screen, selector.point).element].filter((element) => element !== undefined);
  const matches = byTraits(screen, selector);
  if (selector.index === undefined) return matches;
  return [matches.at(selector.index)].filter((element) => element !== undefined);
}

/** The one element that matches. None is a `not_found` that names the nearest; several are a `usage` that lists them. */
export function findOne(screen: Screen, selector: Selector): Element {
  const matches = findAll(screen, selector);
  const [first] = matches;
  if (!first) throw noMatch(screen, selector);
  if (matches.length === 1) return first;
  const listed = matches.slice(0, LISTED).map((match, index) => {
    const { x, y } = centreOf(match.bounds);
    return `(${index}) ${shorten(lineOf(screen, match))} at ${x},${y}`;
  });
  const values = { selector: spell(selector), count: matches.length, matches: listed.join("; ") };
  throw new Fault("usage", says.ambiguous(values));
}

/** Like `findOne`, with a point that really reaches the element. */
export function locate(screen: Screen, selector: Selector): Target {
  if (selector.point && findAll(screen, selector)) return byPoint(screen, selector.point);
  return aimAt(screen, findOne(screen, selector));
}

/** A covered element is `refused`. */
export function aimAt(screen: Screen, element: Element): Target {
  const point = tapPointOf(screen, element);
  if (!point) throw new Fault("refused", says.covered({ element: shorten(lineOf(screen, element)) }));
  return { element, point };
}

function byRef(screen: Screen, ref: string): Element {
  const wanted = ref.toLowerCase().replace(/[[\]\s]/g, "");
  for (const [element, name] of refsOf(screen)) if (name === wanted) return element;
  throw new Fault("not_found", says.expired({ ref }));
}

function byPoint(screen: Screen, { x, y }: Point): Target {
  const { width, height } = screen;
  if (!(x >= 0 && y >= 0 && x < width && y < height)) throw new Fault("usage", says.outside({ x, y, width, height }));
  const point = { x: Math.floor(x), y: Math.floor(y) };
  return { element: elementAt(screen, point), point };
}

function byTraits(screen: Screen, selector: Selector): Element[] {
  const { text, id, role, regex } = selector;
  let matches = id === undefined ? elementsOf(screen) : byId(screen, id, regex);
  matches = matches.filter(
    (element) =>
      (role === undefined || element.role === role) &&
      STATES.every((state) => selector[state] === undefined || selector[state] === stateOf(element, state)),
  );
  const relations = RELATIONS.flatMap((relation) => {
    const anchor = selector[relation];
    if (anchor === undefined) return [];
    return {
      relation,
      anchors: findAll(screen, { ...(typeof anchor === "string" ? { text: anchor } : anchor), regex }),
    };
  });
  for (const { relation, anchors } of relations) {
    matches = matches.filter((element) => anchors.some((anchor) => STANDS[relation](element, anchor)));
  }
  if (text !== undefined) matches = byText(matches, text, regex);
  const distinct = countOnce(screen, matches, selector);
  const anchors = relations.filter(({ relation }) => relation !== "inside").flatMap((related) => related.anchors);
  return anchors.length > 0 ? nearestFirst(distinct, anchors, selector.index === undefined) : distinct;
}

function stateOf(element: Element, state: (typeof STATES)[number]): boolean | undefined {
  return state === "checked" || state === "selected" ? element[state] : element.node[state];
}

function patternOf(source: string): RegExp {
  try {
    return new RegExp(`^(?:${source})$`, "is");
  } catch (error) {
    throw new Fault("usage", says.badPattern({ pattern: source, cause: reasonOf(error) }));
  }
}

function byId(screen: Screen, id: string, regex = false): Element[] {
  const pattern = regex ? patternOf(id) : undefined;
  const fits = (name: string): boolean => name === id || `#${name}` === id || (pattern?.test(name) ?? false);
  const elements = elementsOf(screen);
  const found = partsOf(screen).flatMap((part) => {
    if (!part.node.resourceId || !(fits(part.node.resourceId) || fits(shortId(part.node)))) return [];
    if (part.element?.part === part) return part.element;
    // The id is that of a label inside a control, or of a wrapper round one or several elements.
    if (part.element && isControl(part.element) && areaOf(part.element.bounds) * 5 < screen.width * screen.height * 2)
      return part.element;
    const held = elements.filter((element) => isWithin(element.part, part));
    if (held.length === 1) return held;
    return {
      role: "text",
      node: part.node,
      bounds: part.bounds,
      part,
      parent: part.element,
      labels: [],
      value: undefined,
      checked: undefined,
      selected: part.node.selected,
      caption: undefined,
      captionOf: undefined,
    } satisfies Element;
  });
  return [...new Set(found)];
}

function textsOf(element: Element): string[] {
  const texts = (element.caption ?? element).labels.map((label) => label.text);
  return element.value && !element.node.password ? [...texts, element.value] : texts;
}

/** The matches of the strictest reading that has any: exact, then as a person compares, then one line of a label. */
function byText(elements: readonly Element[], text: string, regex = false): Element[] {
  const pattern = regex ? patternOf(text) : undefined;
  const folded = fold(text.replaceAll("\\n", "\n"));
  const readings: ((label: string) => boolean)[] = pattern
    ? [(label) => label === text || pattern.test(label) || pattern.test(label.replaceAll("\n", " "))]
    : [
        (label) => label === text,
        (label) => fold(label.replaceAll("\\n", "\n")) === folded,
        (label) => label.split(/\n|, /).some((line) => fold(line) === folded),
      ];
  for (const reading of readings) {
    const matches = elements.filter((element) => textsOf(element).some(reading));
    if (matches.length > 0) return matches;
  }
  return [];
}

/** Keeps one of the matches that lead to the same control, and prefers what a finger can use. */
function countOnce(screen: Screen, matches: readonly Element[], selector: Selector): Element[] {
  const led = selector.role === "text" ? matches : matches.map((match) => match.captionOf ?? match);
  let distinct = [...new Set(led)];
  if (distinct.length < 2) return distinct;
  const prefer = (test: (element: Element) => boolean): void => {
    if (distinct.some(test)) distinct = distinct.filter(test);
  };
  prefer(({ part }) => part.window.kind !== "keyboard" && !isBehind(screen, part.window));
  if (selector.text === undefined && selector.id === undefined) return distinct;
  // A row and the one control in it that repeats its label are one thing.
  const inner = Map.groupBy(distinct, (element) => element.parent);
  const all = new Set(distinct);
  prefer(
    (element) =>
      !(
        element.parent &&
        all.has(element.parent) &&
        isControl(element.parent) &&
        inner.get(element.parent)?.length === 1
      ),
  );
  // So are a control and a text that is drawn on it.
  if (distinct.length <= LISTED) {
    const controls = distinct.filter(isControl);
    prefer((element) => isControl(element) || !controls.some((control) => encloses(control.bounds, element.bounds)));
  }
  // A heading does not make the one button of the same name ambiguous.
  if (selector.index === undefined && distinct.filter(isControl).length === 1) prefer(isControl);
  return distinct;
}

const STANDS: Record<Relation, (element: Element, anchor: Element) => boolean> = {
  below: (element, anchor) =>
    centreOf(element.bounds).y >= anchor.bounds.bottom && !encloses(element.bounds, anchor.bounds),
  above: (element, anchor) => STANDS.below(anchor, element),
  rightOf: (element, anchor) =>
    element !== anchor &&
    inOneRow(element.bounds, anchor.bounds) &&
    centreOf(element.bounds).x >= (anchor.labels[0]?.part ?? anchor).bounds.right,
  leftOf: (element, anchor) =>
    element !== anchor &&
    inOneRow(element.bounds, anchor.bounds) &&
    centreOf(element.bounds).x <= (anchor.labels[0]?.part ?? anchor).bounds.left,
  inside: (element, anchor) => element !== anchor && isWithin(element.part, anchor.part),
  containing: (element, anchor) => isWithin(anchor.part, element.part),
};

/** With `onlyNearest`, "the button below X" means the nearest one; only a tie is ambiguous. */
function nearestFirst(matches: Element[], anchors: Element[], onlyNearest: boolean): Element[] {
  const ranked = matches
    .map((element) => ({
      element,
      gap: anchors.reduce((least, anchor) => Math.min(least, gapBetween(element.bounds, anchor.bounds)), Infinity),
    }))
    .sort((a, b) => a.gap - b.gap);
  const kept = onlyNearest && anchors.length === 1 ? ranked.filter(({ gap }) => gap === ranked[0]?.gap) : ranked;
  return kept.map(({ element }) => element);
}

function spell(selector: Selector): string {
  return shorten(JSON.stringify(selector, [...FIELDS, "x", "y"]), 200);
}

function noMatch(screen: Screen, selector: Selector): Fault {
  const wanted = fold(selector.text ?? selector.id ?? selector.role ?? "").slice(0, 100);
  const nearest = elementsOf(screen)
    .filter((element) => wanted && !element.captionOf)
    .map((element) => {
      const names = selector.text ? textsOf(element) : [selector.id ? shortId(element.node) : element.role];
      const costs = names
        .filter(Boolean)
        .map(fold)
        .map((name) =>
          name.includes(wanted)
            ? 0.3 * (1 - wanted.length / name.length)
            : distance(wanted, name.slice(0, 100)) / Math.max(wanted.length, Math.min(100, name.length)),
        );
      return { element, cost: Math.min(...costs) };
    })
    .filter(({ cost }) => cost <= 1)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 3)
    .map(({ element }) => shorten(lineOf(screen, element)));
  const values = { selector: spell(selector), nearest: nearest.join("; ") };
  return new Fault("not_found", nearest.length > 0 ? says.nearest(values) : says.none(values));
}
