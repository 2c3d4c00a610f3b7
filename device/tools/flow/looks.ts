import { z } from "zod";
import { sleep } from "../../../core/contract/clock.ts";
import { Fault, isFault } from "../../../core/contract/fault.ts";
import { describeSelector, type FlowSelector, flowSelector } from "../../../core/contract/flow-selector.ts";
import { type FlowStepOutput, toPieces } from "../../../core/contract/flow-steps.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import type { Report } from "../../../core/contract/tool.ts";
import type { Sight } from "../../screen/driver/sight.ts";
import { takeFrame } from "../../screen/frames.ts";
import { type Context, driverOf } from "../screen/observe.ts";
import { differences } from "../screen/step.ts";
import { targetWords } from "../screen/target.ts";
import { flowTool, heldFor } from "./define.ts";
import { find, lookingFor, missing, type Settled, seek, seekElement, settled, timeoutField } from "./seek.ts";
import { Toasts } from "./toasts.ts";

const words = defineMessages("flowLooks", {
  visible: { en: "{selector} is visible.", id: "{selector} terlihat." },
  absent: { en: "{selector} is not visible.", id: "{selector} tidak terlihat." },
  still: { en: "{selector} is still visible.", id: "{selector} masih terlihat." },
  unread: {
    en: "The screen could not be read whole, so nothing shows that {selector} is absent.",
    id: "Layar tidak dapat dibaca seluruhnya, jadi tidak ada bukti bahwa {selector} tidak ada.",
  },
  copied: { en: "Copied the text of {selector}.", id: "Teks {selector} disalin." },
  settle: { en: "Wait for the screen to hold still", id: "Tunggu sampai layar diam" },
  calm: { en: "The screen holds still.", id: "Layar sudah diam." },
  moving: { en: "The screen was still moving when the time was up.", id: "Layar masih bergerak saat waktunya habis." },
});

const FRAME_SIDE = 160;
const FRAME_GAP_MS = 50;

const answers = {
  risk: "read",
  holds: "screen",
  differences,
  act: async ({ aim }: Settled) => aim?.report,
} as const;

function isWhole({ screen, truncated }: Sight): boolean {
  return !truncated && screen.windows.some(({ active }) => active);
}

const expect = flowTool({
  name: "flow_expect",
  description: "Wait until an element is visible, another is not, or both.",
  input: z.strictObject({
    visible: flowSelector.optional(),
    notVisible: flowSelector.optional(),
    /** A condition: "no" is an answer, and no failure. */
    onlyAsks: z.boolean().optional(),
    ...timeoutField,
  }),
  ...answers,
  async prepare({ visible, notVisible, onlyAsks, timeoutMs }, context: Context): Promise<Settled> {
    const toasts = context.phone.service(Toasts);
    const shows = (sight: Sight, selector: FlowSelector): boolean =>
      find(context, sight, selector) !== undefined || toasts.shows(context, selector);
    const sought = await seek(
      context,
      timeoutMs,
      (sight) => (!visible || shows(sight, visible)) && (!notVisible || (isWhole(sight) && !shows(sight, notVisible))),
    );
    const { sight, met, waitedMs } = sought;
    const lacks = !met && visible && (!notVisible || !shows(sight, visible));
    const subject = (lacks || met ? visible : undefined) ?? notVisible ?? {};
    const selector = describeSelector(subject);
    const told = (outcome: Report["outcome"], summary: Report["summary"]): Report<FlowStepOutput> => ({
      outcome,
      summary,
      output: { met, waitedMs },
    });
    const verdict = async (): Promise<Report<FlowStepOutput>> => {
      if (met) return told("confirmed", (visible ? words.visible : words.absent)({ selector }));
      if (!isWhole(sight) && (lacks ? onlyAsks : !shows(sight, subject)))
        throw new Fault("failed", words.unread({ selector }));
      if (onlyAsks) return told("confirmed", (lacks ? words.absent : words.visible)({ selector }));
      return lacks ? missing(context, sought, subject) : told("failed", words.still({ selector }));
    };
    return settled(sight, lookingFor(subject), await verdict());
  },
});

const copy = flowTool({
  name: "flow_copy",
  description: "Read an element's text.",
  input: z.strictObject({ target: flowSelector, ...timeoutField }),
  ...answers,
  async prepare({ target, timeoutMs }, context: Context): Promise<Settled> {
    const found = await seekElement(context, target, timeoutMs);
    if ("preview" in found) return found;
    const { text, hint, description } = found.part.node;
    const readable = context.mayRead(found.sight.screen.app) ? text || hint || description : "";
    const output = { waitedMs: found.waitedMs, copied: toPieces(readable, (await heldFor(context)).secrets) };
    const summary = words.copied({ selector: describeSelector(target) });
    return settled(found.sight, lookingFor(target), { outcome: "confirmed", summary, output });
  },
});

/** A fade or a canvas moves no node, so the pixels are compared too, where the app lets them be captured. */
async function pixelsRest({ phone, clock, signal }: Context): Promise<boolean> {
  try {
    const before = await takeFrame(phone, { maxSide: FRAME_SIDE, signal });
    await sleep(clock, FRAME_GAP_MS, signal);
    return Buffer.compare(before.jpeg, (await takeFrame(phone, { maxSide: FRAME_SIDE, signal })).jpeg) === 0;
  } catch (error) {
    if (isFault(error, "failed", "refused")) return true;
    throw error;
  }
}

const settle = flowTool({
  name: "flow_settle",
  description: "Wait for the screen to hold still. It never fails for a screen that does not.",
  input: z.strictObject({ timeoutMs: z.number().min(0).default(15_000) }),
  risk: "read",
  holds: "screen",
  async prepare(_input, context: Context) {
    const app = await driverOf(context).front(context.signal);
    return { preview: { target: targetWords(app), effect: words.settle() }, facts: null };
  },
  async act({ input }, context) {
    const { clock, signal } = context;
    const deadline = clock.now() + input.timeoutMs;
    do {
      const sight = await driverOf(context).look({ signal, orBlind: true });
      if ((sight.settled || sight.blind) && (await pixelsRest(context)))
        return { outcome: "confirmed", summary: words.calm() };
    } while (clock.now() < deadline);
    return { outcome: "confirmed", summary: words.moving() };
  },
});

export const lookTools = [expect, copy, settle];
