import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages, inBoth, word } from "../../../core/contract/message.ts";
import { observationSchema } from "../../../core/contract/observation.ts";
import { shorten } from "../../../core/contract/text.ts";
import type { Attachment } from "../../../core/contract/tool.ts";
import { elementsOf } from "../../screen/elements.ts";
import { takeScreenshot } from "../../screen/frames.ts";
import type { Mark, Rendering, Size } from "../../screen/frames-image.ts";
import { isBehind } from "../../screen/hit.ts";
import { refsOf, refTagOf } from "../../screen/refs.ts";
import type { Screen } from "../../screen/tree.ts";
import { quote } from "../../screen/view.ts";
import { isAmbient } from "../../screen/volatile.ts";
import { defineTool } from "../define.ts";
import { type Context, driverOf, noteSize, observe, readablePart } from "./observe.ts";
import { prepareOnApp } from "./step.ts";
import { settleField, targetWords } from "./target.ts";

const words = defineMessages("screenRead", {
  read: { en: "Read what the screen shows", id: "Baca isi layar" },
  shows: { en: "{app} shows: {texts}", id: "{app} menampilkan: {texts}" },
  noText: { en: "{app} shows no text.", id: "{app} tidak menampilkan teks." },
  onlyPicture: {
    en: "The screen's text could not be read, so here is only a screenshot. {why}",
    id: "Teks di layar tidak dapat dibaca, jadi hanya ada tangkapan layar. {why}",
  },
  capture: { en: "Take a screenshot", id: "Ambil tangkapan layar" },
  captured: {
    en: "Took a screenshot of {app} ({width}x{height}).",
    id: "Tangkapan layar {app} diambil ({width}x{height}).",
  },
  black: {
    en: "The screenshot is all black: the app may protect its screen, and another try will be the same. Read the screen's text instead, or look at the phone itself.",
    id: "Tangkapan layar seluruhnya hitam: aplikasi mungkin melindungi layarnya, dan mencoba lagi akan sama saja. Baca teks layarnya, atau lihat langsung di ponsel.",
  },
  otherApp: {
    en: "Another app came to the front during the screenshot.",
    id: "Aplikasi lain muncul di depan saat tangkapan layar diambil.",
  },
});

const SUMMARY_LENGTH = 4000;
const DEFAULT_SIDE = 1280;

function textsOf(screen: Screen): string {
  const texts = elementsOf(screen)
    .filter(({ part }) => !isAmbient(part.window) && !isBehind(screen, part.window))
    .flatMap(({ labels, value }) => [...labels.map(({ text }) => text), value ?? ""])
    .filter((text) => text !== "");
  return shorten([...new Set(texts)].map(quote).join(", "), SUMMARY_LENGTH);
}

/** Each control, with the number of its ref. */
function marksOf(screen: Screen): Mark[] {
  const tag = refTagOf(screen);
  return [...refsOf(screen)]
    .filter(([{ role, part }, ref]) => role !== "list" && ref.startsWith(tag) && !isBehind(screen, part.window))
    .map(([{ bounds }, ref]) => ({ bounds, digits: ref.slice(tag.length) }));
}

async function screenshot(
  context: Context,
  app: string,
  options: Rendering,
): Promise<{ attachment: Attachment; image: Size; display: Size }> {
  const { bytes, width, height, source, black } = await takeScreenshot(context.phone, options, context.signal);
  const front = context.readsAnyApp ? app : await driverOf(context).front(context.signal);
  if (front !== app && !context.mayRead(front)) throw new Fault("stale", words.otherApp());
  if (black) throw new Fault("refused", words.black());
  noteSize(context, source);
  const attachment = await context.attach(bytes, { mediaType: `image/${options.format}`, width, height });
  return { attachment, image: { width, height }, display: source };
}

