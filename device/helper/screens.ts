import type { Screen, ScreenNode } from "../screen/tree.ts";
import { decodeScreen } from "./decode.ts";
import type { View, WireGuard } from "./protocol.ts";

export interface Snapshot {
  /** The same object for as long as nothing on the screen differs. */
  screen: Screen;
  /** Grows whenever the screen differs. */
  revision: number;
  /** False if the screen was still moving when the wait ended, or if there was no wait to tell. */
  settled: boolean;
  /** Whether the screen has more than the 5,000 nodes, or the 128 levels, that the helper reads. */
  truncated: boolean;
}

/** What must still hold for an action to run. Its nodes are the very objects of `screen`. */
export interface Guard {
  /** The screen that the action was judged on. One that the running helper did not send is refused as `expired`. */
  screen: Screen;
  target?: ScreenNode;
  /** Nodes whose words, state and children may differ, such as a timer or a progress bar. */
  volatile?: readonly ScreenNode[];
  /** With `target`, the rest of its window may differ too. The default, `screen`, compares all of it. */
  scope?: "screen" | "target";
}

let lastRevision = 0;

/** The screens that one run of the helper has sent. */
export class Screens {
  readonly #sent = new WeakMap<Screen, { revision: number; nodes: ScreenNode[] }>();
  #last: Snapshot | undefined;
  #outdated = true;

  /** The last snapshot, unless the phone has reported a change since. */
  get current(): Snapshot | undefined {
    return this.#outdated ? undefined : this.#last;
  }

  outdate(): void {
    this.#outdated = true;
  }

  accept({ revision, settled, screen: wire }: View): Snapshot {
    if (wire) {
      const { screen, nodes } = decodeScreen(wire);
      this.#sent.set(screen, { revision, nodes });
      this.#last = { screen, revision: ++lastRevision, settled, truncated: wire.truncated };
    } else if (this.#last && this.#sent.get(this.#last.screen)?.revision === revision) {
      this.#last = { ...this.#last, settled };
    } else {
      throw new Error(`revision ${revision} was never sent`);
    }
    this.#outdated = false;
    return this.#last;
  }

  encode({ screen, target, volatile = [], scope = "screen" }: Guard): WireGuard {
    const sent = this.#sent.get(screen);
    // No screen has revision 0, so the helper refuses and returns the one that it finds.
    if (!sent) return { revision: 0, volatile: [], scope: "screen" };
    const places = volatile.length > 0 ? new Map(sent.nodes.map((node, place) => [node, place])) : undefined;
    const placeOf = (node: ScreenNode): number => {
      const place = places?.get(node) ?? sent.nodes.indexOf(node);
      if (place < 0) throw new Error("A guard names a node that is not on its screen");
      return place;
    };
    return { revision: sent.revision, target: target && placeOf(target), volatile: volatile.map(placeOf), scope };
  }
}
