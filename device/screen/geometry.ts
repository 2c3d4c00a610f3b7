import type { Bounds, Point } from "./tree.ts";

export function areaOf(bounds: Bounds): number {
  return Math.max(0, bounds.right - bounds.left) * Math.max(0, bounds.bottom - bounds.top);
}

export function centreOf(bounds: Bounds): Point {
  return { x: (bounds.left + bounds.right) >> 1, y: (bounds.top + bounds.bottom) >> 1 };
}

export function holds(bounds: Bounds, { x, y }: Point): boolean {
  return x >= bounds.left && x < bounds.right && y >= bounds.top && y < bounds.bottom;
}

export function encloses(outer: Bounds, inner: Bounds): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}

/** The part that both share, which has no area if they do not meet. */
export function overlapOf(a: Bounds, b: Bounds): Bounds {
  if (encloses(b, a)) return a;
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** Whether they stand side by side, sharing at least half the height of the lower one. */
export function inOneRow(a: Bounds, b: Bounds): boolean {
  const shared = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return shared * 2 >= Math.min(a.bottom - a.top, b.bottom - b.top);
}

/** The distance between their nearest edges. */
export function gapBetween(a: Bounds, b: Bounds): number {
  return Math.hypot(Math.max(0, a.left - b.right, b.left - a.right), Math.max(0, a.top - b.bottom, b.top - a.bottom));
}

export function widthOf(bounds: Bounds): number {
  return bounds.right - bounds.left;
}

export function heightOf(bounds: Bounds): number {
  return bounds.bottom - bounds.top;
}