const read = defineTool({
  name: "screen_read",
  description: inBoth(
    "Read the screen: every text and control, with the refs that other screen tools take.",
    "Baca layar: semua teks dan kendali, beserta ref yang dipakai alat layar lainnya.",
  ),
  input: z.strictObject(settleField),
  output: observationSchema,
  risk: "read",
  holds: "screen",
  phrases: [
    {
      en: [
        "(read|summarise|summarize|describe|show [me]) [current|this] screen [content|contents|text]",
        "[(tell|show) me|read] what is on [current|this] screen",
        "what does screen (say|show)",
      ],
      id: [
        "(baca|bacakan|ringkas|ringkaskan|rangkum|rangkumkan|jelaskan|lihat|tampilkan) [isi] layar [ini|saat ini]",
        "(apa (isi|[yang] (ada|tampil) di)|ada apa di) layar [ini|saat ini]",
      ],
      example: { en: "summarise the screen", id: "ringkas layar" },
    },
  ],
  prepare: ({ settle }, context: Context) => prepareOnApp(context, words.read(), { settle, orBlind: true }),
  async act({ aim = "" }, context) {
    const sight = driverOf(context).recall(aim);
    const { app } = sight.screen;
    const output = observe(context, sight, { whole: true });
    if (sight.blind) {
      const { attachment } = await screenshot(context, app, { maxSide: DEFAULT_SIDE, format: "jpeg" });
      const summary = words.onlyPicture({ why: sight.blind });
      return {
        outcome: "confirmed",
        summary,
        output: { ...output, note: word(summary) },
        attachments: [attachment],
        app,
      };
    }
    const texts = textsOf(readablePart(context, sight.screen));
    return { outcome: "confirmed", summary: texts ? words.shows({ app, texts }) : words.noText({ app }), output, app };
  },
});

const size = z.object({ width: z.int(), height: z.int() });

const capture = defineTool({
  name: "screen_capture",
  description: inBoth(
    "Take a screenshot. To tap a point in it, give screen_tap that point and this result's image.",
    "Ambil tangkapan layar. Untuk mengetuk titik di dalamnya, berikan titik itu dan image dari hasil ini ke screen_tap.",
  ),
  input: z.strictObject({
    marks: z
      .boolean()
      .optional()
      .describe(
        inBoth(
          "Outline each control with the number that ends its ref, and return the view",
          "Bingkai tiap kendali dengan nomor di akhir ref-nya, dan sertakan isi layarnya",
        ),
      ),
    maxSide: z
      .int()
      .min(100)
      .max(8192)
      .default(DEFAULT_SIDE)
      .describe(inBoth("The longest side, in pixels", "Sisi terpanjang, dalam piksel")),
    format: z
      .enum(["jpeg", "png"])
      .default("jpeg")
      .describe(inBoth("png is lossless, and larger", "png tidak mengurangi mutu, tetapi lebih besar")),
  }),
  output: observationSchema.partial({ settled: true }).extend({ image: size, display: size }),
  risk: "read",
  holds: "screen",
  phrases: [
    {
      en: ["[take|make|grab|capture|get] (screenshot|screen shot|screen capture)", "(capture|take picture of) screen"],
      id: [
        "[ambil|ambilkan|buat|buatkan] (tangkapan layar|screenshot|cuplikan layar)",
        "(tangkap|potret|screenshot|ss) layar",
      ],
      example: { en: "take a screenshot", id: "ambil tangkapan layar" },
    },
  ],
  async prepare({ marks }, context: Context) {
    const driver = driverOf(context);
    const sight = marks ? await driver.look({ signal: context.signal }) : undefined;
    const app = sight?.screen.app ?? (await driver.front(context.signal, { reuse: context.readsAnyApp }));
    return { preview: { target: targetWords(app), effect: words.capture(), app }, facts: { app }, aim: sight?.id };
  },
  async act({ input, facts: { app }, aim }, context) {
    const driver = driverOf(context);
    const sight = aim === undefined ? undefined : driver.recall(aim);
    const marks = sight && marksOf(readablePart(context, sight.screen));
    const { attachment, image, display } = await screenshot(context, app, { ...input, marks });
    const seen = sight ? observe(context, sight, { whole: true }) : { app, driver: driver.route.name };
    const summary = words.captured({ app, ...image });
    return { outcome: "confirmed", summary, output: { ...seen, image, display }, attachments: [attachment], app };
  },
});

export const readTools = [read, capture];
