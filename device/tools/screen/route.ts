import { isFault } from "../../../core/contract/fault.ts";
import type { Selector } from "../../../core/contract/selector.ts";
import type { ActContext } from "../../../core/contract/tool.ts";
import type { Phone } from "../../phones/phone.ts";
import type { Effect } from "../../screen/driver/driver.ts";
import { findOne, locate } from "../../screen/select.ts";
import type { Screen } from "../../screen/tree.ts";
import { perform, prepareGesture } from "./gesture.ts";
import { type Context, driverOf } from "./observe.ts";
import { tapGesture } from "./taps.ts";
import { enterText, type Typed } from "./typing.ts";

// For a tool that goes through the phone's own screens inside its step. Each action is journalled and guarded, but not
// judged: the step's own approval stands for it. Nothing that is read here may reach the tool's output.

const ATTEMPTS = 3;

interface Options {
  /** Harmless to repeat, as on the way to the control that matters. */
  incidental?: boolean;
}

/** The first settled screen that passes the test, or else the last one seen when the time is up. */
export async function screenWhere(
  context: Context,
  test: (screen: Screen) => boolean,
  timeoutMs = 5000,
): Promise<Screen> {
  return (await driverOf(context).watch(({ screen }) => test(screen), { ...context, timeoutMs })).sight.screen;
}

/** Taps the one element that the selector names. None, or several, is a fault. */
export async function tapOn(context: ActContext<Phone>, selector: Selector, options: Options = {}): Promise<Effect> {
  for (let attempt = 1; ; attempt++) {
    const sight = await driverOf(context).look({ signal: context.signal });
    try {
      return await perform(
        context,
        sight,
        prepareGesture(sight, tapGesture(locate(sight.screen, selector))).aim.plan,
        options,
      );
    } catch (error) {
      // A refused guard touched nothing.
      if (!isFault(error, "stale") || attempt === ATTEMPTS) throw error;
    }
  }
}

/** Puts this text in the one field that the selector names, in place of what it holds, and reads it back. */
export async function typeInto(context: ActContext<Phone>, selector: Selector, text: string): Promise<Typed> {
  const sight = await driverOf(context).look({ signal: context.signal });
  return enterText(context, sight, findOne(sight.screen, { ...selector, role: "field" }), { text, replace: true });
}
