import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { Fault, isFault, reasonOf } from "../../../core/contract/fault.ts";
import { flowSelector } from "../../../core/contract/flow-selector.ts";
import {
  type FlowFile,
  type FlowStepOutput,
  flowFile,
  redact,
  SHORTEST_SECRET,
} from "../../../core/contract/flow-steps.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import type { Prepared, Report } from "../../../core/contract/tool.ts";
import { sh } from "../../adb/command.ts";
import { run } from "../../phones/refusal.ts";
import { screencap } from "../../screen/driver/screencap.ts";
import type { ActionFacts } from "../../screen/facts.ts";
import { openImage, type Picture, render } from "../../screen/frames-image.ts";
import { heightOf, widthOf } from "../../screen/geometry.ts";
import type { Bounds, ScreenNode } from "../../screen/tree.ts";
import { type Context, driverOf, readablePart } from "../screen/observe.ts";
import { differences } from "../screen/step.ts";
import { appFacts, targetWords } from "../screen/target.ts";
import { coverSecrets } from "./cover.ts";
import { flowTool, heldFor } from "./define.ts";
import { fileAt, save } from "./files.ts";
import { seekElement, timeoutField } from "./seek.ts";
import { TypedPasswords } from "./typing.ts";

const words = defineMessages("flowPictures", {
  take: { en: "Take a screenshot", id: "Ambil tangkapan layar" },
  taken: { en: "Took a screenshot.", id: "Tangkapan layar diambil." },
  otherApp: { en: "Another app came to the front.", id: "Aplikasi lain muncul di depan." },
  noReference: {
    en: "There is no picture {name} to compare with. Make one with takeScreenshot.",
    id: "Tidak ada gambar {name} sebagai pembanding. Buat dengan takeScreenshot.",
  },
  damaged: { en: "{name} is no picture: {cause}", id: "{name} bukan gambar: {cause}" },
  size: {
    en: "The screenshot is {actual}, but {name} is {expected}.",
    id: "Tangkapan layar berukuran {actual}, sedangkan {name} {expected}.",
  },
  compared: {
    en: "{percent}% of the screenshot matches {name}; {least}% is needed.",
    id: "{percent}% tangkapan layar cocok dengan {name}; diperlukan {least}%.",
  },
  gather: { en: "Keep the screen and the log of the failure", id: "Simpan layar dan log saat kegagalan" },
  gathered: { en: "Kept what could be read at the failure.", id: "Yang dapat dibaca saat kegagalan sudah disimpan." },
});

// Two pixels match if their colours are within a tenth of the distance from black to white.
const COLOUR_TOLERANCE = 0.1 * Math.hypot(255, 255, 255);
const EVIDENCE_SIDE = 1280;
const EVIDENCE_CHARACTERS = 200_000;
const LOG_LINES = 300;

async function crop(png: Buffer, area: Bounds | undefined): Promise<Buffer> {
  if (!area) return png;
  return (await openImage(png))
    .extract({ left: area.left, top: area.top, width: widthOf(area), height: heightOf(area) })
    .png()
    .toBuffer();
}

async function compare(
  context: Context,
  png: Buffer,
  references: FlowFile[],
  least: number,
): Promise<Report<FlowStepOutput>> {
  const name = references[0]?.name ?? "";
  const files = await Promise.all(references.map((file) => fileAt(context, file).catch(() => undefined)));
  const reference = files.find((file) => file?.existing);
  if (!reference) return { outcome: "failed", summary: words.noReference({ name }) };
  const images = [png, await buffer(reference.read())];
  const [actual, expected] = await Promise.all(
    images.map(async (image) =>
      (await openImage(image)).toColourspace("srgb").removeAlpha().raw().toBuffer({ resolveWithObject: true }),
    ),
  ).catch((error) => Promise.reject(new Fault("failed", words.damaged({ name, cause: reasonOf(error) }))));
  const [one = "", other = ""] = [actual, expected].map((image) => `${image?.info.width}x${image?.info.height}`);
  if (!actual || !expected || one !== other)
    return { outcome: "failed", summary: words.size({ name, actual: one, expected: other }) };
  const gap = (at: number): number => ((actual.data[at] ?? 0) - (expected.data[at] ?? 0)) ** 2;
  let alike = 0;
  for (let at = 0; at < actual.data.length; at += 3)
    if (gap(at) + gap(at + 1) + gap(at + 2) <= COLOUR_TOLERANCE ** 2) alike++;
  const percent = (300 * alike) / actual.data.length;
  const summary = words.compared({ name, least, percent: Math.floor(percent * 100) / 100 });
  return { outcome: percent >= least ? "confirmed" : "failed", summary };
}

async function secretsOf(context: Context): Promise<string[]> {
  // Any tool may have typed a stored secret, and not only a flow's own.
  const stored = driverOf(context).secrets.filter(({ length }) => length >= SHORTEST_SECRET);
  return [...(await heldFor(context)).secrets, ...stored, ...context.phone.service(TypedPasswords).all];
}

/** The only copy of a screenshot that is kept: in the history, in reports, and as a file. */
async function forTheRecord(context: Context, png: Buffer): Promise<Buffer> {
  const secrets = await secretsOf(context);
  if (secrets.length === 0) return png;
  const { screen } = await driverOf(context).look({ signal: context.signal, settle: false, orBlind: true });
  return coverSecrets(png, screen, secrets);
}

