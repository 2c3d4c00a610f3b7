import { checkGuard } from "./guard.ts";
import type { Handset, Item, Shot, Spot } from "./handset.ts";
import { type Action, Refused, type Request } from "./requests.ts";
import { encode, sameShot } from "./shots.ts";
import type { Look, Watcher } from "./watcher.ts";

const REMEMBERED_SCREENS = 16;

/** Answers `snapshot` and `act`, one at a time. */
export class Operator {
  /** The count of changes that the last screen sent had seen. */
  seen = 0;
  readonly #handset: Handset;
  readonly #watcher: Watcher;
  readonly #sent = new Map<number, Shot>();
  #revision = 0;

  constructor(handset: Handset, watcher: Watcher) {
    this.#handset = handset;
    this.#watcher = watcher;
  }

  async snapshot(settleMs: number): Promise<object> {
    return this.#view(await this.#watcher.snapshot(settleMs));
  }

  async act({ action, guard, settleMs, changeMs }: Extract<Request, { op: "act" }>): Promise<object> {
    const blind = action.type === "key" && !guard;
    const before = blind ? (await this.#watcher.look()).shot : shotOf(await this.#watcher.steady());
    const [effective, travelled] = spotsOf(action);
    const verdict = guard && before ? checkGuard(guard, this.#sent.get(guard.revision), before, effective) : {};
    if (verdict.refusal) return { done: false, refusal: verdict.refusal, view: await this.snapshot(settleMs) };
    const outside = ({ x, y }: Spot): boolean => !before || x < 0 || y < 0 || x >= before.width || y >= before.height;
    if ([...effective, ...travelled].some(outside)) throw new Refused("bad_request", "a point lies off the screen");

    await this.#perform(action, verdict.target);
    const after = await this.#watcher.afterAction(before, settleMs, changeMs);
    return { done: true, changed: !sameShot(before, after.shot), view: after.shot && this.#view(after) };
  }

  async #perform(action: Action, target: Item | undefined): Promise<void> {
    if (action.type === "setText") {
      if (!target) throw new Refused("bad_request", "setText needs a guard with a target");
      if (!(await this.#handset.setText(target, action.text)))
        throw new Refused("rejected", "ACTION_SET_TEXT was refused");
      return;
    }
    const answer = await this.#handset.inject(action);
    if (answer === "forbidden") throw new Refused("injection", "java.lang.SecurityException: INJECT_EVENTS permission");
    if (answer === "unconfirmed") throw new Refused("uncertain", "Android did not confirm an input event");
  }

  #view(look: Look): object {
    const shot = shotOf(look);
    const known = sameShot(shot, this.#sent.get(this.#revision), ({ windows }) => windows);
    if (!known) this.#sent.set(++this.#revision, shot).delete(this.#revision - REMEMBERED_SCREENS);
    this.seen = look.seen;
    return { revision: this.#revision, settled: look.settled, screen: known ? undefined : encode(shot) };
  }
}

function shotOf({ shot }: Look): Shot {
  if (!shot) throw new Refused("no_screen", "no active window");
  return shot;
}

/** Where an action takes effect, and where else its fingers go. */
function spotsOf(action: Action): [effective: Spot[], travelled: Spot[]] {
  if (!("at" in action)) return [[], []];
  const { at } = action;
  const beside = (radius: number): Spot[] => [-radius, radius].map((offset) => ({ x: at.x + offset, y: at.y }));
  if (action.type === "pinch") return [beside(action.fromRadius), beside(action.toRadius)];
  if (action.type === "drag") return [[at, action.to], []];
  return [[at], action.type === "swipe" ? [action.to] : []];
}
