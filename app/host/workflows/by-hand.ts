import { isFault } from "../../../core/contract/fault.ts";
import type { Deed } from "../../../core/flows/record/deeds.ts";
import { handWords } from "../../../core/wording/workflows.ts";
import type { Phone } from "../../../device/phones/phone.ts";
import type { Action } from "../../../device/screen/action.ts";
import type { HandInput } from "../../../device/screen/driver/by-hand.ts";
import { ScreenDriver } from "../../../device/screen/driver/driver.ts";
import { KEY_CODES, type Key } from "../../../device/screen/driver/keys.ts";
import type { Sight } from "../../../device/screen/driver/sight.ts";
import { type Element, elementsOf, isControl, nameOf } from "../../../device/screen/elements.ts";
import { elementAt } from "../../../device/screen/hit.ts";
import { markOf } from "../../../device/tools/flow/mark.ts";
import { type Gesture, prepareGesture } from "../../../device/tools/screen/gesture.ts";
import { focusedOn, keyGesture } from "../../../device/tools/screen/keys.ts";
import { nameFor } from "../../../device/tools/screen/target.ts";

type Judged = Pick<Gesture, "judged" | "name" | "effect" | "global">;

function deedOf(sight: Sight, tool: string, input: Deed["input"], gesture: Judged): Deed {
  const { preview } = prepareGesture(sight, { ...gesture, touch: { type: "key", code: 0 }, done: gesture.effect });
  const action = "gesture" in gesture.judged ? gesture.judged : undefined;
  return { tool, input, risk: preview.risk, preview, mark: markOf(sight.screen, action, preview.risk) };
}

/** Text goes where the focus is. Unless that is plainly an ordinary field, it counts as a password. */
function typing(sight: Sight, text: string, isKeypad = false): Deed {
  const element = focusedOn(sight.screen);
  const password = isKeypad || element?.role !== "field" || element.node.password;
  const judged: Action = { gesture: text.includes("\n") ? "enter" : "type", element };
  const deed = deedOf(sight, "screen_type", { text }, { judged, effect: handWords.type() });
  return { ...deed, mark: { place: deed.mark?.place ?? "app", field: { password, length: 0 } } };
}

/** Taps on a keyboard or a PIN pad would spell the password out. */
function spellsPassword({ screen }: Sight, element: Element | undefined): boolean {
  const focused = focusedOn(screen);
  const hidden =
    focused?.role === "field" ? focused.node.password : elementsOf(screen).some(({ node }) => node.password);
  if (!hidden || element?.role === "field") return false;
  return (
    !element || !isControl(element) || element.part.window.kind === "keyboard" || [...nameOf(element)].length === 1
  );
}

/** What an input in the mirror would be as a step. Nothing on a locked or dark screen is recorded. */
export async function deedByHand(phone: Phone, input: HandInput): Promise<Deed | undefined> {
  const sight = await phone
    .service(ScreenDriver)
    .look({ reuse: true, orBlind: true })
    .catch((error: unknown) => (isFault(error, "permission") ? undefined : Promise.reject(error)));
  if (!sight) return undefined;
  if (input.type === "text") return typing(sight, input.text);
  if (input.type === "key") {
    const key = (Object.keys(KEY_CODES) as Key[]).find((name) => KEY_CODES[name] === input.code);
    return key && deedOf(sight, "screen_key", { key }, keyGesture(sight, key));
  }
  if (!("at" in input)) return undefined;
  const target = { element: elementAt(sight.screen, input.at), point: input.at };
  const name = nameFor(target);
  if (input.type === "swipe") {
    const judged: Action = { gesture: "swipe", ...target, to: input.to };
    return deedOf(sight, "screen_swipe", { durationMs: input.durationMs }, { judged, name, effect: handWords.swipe() });
  }
  if (spellsPassword(sight, target.element))
    return typing(sight, (target.element && nameOf(target.element)) || "•", true);
  const gesture = input.type === "longPress" ? "long_press" : "tap";
  return deedOf(sight, `screen_${gesture}`, {}, { judged: { gesture, ...target }, name, effect: handWords[gesture]() });
}
