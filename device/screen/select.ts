import { distance } from "fastest-levenshtein";
import { Fault } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";
import { type Selector, selectorFields } from "../../core/contract/selector.ts";
import { shorten } from "../../core/contract/text.ts";
import { type Element, elementsOf, shortId } from "./elements.ts";
import { centreOf } from "./geometry.ts";
import { elementAt, tapPointOf } from "./hit.ts";
import { matchTraits, textsOf } from "./match.ts";
import { mayBeFromElsewhere, refsOf } from "./refs.ts";
import { fold } from "./text.ts";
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
  expired: {
    en: "The ref {ref} is not from this screen: refs expire when the screen changes. Read the screen again.",
    id: "Ref {ref} bukan dari layar ini: ref kedaluwarsa saat layar berubah. Baca lagi layarnya.",
  },
  invented: {
    en: "No view gave the ref {ref}. Read the screen, and copy a ref from its brackets.",
    id: "Ref {ref} tidak berasal dari tampilan mana pun. Baca layarnya, lalu salin ref dari dalam kurung sikunya.",
  },
  outside: {
    en: "The point {x},{y} is outside the screen, which is {width}x{height}.",
    id: "Titik {x},{y} berada di luar layar yang berukuran {width}x{height}.",
  },
  none: { en: "Nothing on the screen matches {selector}.", id: "Tidak ada yang cocok dengan {selector} di layar." },
  nearest: {
    en: "Nothing on the screen matches {selector}. Nearest: {nearest}.",
    id: "Tidak ada yang cocok dengan {selector} di layar. Yang paling mirip: {nearest}.",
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

const FIELDS = Object.keys(selectorFields) as (keyof Selector)[];
const LISTED = 10;
const COMPARED = 100;

function checkUse(selector: Selector): void {
  const given = FIELDS.filter((field) => selector[field] !== undefined);
  if (given.every((field) => field === "index" || field === "regex")) throw new Fault("usage", says.empty());
  const field = given.find((name) => name === "ref" || name === "point");
  if (field && given.length > 1) throw new Fault("usage", says.alone({ field }));
}

function find(screen: Screen, selector: Selector, onlyNearest: boolean): Element[] {
  checkUse(selector);
  if (selector.ref !== undefined) return [byRef(screen, selector.ref)];
  if (!selector.point) return matchTraits(screen, selector, onlyNearest);
  const { element } = byPoint(screen, selector.point);
  return element ? [element] : [];
}

/** Every element that matches, in reading order, or nearest first under a relation. An expired ref is a `Fault`. */
export function findAll(screen: Screen, selector: Selector): Element[] {
  return find(screen, selector, false);
}

/** The one element that matches. None is a `not_found` that names the nearest; several are a `usage` that lists them. */
export function findOne(screen: Screen, selector: Selector): Element {
  const matches = find(screen, selector, true);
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
  if (!selector.point) return aimAt(screen, findOne(screen, selector));
  checkUse(selector);
  return byPoint(screen, selector.point);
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
  throw new Fault("not_found", (mayBeFromElsewhere(screen, wanted) ? says.expired : says.invented)({ ref }));
}

function byPoint(screen: Screen, { x, y }: Point): Target {
  const { width, height } = screen;
  if (!(x >= 0 && y >= 0 && x < width && y < height)) throw new Fault("usage", says.outside({ x, y, width, height }));
  const point = { x: Math.floor(x), y: Math.floor(y) };
  return { element: elementAt(screen, point), point };
}

function spell(selector: Selector): string {
  return shorten(JSON.stringify(selector, [...FIELDS, "x", "y"]), 200);
}

/** From 0 for the same to 1 for nothing in common. A name that holds what was wanted is close. */
function unlikeness(wanted: string, name: string): number {
  if (name.includes(wanted)) return 0.3 * (1 - wanted.length / name.length);
  const start = name.slice(0, COMPARED);
  return distance(wanted, start) / Math.max(wanted.length, start.length);
}

function noMatch(screen: Screen, selector: Selector): Fault {
  const wanted = fold(selector.text ?? selector.id ?? selector.role ?? "").slice(0, COMPARED);
  const nearest = elementsOf(screen)
    .filter((element) => wanted && !element.captionOf)
    .map((element) => {
      const names = selector.text ? textsOf(element) : [selector.id ? shortId(element.node) : element.role];
      return { element, cost: Math.min(...names.filter(Boolean).map((name) => unlikeness(wanted, fold(name)))) };
    })
    .filter(({ cost }) => cost <= 1)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 3)
    .map(({ element }) => shorten(lineOf(screen, element)) + (selector.id ? ` (${shortId(element.node)})` : ""));
  const values = { selector: spell(selector), nearest: nearest.join("; ") };
  return new Fault("not_found", nearest.length > 0 ? says.nearest(values) : says.none(values));
}
