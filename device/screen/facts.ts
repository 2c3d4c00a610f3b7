import { hash } from "node:crypto";
import { defineMessages, type Message } from "../../core/contract/message.ts";
import type { Role } from "../../core/contract/selector.ts";
import type { Action } from "./action.ts";
import { type Element, elementsOf, isControl } from "./elements.ts";
import { inOneRow } from "./geometry.ts";
import { steadyLabels } from "./refs.ts";
import { shorten } from "./text.ts";
import type { Point, Screen } from "./tree.ts";
import { quote } from "./view.ts";
import { isAmbient } from "./volatile.ts";

const says = defineMessages("facts", {
  app: { en: "{now} is in front, not {before}.", id: "Yang tampil adalah {now}, bukan {before}." },
  target: { en: "The target was {before} and is now {now}.", id: "Sasarannya tadi {before}, sekarang {now}." },
  gesture: { en: "The gesture or its place on the display differs.", id: "Gerakan atau letaknya di layar berbeda." },
  changed: { en: "{before} has become {now}.", id: "{before} berubah menjadi {now}." },
  gone: { en: "No longer on the screen: {lines}.", id: "Tidak ada lagi di layar: {lines}." },
  added: { en: "New on the screen: {lines}.", id: "Baru muncul di layar: {lines}." },
  order: { en: "What the screen shows has changed places.", id: "Isi layar bertukar tempat." },
  nothing: { en: "an empty spot", id: "tempat kosong" },
});

interface TargetFacts {
  role: Role;
  id: string;
  labels: string[];
  /** The words of its row, which tell one "Delete" from the next. */
  row: string[];
  /** Its place among the elements that are alike in all of the above, and how many those are. */
  nth: number;
  of: number;
  state: string;
}

/** What an approval of an action rests on. Plain JSON, with no password, and no position but that of a bare point. */
export interface ActionFacts {
  app: string;
  gesture: Action["gesture"];
  target: TargetFacts | null;
  /** For a point that reaches no control: the point and the display that it was meant for. */
  spot: (Point & { display: string }) | null;
  /** The texts, rows and form values round the target, in reading order. */
  content: string[];
  /** The other buttons, sorted, since a moved button is no difference. */
  buttons: string[];
}

export function factsOf(screen: Screen, { gesture, element, point }: Action): ActionFacts {
  const content: string[] = [];
  const buttons: string[] = [];
  for (const other of elementsOf(screen)) {
    const { window } = other.part;
    if (other === element || other.captionOf || (isAmbient(window) && window !== element?.part.window)) continue;
    const labels = steadyLabels(screen, other);
    if (labels.length === 0 && other.value === undefined && other.checked === undefined && !other.selected) continue;
    const isButton = other.role === "button" && labels.length === 1 && other.node.className.endsWith("Button");
    (isButton ? buttons : content).push([...labels.map(quote), stateOf(other)].join(" ").trim());
  }
  const isBare = point && !(element && (isControl(element) || element.labels.length > 0));
  return {
    app: screen.app,
    gesture,
    target: element ? targetOf(screen, element) : null,
    spot: isBare ? { x: point.x, y: point.y, display: `${screen.width}x${screen.height}/${screen.rotation}` } : null,
    content,
    buttons: buttons.sort(),
  };
}

function stateOf({ value, checked, selected }: Element): string {
  if (value !== undefined) return `= ${quote(value)}`;
  if (checked !== undefined) return checked ? "☑" : "☐";
  return selected ? "◉" : "";
}

const ROW_REACH = 4;

function rowOf(screen: Screen, element: Element, at: number): string[] {
  if (element.parent && isControl(element.parent) && element.parent.labels.length > 0)
    return steadyLabels(screen, element.parent);
  return elementsOf(screen)
    .slice(Math.max(0, at - ROW_REACH), at + ROW_REACH + 1)
    .filter(
      (other) =>
        other !== element &&
        other.role === "text" &&
        other.parent === element.parent &&
        inOneRow(other.bounds, element.bounds),
    )
    .flatMap((other) => steadyLabels(screen, other));
}

function isSame(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((text, at) => text === b[at]);
}

