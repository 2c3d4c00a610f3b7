import { z } from "zod";
import { defineMessages } from "../../../core/contract/message.ts";
import type { Choice } from "../../../core/contract/phrases.ts";
import { type Element, elementsOf } from "../../screen/elements.ts";
import { areaOf, centreOf } from "../../screen/geometry.ts";
import { elementAt, isBehind } from "../../screen/hit.ts";
import type { Bounds, Point, Screen } from "../../screen/tree.ts";

export const directionSchema = z.enum(["up", "down", "left", "right"]);
export type Direction = z.infer<typeof directionSchema>;

export const directionWords = defineMessages("direction", {
  up: { en: "up", id: "ke atas" },
  down: { en: "down", id: "ke bawah" },
  left: { en: "left", id: "ke kiri" },
  right: { en: "right", id: "ke kanan" },
});

export const DIRECTION_CHOICES: Choice[] = [
  { value: "up", en: ["up|upwards"], id: ["[ke] atas|naik"] },
  { value: "down", en: ["down|downwards"], id: ["[ke] bawah|turun"] },
  { value: "left", en: ["[to] left"], id: ["[ke] kiri"] },
  { value: "right", en: ["[to] right"], id: ["[ke] kanan"] },
];

export const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" } as const;

// Nearer to an edge, a finger opens the shade or goes back.
const MARGIN = 0.2;
const STARTS = [0.8, 0.7, 0.6, 0.5, 0.4];
const LANES = [0.5, 0.25, 0.75, 0.08];

export interface Stroke {
  at: Point;
  to: Point;
}

export function displayOf({ width, height }: Screen): Bounds {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function frontBounds(screen: Screen): Bounds {
  return screen.windows.find(({ active }) => active)?.root.bounds ?? displayOf(screen);
}

/** The list that a person would mean: the largest in front, and of two alike the inner one. */
export function mainList(screen: Screen): Element | undefined {
  return elementsOf(screen)
    .filter(({ role, part }) => role === "list" && part.window.kind !== "keyboard" && !isBehind(screen, part.window))
    .sort((a, b) => Number(a.part.window.active) - Number(b.part.window.active) || areaOf(a.bounds) - areaOf(b.bounds))
    .at(-1);
}

/** The point `along` the area against the finger's direction (so 0 is where it is heading), in that lane. */
function pointIn({ left, top, right, bottom }: Bounds, finger: Direction, along: number, lane: number): Point {
  const share = finger === "up" || finger === "left" ? along : 1 - along;
  const [across, down] = finger === "up" || finger === "down" ? [lane, share] : [share, lane];
  return { x: Math.floor(left + (right - left) * across), y: Math.floor(top + (bottom - top) * down) };
}

/** A stroke across the area that starts clear of the keyboard and of anything that a finger would slide or draw in. */
export function strokeAcross(screen: Screen, area: Bounds, finger: Direction): Stroke {
  const strokes = STARTS.flatMap((start) =>
    LANES.map((lane) => ({ at: pointIn(area, finger, start, lane), to: pointIn(area, finger, MARGIN, lane) })),
  );
  const isClear = ({ at }: Stroke): boolean => {
    const hit = elementAt(screen, at);
    const isOver = hit && hit.part.window.kind !== "application" && !hit.part.window.active;
    return !isOver && hit?.role !== "slider" && hit?.role !== "switch";
  };
  return strokes.find(isClear) ?? { at: centreOf(area), to: pointIn(area, finger, MARGIN, 0.5) };
}

/** A stroke from a point nearly to the display's edge. */
export function strokeFrom(screen: Screen, at: Point, finger: Direction): Stroke {
  const edge = pointIn(displayOf(screen), finger, 0.03, 0);
  const to = {
    up: { x: at.x, y: Math.min(at.y, edge.y) },
    down: { x: at.x, y: Math.max(at.y, edge.y) },
    left: { x: Math.min(at.x, edge.x), y: at.y },
    right: { x: Math.max(at.x, edge.x), y: at.y },
  };
  return { at, to: to[finger] };
}
