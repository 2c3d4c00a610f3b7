import { hash } from "node:crypto";
import { crc32 } from "node:zlib";
import { type Element, elementsOf, labelsOf } from "./elements.ts";
import { once } from "./memo.ts";
import type { Screen, ScreenWindow } from "./tree.ts";
import { isAmbient, volatileNodes } from "./volatile.ts";

// A ref is four letters that name what the screen shows, and a number that names the element. Both are worked out
// from the screen alone, so a ref needs no stored state, and no longer fits once the screen shows something else.

// With no vowels, a tag never spells a word.
const LETTERS = "bcdfghjkmnpqrstvwxyz";
const TAG_LENGTH = 4;

/** An element's labels, without those that change by themselves. */
export function steadyLabels(screen: Screen, element: Element): string[] {
  const labels = labelsOf(element);
  const volatile = volatileNodes(screen);
  const isAside = isAmbient(element.part.window);
  const steady: string[] = [];
  for (const { part, text } of labels) if (isAside || !volatile.has(part.node)) steady.push(text);
  return steady;
}

interface Naming {
  key: string;
  tag: string;
  refs: Map<Element, string>;
}

const namingOf = once((screen: Screen): Naming => {
  // The status bar, a notification or the keyboard comes and goes without touching the app's refs.
  const groups = Map.groupBy(elementsOf(screen), ({ part }): ScreenWindow | undefined =>
    isAmbient(part.window) ? part.window : undefined,
  );
  const refs = new Map<Element, string>();
  const key = nameGroup(screen, groups.get(undefined) ?? [], refs);
  for (const [window, elements] of groups) if (window && window.kind !== "keyboard") nameGroup(screen, elements, refs);
  return { key, tag: tagOf(key), refs };
});

function nameGroup(screen: Screen, elements: Element[], refs: Map<Element, string>): string {
  const named: [Element, string][] = [];
  let content = `${screen.app} ${screen.rotation} ${screen.width}x${screen.height}`;
  const seen = new Set<string>();
  for (const element of elements) {
    const { role, node, bounds, parent } = element;
    const labels = steadyLabels(screen, element);
    if (role === "text" && (labels.length === 0 || isAmbient(element.part.window))) continue;
    const identity = `${role}\0${node.resourceId}\0${labels.join("\0")}`;
    content += `\u0001${identity}\0${element.value}\0${element.checked}${element.selected}${node.enabled}`;
    // Only their places tell a scrolled grid of bare pictures from the one before.
    if (labels.length === 0 && role === "button") {
      if (seen.has(identity)) content += `${bounds.left},${bounds.top}`;
      seen.add(identity);
    }
    if (role !== "text") named.push([element, parent ? identity + steadyLabels(screen, parent)[0] : identity]);
  }
  const key = hash("sha256", content);
  const tag = tagOf(key);
  // The number comes from what the element is, not from its place, so that it stays when its neighbours change.
  const range = 10 ** Math.max(2, String(Math.floor(named.length * 1.25)).length);
  const taken = new Set<number>();
  const lastOf = new Map<string, number>();
  for (const [element, identity] of named) {
    let number = lastOf.get(identity) ?? crc32(identity) % range;
    while (taken.has(number)) number = (number + 37) % range;
    taken.add(number);
    lastOf.set(identity, number);
    refs.set(element, tag + number);
  }
  return key;
}

function tagOf(key: string): string {
  const digits = Number.parseInt(key.slice(0, 12), 16).toString(LETTERS.length).slice(-TAG_LENGTH);
  return digits.replace(/./g, (digit) => LETTERS.charAt(Number.parseInt(digit, LETTERS.length)));
}

/** The ref of each control and list, but for a keyboard's keys. */
export function refsOf(screen: Screen): ReadonlyMap<Element, string> {
  return namingOf(screen).refs;
}

/** The letters that the refs of the app's windows begin with. */
export function refTagOf(screen: Screen): string {
  return namingOf(screen).tag;
}

const REF = new RegExp(`^[${LETTERS}]{${TAG_LENGTH}}\\d{2,}$`);

/** Whether the view of some other screen could have given this ref. */
export function mayBeFromElsewhere(screen: Screen, ref: string): boolean {
  return REF.test(ref) && !ref.startsWith(refTagOf(screen));
}

/** Whether both show the same, leaving aside positions, focus, clocks, the status bar and the keyboard. */
export function isSameScreen(a: Screen, b: Screen): boolean {
  return namingOf(a).key === namingOf(b).key;
}
