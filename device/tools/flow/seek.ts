import { z } from "zod";
import { sleep } from "../../../core/contract/clock.ts";
import { Fault, isFault } from "../../../core/contract/fault.ts";
import { describeSelector, type FlowSelector } from "../../../core/contract/flow-selector.ts";
import { type FlowStepOutput, redact } from "../../../core/contract/flow-steps.ts";
import { defineMessages, type Message } from "../../../core/contract/message.ts";
import type { Prepared, Report } from "../../../core/contract/tool.ts";
import type { Sight } from "../../screen/driver/sight.ts";
import { type Part, partsOf } from "../../screen/elements.ts";
import type { ActionFacts } from "../../screen/facts.ts";
import { centreOf, heightOf, holds, widthOf } from "../../screen/geometry.ts";
import type { Bounds, Point } from "../../screen/tree.ts";
import { type Context, driverOf, readablePart } from "../screen/observe.ts";
import { appFacts, targetWords } from "../screen/target.ts";
import { heldFor } from "./define.ts";
import { matchAll, nearestTo } from "./match.ts";

const words = defineMessages("flowSeek", {
  look: { en: "Look for {selector}", id: "Cari {selector}" },
  none: { en: "Nothing matches {selector}.", id: "Tidak ada yang cocok dengan {selector}." },
  outside: { en: "The point {point} is outside its area.", id: "Titik {point} berada di luar bidangnya." },
});

const AFTER_FAILED_READ_MS = 200;

export const timeoutField = { timeoutMs: z.number().min(0) };

export interface Sought {
  sight: Sight;
  met: boolean;
  waitedMs: number;
}

/**
 * Waits, woken by the screen's own changes, until it passes the test. A screen that cannot be read is tried again
 * while there is time, and is then a fault: it is never taken for an empty one.
 */
export async function seek(context: Context, timeoutMs: number, test: (sight: Sight) => boolean): Promise<Sought> {
  const { clock, signal } = context;
  const driver = driverOf(context);
  const start = clock.now();
  const left = (): number => start + timeoutMs - clock.now();
  for (;;) {
    try {
      const known = await driver.look({ signal, reuse: true });
      // A dump is always fresh, but the helper's last screen is read again before anything is given up on.
      const isLast = known.route.name === "shell" && left() <= 0;
      const met = test(known);
      const seen =
        met || isLast ? { sight: known, met } : await driver.watch(test, { clock, signal, timeoutMs: left() });
      return { ...seen, waitedMs: clock.now() - start };
    } catch (error) {
      if (!isFault(error, "failed") || left() <= 0) throw error;
      await sleep(clock, AFTER_FAILED_READ_MS, signal);
    }
  }
}

/** The node that a command takes, among the windows that the task may read. */
export function find(context: Context, { screen }: Sight, selector: FlowSelector): Part | undefined {
  const readable = readablePart(context, screen);
  const [found] = matchAll(readable, selector);
  return readable === screen ? found : partsOf(screen).find(({ node }) => node === found?.node);
}

/** A step whose answer is known once it is prepared. It is given in `act`, after the app's grant has been checked. */
export type Settled = Prepared<ActionFacts, { report: Report<FlowStepOutput>; sight: string }>;

export function settled({ screen, id }: Sight, effect: Message, report: Report<FlowStepOutput>): Settled {
  const { app } = screen;
  const preview = { target: targetWords(app), effect, risk: "read", app } as const;
  const told = { ...report, app };
  return { preview, facts: appFacts(screen), aim: { report: told, sight: id } };
}

export function lookingFor(selector: FlowSelector): Message {
  return words.look({ selector: describeSelector(selector) });
}

export async function missing(
  context: Context,
  { sight, waitedMs }: Omit<Sought, "met">,
  wanted: FlowSelector,
): Promise<Report<FlowStepOutput>> {
  const { secrets } = await heldFor(context);
  const readable = context.mayRead(sight.screen.app);
  const nearest = readable
    ? nearestTo(readablePart(context, sight.screen), wanted, (text) => redact(text, secrets))
    : [];
  const summary = words.none({ selector: describeSelector(wanted) });
  return { outcome: "failed", summary, output: { waitedMs, nearest } };
}

/** Waits for an element. Where none comes, gives the step that says so. */
export async function seekElement(
  context: Context,
  selector: FlowSelector,
  timeoutMs: number,
): Promise<(Sought & { part: Part }) | Settled> {
  let part: Part | undefined;
  const sought = await seek(context, timeoutMs, (sight) => {
    part = find(context, sight, selector);
    return part !== undefined;
  });
  return part
    ? { ...sought, part }
    : settled(sought.sight, lookingFor(selector), await missing(context, sought, selector));
}

/** A point as flows write it, within an area; with none, the centre. */
export function pointIn(area: Bounds, written: string | undefined, { orEdge = false } = {}): Point {
  if (written === undefined) return centreOf(area);
  const [x = 0, y = 0] = written.split(",").map(Number.parseFloat);
  const share = (percent: number, length: number): number => Math.min(Math.floor((length * percent) / 100), length - 1);
  const offset = written.includes("%") ? { x: share(x, widthOf(area)), y: share(y, heightOf(area)) } : { x, y };
  const point = { x: area.left + offset.x, y: area.top + offset.y };
  if (orEdge) return { x: Math.min(point.x, area.right - 1), y: Math.min(point.y, area.bottom - 1) };
  if (!holds(area, point)) throw new Fault("usage", words.outside({ point: written }));
  return point;
}
