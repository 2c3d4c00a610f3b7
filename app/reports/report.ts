import type { RunView } from "../api/run.ts";
import type { ReportFormat } from "../api/verdict.ts";
import { htmlReport } from "./html.ts";
import { junitReport } from "./junit.ts";

/** Beyond this a browser is slow to open the page, so further pictures are left out. */
const MAX_PICTURE_CHARACTERS = 100 * 2 ** 20;

/** Gives an attachment in base64, if it is still there. */
type PictureSource = (attachment: string) => Promise<string | undefined>;

export async function renderReport(run: RunView, format: ReportFormat, picture: PictureSource): Promise<string> {
  if (format === "junit") return junitReport(run);
  if (format === "json") return `${JSON.stringify(run, null, 2)}\n`;
  return htmlReport(run, await picturesOf(run, picture));
}

/** By attachment, as data URLs. Those of failures come first. */
async function picturesOf({ flows }: RunView, picture: PictureSource): Promise<Map<string, string>> {
  const attempts = flows.flatMap((flow) => flow.attempts);
  const attachments = [
    ...attempts.flatMap(({ failure }) => failure?.screenshot ?? []),
    ...attempts.flatMap(({ steps }) => steps.flatMap((step) => step.attachments)),
  ];
  const pictures = new Map<string, string>();
  let room = MAX_PICTURE_CHARACTERS;
  for (const { id, mediaType } of attachments.filter((each) => each.mediaType.startsWith("image/"))) {
    const base64 = await picture(id);
    room -= base64?.length ?? 0;
    if (room < 0) break;
    if (base64) pictures.set(id, `data:${mediaType};base64,${base64}`);
  }
  return pictures;
}
