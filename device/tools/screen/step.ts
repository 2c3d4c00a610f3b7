import { Fault } from "../../../core/contract/fault.ts";
import type { Mark } from "../../../core/contract/flow-steps.ts";
import { defineMessages, type Message } from "../../../core/contract/message.ts";
import type { Attachment, Prepared } from "../../../core/contract/tool.ts";
import type { LookOptions } from "../../screen/driver/driver.ts";
import { routeNote, type Sight } from "../../screen/driver/sight.ts";
import { type ActionFacts, differencesBetween } from "../../screen/facts.ts";
import { takeFrame } from "../../screen/frames.ts";
import { render } from "../../screen/frames-image.ts";
import { type Context, driverOf } from "./observe.ts";
import { appFacts, type Spot, targetWords } from "./target.ts";

const words = defineMessages("screenStep", {
  search: { en: "Look on the screen for the element to act on", id: "Cari elemen sasaran di layar" },
  noMatch: {
    en: "The element cannot be acted on. Read the screen to see why.",
    id: "Elemen itu tidak dapat digunakan. Baca layar untuk mengetahui sebabnya.",
  },
});

const PICTURE_SIDE = 1200;
const POINT_RADIUS = 40;

/** What every step on a screen remembers between `prepare` and `act`. */
export interface ScreenAim<Plan> extends Spot {
  sight: string;
  /** Missing if the target was not found on a screen that the task may not read. */
  plan?: Plan;
  mark?: Mark;
}

/**
 * A selector's failure lists what is on the screen, and even a bare "no match" tells something. So a task that may not
 * read the app is first put through the grant's card, and gets the fault at the recheck.
 */
export function failOrAskFirst(
  context: Context & { earlier?: { aim?: ScreenAim<unknown> } },
  sight: Sight,
  fault: Fault,
): Prepared<ActionFacts, ScreenAim<never>> {
  const { app } = sight.screen;
  // After an approval, `not_found` would say that the target has gone, and this one was never there.
  const neverFound = context.earlier !== undefined && context.earlier.aim?.plan === undefined;
  if (context.mayRead(app)) throw neverFound ? new Fault("failed", fault.reason) : fault;
  const preview = { target: targetWords(app), effect: words.search(), risk: "navigate", app } as const;
  return { preview, facts: appFacts(sight.screen), aim: { sight: sight.id } };
}

/** Prepares a step that rests only on which app is in front. Its aim names the sight, for `act` to recall. */
export async function prepareOnApp(
  context: Context,
  effect: Message,
  options: LookOptions = {},
): Promise<Prepared<{ app: string }, string>> {
  const { screen, id, route } = await driverOf(context).look({ ...options, signal: context.signal });
  const { app } = screen;
  const note = routeNote(route);
  return { preview: { target: targetWords(app), effect, app, warnings: note && [note] }, facts: { app }, aim: id };
}

/** The plan of a prepared step, with the very screen that it was made on. */
export function recall<Plan>(context: Context, aim: ScreenAim<Plan> | undefined): { sight: Sight; plan: Plan } {
  if (aim?.plan === undefined) throw new Fault("failed", words.noMatch());
  return { sight: driverOf(context).recall(aim.sight), plan: aim.plan };
}

export function differences(before: { facts: ActionFacts }, now: { facts: ActionFacts }): Message[] {
  return differencesBetween(before.facts, now.facts);
}

/** The screen for an approval card, with the target outlined. */
export async function picture({ aim }: { aim?: Spot }, context: Context): Promise<Attachment> {
  const frame = await takeFrame(context.phone, { maxSide: PICTURE_SIDE, signal: context.signal });
  const { point, bounds } = aim ?? {};
  const spot = point && {
    left: point.x - POINT_RADIUS,
    top: point.y - POINT_RADIUS,
    right: point.x + POINT_RADIUS,
    bottom: point.y + POINT_RADIUS,
  };
  const outline = bounds ?? spot;
  const { bytes, width, height } = await render(frame.jpeg, {
    maxSide: PICTURE_SIDE,
    format: "jpeg",
    marks: outline && [{ bounds: outline }],
    display: { width: frame.screenWidth, height: frame.screenHeight },
  });
  return context.attach(bytes, { mediaType: "image/jpeg", width, height });
}