type Aim = { area?: Bounds; report?: Report<FlowStepOutput> };

const screenshot = flowTool({
  name: "flow_screenshot",
  description: "Take a screenshot, and save it or compare it with a picture.",
  input: z.strictObject({
    cropOn: flowSelector.optional(),
    file: flowFile.optional(),
    /** The first of these that exists is compared with. */
    references: z.array(flowFile).optional(),
    percent: z.number().default(95),
    ...timeoutField,
  }),
  risk: "read",
  holds: "screen",
  differences,
  async prepare({ cropOn, timeoutMs, file }, context: Context): Promise<Prepared<ActionFacts, Aim>> {
    const found = cropOn && (await seekElement(context, cropOn, timeoutMs));
    if (found && "preview" in found) return found;
    const { screen } = found?.sight ?? (await driverOf(context).look({ signal: context.signal, orBlind: true }));
    const { app } = screen;
    // An agent's flow writes in the task's own folder, where it may replace a file.
    const risk = file && file.folder === undefined ? "change" : "read";
    return {
      preview: { target: targetWords(app), effect: words.take(), risk, app },
      facts: appFacts(screen),
      aim: { area: found?.part.bounds },
    };
  },
  async act({ input: { file, references, percent }, aim }, context) {
    if (aim?.report) return aim.report;
    const whole = await screencap(context.phone.adb);
    const covered = await forTheRecord(context, whole);
    const png = await crop(whole, aim?.area);
    const kept = covered === whole ? png : await crop(covered, aim?.area);
    if (!context.mayRead(await driverOf(context).front(context.signal))) throw new Fault("stale", words.otherApp());
    let report = references
      ? await compare(context, kept, references, percent)
      : ({ outcome: "confirmed", summary: words.taken() } as const);
    // A reference that was made elsewhere has no cover.
    if (references && report.outcome === "failed" && kept !== png)
      report = await compare(context, png, references, percent);
    const output = { files: file && [await save(context, file, Readable.from([kept]))] };
    return { ...report, output, attachments: [await context.attach(kept, { mediaType: "image/png" })] };
  },
});

/** The raw tree, which is what a flow's selectors match, one node a line. */
function outline(node: ScreenNode, secrets: string[], depth = 0): string[] {
  const { className, resourceId: id, text, description, hint, bounds, password } = node;
  const names = Object.entries(redact({ id, text: password ? "" : text, description, hint }, secrets)).filter(
    ([, value]) => value !== "",
  );
  const states = (["clickable", "checked", "selected", "focused", "password"] as const).filter((state) => node[state]);
  const line = [
    "  ".repeat(depth) + className.replace(/^.*\./, ""),
    ...names.map(([key, value]) => `${key}=${JSON.stringify(value)}`),
    ...states,
    ...(node.enabled ? [] : ["disabled"]),
    `[${bounds.left},${bounds.top}][${bounds.right},${bounds.bottom}]`,
  ];
  return [line.join(" "), ...node.children.flatMap((child) => outline(child, secrets, depth + 1))];
}

/** Each piece of evidence is worth having without the others. */
function ifPossible<Piece>(piece: Promise<Piece>): Promise<Piece | undefined> {
  return piece.catch((error) => (isFault(error) ? undefined : Promise.reject(error)));
}

const evidence = flowTool({
  name: "flow_evidence",
  description: "Keep the screenshot, the tree and the end of the log, for the report of a failure.",
  input: z.strictObject({ logcat: z.boolean() }),
  risk: "read",
  holds: "phone",
  prepare: async ({ logcat }) => ({
    preview: { target: words.gather(), effect: words.gather(), risk: logcat ? "private" : "read" },
    facts: null,
  }),
  async act({ input }, context) {
    const { phone, signal } = context;
    const { trusted } = await heldFor(context);
    const secrets = await secretsOf(context);
    const driver = driverOf(context);
    const [sight, png, log] = await Promise.all([
      ifPossible(driver.look({ signal, settle: false, orBlind: true })),
      ifPossible(screencap(phone.adb)),
      input.logcat ? ifPossible(run(phone, sh`logcat -d -v threadtime -t ${LOG_LINES}`)) : undefined,
    ]);
    const mayShow = trusted || (sight !== undefined && context.mayRead(sight.screen.app));
    const windows = sight && mayShow ? readablePart(context, sight.screen).windows : [];
    const tree =
      windows
        .flatMap(({ root }) => outline(root, secrets))
        .join("\n")
        .slice(0, EVIDENCE_CHARACTERS) || undefined;
    const logcat = log && redact(log, secrets).slice(-EVIDENCE_CHARACTERS);
    const scale = async (image: Buffer): Promise<Picture> =>
      render(sight ? await coverSecrets(image, sight.screen, secrets) : image, {
        maxSide: EVIDENCE_SIDE,
        format: "jpeg",
      });
    const picture = png && (await ifPossible(scale(png)));
    const details = picture && { mediaType: "image/jpeg", width: picture.width, height: picture.height };
    const attachments = details && mayShow ? [await context.attach(picture.bytes, details)] : [];
    return { outcome: "confirmed", summary: words.gathered(), output: { tree, logcat }, attachments };
  },
});

export const pictureTools = [screenshot, evidence];
