import type { VirtualPhone } from "../phone.ts";
import { contains, type Direction, flatten, type UiNode, type UiWindow } from "./view.ts";

const LONG_PRESS_MS = 400;
const DOUBLE_TAP_MS = 300;
const SLOP_DP = 8;
/** In dp per millisecond. A faster swipe flings a list beyond where the finger stopped. */
const FLING_SPEED = 2;

interface Hit {
  window: UiWindow | undefined;
  /** The nodes under the point, in the order in which they are offered the touch. */
  nodes: UiNode[];
}

function nodesAt(node: UiNode, x: number, y: number): UiNode[] {
  if (!contains(node.bounds, x, y)) return [];
  return [...node.children.toReversed().flatMap((child) => nodesAt(child, x, y)), node];
}

function describe(node: UiNode | undefined): Record<string, unknown> {
  if (!node) return { label: undefined };
  const labelled = flatten(node).find(({ text, description }) => text || description);
  return {
    label: labelled?.text || labelled?.description || "",
    id: node.id,
    packageName: node.packageName,
    bounds: node.bounds,
  };
}

/** Delivers gestures to the windows, and logs what each one hit. */
export class Touch {
  readonly #phone: VirtualPhone;
  #lastTap = { at: Number.NEGATIVE_INFINITY, target: "" };

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  tap(x: number, y: number): void {
    const { window, nodes } = this.#hit(x, y);
    const node = nodes.find(({ clickable, longClickable, view }) => clickable || longClickable || view.slider);
    const target = describe(node);
    const { tasks, keys, ui } = this.#phone;
    const page = tasks.top;
    const previous = this.#lastTap;
    this.#lastTap = { at: performance.now(), target: JSON.stringify(target) };
    const double = this.#lastTap.target === previous.target && this.#lastTap.at - previous.at < DOUBLE_TAP_MS;
    this.#react("tap", { x, y, ...target }, () => {
      if (window?.type === "application" && nodes.length === 0 && !ui.capture) page.dialog = undefined;
      if (!node?.enabled) return;
      if (node.view.editor) keys.focus(page, node);
      slide(node, x);
      (double && node.view.onDoubleTap ? node.view.onDoubleTap : node.view.onTap)?.();
    });
  }

  longPress(x: number, y: number): void {
    const node = this.#hit(x, y).nodes.find(({ clickable, longClickable }) => clickable || longClickable);
    const page = this.#phone.tasks.top;
    this.#react("long-press", { x, y, ...describe(node) }, () => {
      if (!node?.enabled) return;
      if (node.view.editor) this.#phone.keys.focus(page, node);
      // A view with no long-press listener takes the release as a click.
      (node.view.onLongPress ?? node.view.onTap)?.();
    });
  }

  /** A finger's whole path, once it has lifted. One that hardly moves is a tap or a long press. */
  swipe(x: number, y: number, toX: number, toY: number, ms: number, kind: "swipe" | "drag" = "swipe"): void {
    const scale = this.#phone.display.density / 160;
    const [dx, dy] = [toX - x, toY - y];
    if (Math.hypot(dx, dy) < SLOP_DP * scale) {
      if (ms >= LONG_PRESS_MS || kind === "drag") this.longPress(x, y);
      else this.tap(x, y);
      return;
    }
    const vertical = Math.abs(dy) > Math.abs(dx);
    const direction: Direction = vertical ? (dy < 0 ? "up" : "down") : dx < 0 ? "left" : "right";
    const { window, nodes } = this.#hit(x, y);
    // A list takes a vertical drag away from its rows.
    const list = nodes.find(({ scrollable }) => vertical && scrollable);
    const node = list ?? nodes.find(({ view }) => (!vertical && view.slider) || view.onSwipe);
    const { scroll } = window?.type === "application" ? this.#phone.tasks.top : this.#phone.ui.systemState;
    this.#react(kind, { x, y, toX, toY, ms, direction, ...describe(node) }, () => {
      if (!node?.enabled) return;
      if (vertical && node.view.scrolls && node.scrollable) {
        const flung = kind === "swipe" && Math.abs(dy) / scale > FLING_SPEED * ms;
        scroll.set(node.view.id ?? "", (scroll.get(node.view.id ?? "") ?? 0) - Math.round(dy * (flung ? 2 : 1)));
      } else if (!vertical && node.view.slider) slide(node, toX);
      else node.view.onSwipe?.(direction);
    });
  }

  /** `scale` is the fingers' last distance over their first. */
  pinch(x: number, y: number, scale: number): void {
    const node = this.#hit(x, y).nodes.find(({ view }) => view.onPinch);
    this.#react("pinch", { x, y, scale, ...describe(node) }, () => node?.view.onPinch?.(scale));
  }

  #hit(x: number, y: number): Hit {
    const window = this.#phone.ui.windows().find(({ modal, root }) => modal || contains(root.bounds, x, y));
    return { window, nodes: window ? nodesAt(window.root, x, y) : [] };
  }

  #react(kind: string, details: Record<string, unknown>, effect: () => void): void {
    const phone = this.#phone;
    const delay = phone.tasks.top.app.tapMs ?? phone.delays.tapMs;
    phone.power.userActivity();
    phone.record(kind, details);
    phone.after(typeof delay === "number" ? delay : delay(), () => {
      effect();
      phone.changed();
    });
  }
}

function slide({ view, frame }: UiNode, x: number): void {
  view.slider?.onChange(Math.max(0, Math.min(1, (x - frame.left) / (frame.right - frame.left))));
}
