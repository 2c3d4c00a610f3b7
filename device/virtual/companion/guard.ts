import { FLAGS, type Item, type Pane, type Shot, type Spot } from "./handset.ts";
import { type Guard, Refused } from "./requests.ts";
import { descend, foreground, inUse, itemsOf, pairwise, sameGeometry, samePane, samePlace } from "./shots.ts";

const TAKES_TOUCHES = FLAGS.clickable | FLAGS.longClickable | FLAGS.checkable | FLAGS.editable;

export interface Verdict {
  refusal?: string;
  /** The guard's target, on the screen that was found. */
  target?: Item;
}

export function checkGuard(guard: Guard, judged: Shot | undefined, found: Shot, spots: Spot[]): Verdict {
  if (!judged) return { refusal: "expired" };
  const items = itemsOf(judged.windows);
  const named = (place: number): Item => {
    const item = items[place];
    if (!item) throw new Refused("bad_request", `there is no node ${place}`);
    return item;
  };
  const aim = guard.target === undefined ? undefined : named(guard.target);
  const loose = new Set(guard.volatile.map(named));
  const alike = (a: Item, b: Item, inPlace: boolean): boolean => {
    if (!pairwise(a.identity, b.identity)) return false;
    if (loose.has(a)) return true;
    if (a.flags !== b.flags || !pairwise(a.words, b.words) || (inPlace && !samePlace(a, b))) return false;
    return pairwise(a.children, b.children, (x, y) => alike(x, y, inPlace));
  };

  const [frontThen, frontNow] = [foreground(judged), foreground(found)];
  if (!sameGeometry(judged, found)) return { refusal: "geometry" };
  if (appOf(judged) !== appOf(found)) return { refusal: "app" };
  if (!pairwise(frontThen, frontNow, samePane)) return { refusal: "windows" };
  const successor = (pane: Pane): Pane | undefined =>
    frontNow[frontThen.indexOf(pane)] ?? found.windows.find((other) => samePane(pane, other));
  const compared = new Set(judged.windows.filter(inUse));

  let target: Item | undefined;
  const home = aim && judged.windows.find((pane) => descend(pane.root).includes(aim));
  if (aim && home) {
    const isTwin = (item: Item): boolean => item.flags === aim.flags && samePlace(aim, item) && alike(aim, item, false);
    const twinsIn = (pane: Pane | undefined): Item[] => (pane ? descend(pane.root).filter(isTwin) : []);
    const [twins, twinsNow] = [twinsIn(home), twinsIn(successor(home))];
    if (twins.length !== twinsNow.length) return { refusal: "target" };
    target = twinsNow[twins.indexOf(aim)];
    compared.add(home);
  }

  for (const spot of spots) {
    const [then, now] = [judged, found].map((shot) => shot.windows.findLast((pane) => holds(pane.root, spot)));
    if (!then && !now) continue;
    if (!then || !now || successor(then) !== now) return { refusal: "covered" };
    if (!pairwise(controlsAt(then, spot), controlsAt(now, spot), samePlace)) return { refusal: "covered" };
    compared.add(then);
  }

  const intact = (pane: Pane): boolean => alike(pane.root, (successor(pane) as Pane).root, !aim);
  return guard.scope === "target" || [...compared].every(intact) ? { target } : { refusal: "content" };
}

function appOf(shot: Shot): string | undefined {
  return shot.windows.find((pane) => pane.active)?.root.identity[1];
}

function holds({ bounds: [left, top, right, bottom] }: Item, { x, y }: Spot): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

function controlsAt(pane: Pane, spot: Spot): Item[] {
  return descend(pane.root).filter((item) => item.flags & TAKES_TOUCHES && holds(item, spot));
}
