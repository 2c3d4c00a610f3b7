import { type FlowSelector, namesElement } from "../../../core/contract/flow-selector.ts";
import { Helper } from "../../helper/helper.ts";
import type { Phone, PhoneService } from "../../phones/phone.ts";
import type { Context } from "../screen/observe.ts";
import { matching } from "./pattern.ts";

// Android says when a toast appears, but not when it goes. A long one stays this long.
const SHOWN_MS = 3500;

interface Toast {
  packageName: string;
  text: string;
}

/** A toast is no part of the tree, yet flows assert on it. This listens from a flow's first action on. */
export class Toasts implements PhoneService {
  readonly #helper: Helper;
  #latest: (Toast & { at: number }) | undefined;
  readonly #keep = (toast: Toast): void => {
    this.#latest = { ...toast, at: performance.now() };
  };

  constructor(phone: Phone) {
    this.#helper = phone.service(Helper);
    this.#helper.on("toast", this.#keep);
  }

  cameSince(time: number): boolean {
    return this.#latest !== undefined && this.#latest.at >= time;
  }

  shows({ mayRead }: Context, { text, ...rest }: FlowSelector): boolean {
    const toast = this.cameSince(performance.now() - SHOWN_MS) ? this.#latest : undefined;
    if (!toast || text === undefined || namesElement(rest) || !mayRead(toast.packageName)) return false;
    return matching(text, [toast.text]).size > 0;
  }

  dispose(): void {
    this.#helper.off("toast", this.#keep);
  }
}