/** The elements with this role, id and labels, each with its row if there are several. */
function alike(
  screen: Screen,
  { role, id, labels }: Pick<TargetFacts, "role" | "id" | "labels">,
): { element: Element; row: string[] }[] {
  return elementsOf(screen).flatMap((element, at) =>
    element.role === role && element.node.resourceId === id && isSame(steadyLabels(screen, element), labels)
      ? { element, row: rowOf(screen, element, at) }
      : [],
  );
}

function targetOf(screen: Screen, element: Element): TargetFacts {
  const identity = { role: element.role, id: element.node.resourceId, labels: steadyLabels(screen, element) };
  const candidates = alike(screen, identity);
  // A button that is the only one of its kind may move to another row of the screen and still be itself.
  const isPlaced = candidates.length > 1 || element.parent !== undefined;
  const row = (isPlaced && candidates.find((candidate) => candidate.element === element)?.row) || [];
  const twins = candidates.filter((candidate) => !isPlaced || isSame(candidate.row, row));
  const nth = twins.findIndex((twin) => twin.element === element);
  return { ...identity, row, nth, of: twins.length, state: stateOf(element) + (element.node.enabled ? "" : "⊘") };
}

/** The same element on a later screen, wherever it has moved; none if it is gone or cannot be told from its twins. */
export function findAgain(screen: Screen, { app, target }: ActionFacts): Element | undefined {
  if (!target || screen.app !== app) return undefined;
  const candidates = alike(screen, target);
  const isLone = candidates.length === 1 && target.row.length === 0;
  const twins = isLone ? candidates : candidates.filter(({ row }) => isSame(row, target.row));
  return twins.length === target.of ? twins[target.nth]?.element : undefined;
}

const LISTED = 5;

/** What differs between two preparations of one action; empty if nothing that matters. */
export function differencesBetween(before: ActionFacts, now: ActionFacts): Message[] {
  if (before.app !== now.app) return [says.app({ before: before.app, now: now.app })];
  const found: Message[] = [];
  if (keyOf(before.target) !== keyOf(now.target) || before.target?.state !== now.target?.state) {
    found.push(says.target({ before: describe(before.target), now: describe(now.target) }));
  }
  if (before.gesture !== now.gesture || spotOf(before) !== spotOf(now)) found.push(says.gesture());
  const [old, fresh] = [
    [...before.content, ...before.buttons],
    [...now.content, ...now.buttons],
  ];
  const [gone, added] = [without(old, fresh), without(fresh, old)];
  const list = (lines: string[]): string[] => lines.slice(0, LISTED).map((line) => shorten(line, 200));
  if (gone.length === added.length && gone.length <= LISTED) {
    found.push(...list(gone).map((line, at) => says.changed({ before: line, now: list(added)[at] ?? "" })));
  } else {
    if (gone.length > 0) found.push(says.gone({ lines: list(gone) }));
    if (added.length > 0) found.push(says.added({ lines: list(added) }));
  }
  if (found.length === 0 && !isSame(before.content, now.content)) found.push(says.order());
  return found;
}

function without(lines: string[], others: string[]): string[] {
  const spare = Map.groupBy(others, (line) => line);
  return lines.filter((line) => spare.get(line)?.pop() === undefined);
}

function keyOf(target: TargetFacts | null): string {
  return JSON.stringify(target && [target.role, target.id, target.labels, target.row, target.nth]);
}

function spotOf({ spot }: ActionFacts): string {
  return spot ? `${spot.x},${spot.y} ${spot.display}` : "";
}

function describe(target: TargetFacts | null): Message | string {
  if (!target) return says.nothing();
  const name = target.labels.map(quote).join(" ") || target.id || target.role;
  const row = target.row.length > 0 ? `(${target.row.map(quote).join(" ")})` : "";
  return shorten(
    [name, target.state, row, target.of > 1 ? `${target.nth + 1}/${target.of}` : ""].filter(Boolean).join(" "),
    200,
  );
}

/**
 * Names the action whichever selector or point led to it. It leaves the rest of the screen out, since a first try
 * that worked changes the screen, and the repeat must still be recognised.
 */
export function identityOf(facts: ActionFacts): string {
  const gesture = facts.gesture === "double_tap" ? "tap" : facts.gesture;
  return `screen:${facts.app}:${gesture}:${hash("sha256", keyOf(facts.target) + spotOf(facts)).slice(0, 16)}`;
}
