import { createHash } from "node:crypto";
import { basename, posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { Fault, isFault } from "../../../core/contract/fault.ts";
import { defineMessages, inBoth, type Message } from "../../../core/contract/message.ts";
import type { Prepared, ReadContext, Report, ToolCall } from "../../../core/contract/tool.ts";
import { sh } from "../../adb/command.ts";
import type { Phone } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";
import { defineTool } from "../define.ts";
import { type LocalFile, localFile } from "../local-files.ts";
import { digestCommand, digestIn, digests, inspect, presentFile, SLOW, sizeOf } from "./entries.ts";
import { pathField, phonePath } from "./paths.ts";
import { findPlace, type Place, placeAt, placeWhole, replacing, sized } from "./place.ts";
import { collector, progressOf } from "./progress.ts";
import { FILE } from "./reads.ts";

const words = defineMessages("transfer", {
  push: {
    en: "Copy {from} from this computer to {to} on the phone",
    id: "Salin {from} dari komputer ini ke {to} di ponsel",
  },
  pull: {
    en: "Copy {from} from the phone to {to} on this computer",
    id: "Salin {from} dari ponsel ke {to} di komputer ini",
  },
  copy: { en: "Copy {from} to {to}", id: "Salin {from} ke {to}" },
  progress: { en: "{done} of {total} ({percent}%)", id: "{done} dari {total} ({percent}%)" },
  checking: { en: "Comparing the copy with the original", id: "Membandingkan salinan dengan aslinya" },
  same: {
    en: "Copied to {to}, and the copy matches the original.",
    id: "Tersalin ke {to}, dan salinannya sama dengan aslinya.",
  },
  changed: {
    en: "{from} changed while it was being copied, so the copy was dropped. Ask again.",
    id: "{from} berubah saat sedang disalin, jadi salinannya dibuang. Minta lagi.",
  },
  differs: { en: "{to} is missing, or differs from the original.", id: "{to} tidak ada, atau berbeda dari aslinya." },
});

const COMPUTER = "(computer|laptop|pc|komputer)";

/** Where adbd may fail to make a folder that the shell can: on Android 9, and since Android 11. */
const NEEDS_ITS_FOLDER = /^\/data\/|\/Android\//i;

export const overwrite = z
  .boolean()
  .default(false)
  .describe(inBoth("Replace a file of that name.", "Timpa berkas yang bernama sama."));
const copied = z.object({ path: z.string(), bytes: z.number(), sha256: z.string() });
const localName = z.string().min(1).max(1000);

type Copy = { from: string; bytes: number; modifiedMs: number; place: Place };

function prepared(copy: Copy, effect: typeof words.copy): Prepared<Copy, undefined> {
  const { from, bytes, place } = copy;
  const preview = {
    target: sized(from, bytes),
    effect: effect({ from, to: place.path }),
    after: sized(place.path, bytes),
  };
  return { preview: { ...preview, ...replacing(place) }, facts: copy };
}

function shareOf(total: number): (bytes: number) => Message {
  return (bytes) =>
    words.progress({ done: sizeOf(bytes), total: sizeOf(total), percent: Math.floor((100 * bytes) / total) });
}

async function localDigest(context: ReadContext<Phone>, path: string): Promise<string | null> {
  const file = await localFile(context, path);
  if (!file.existing) return null;
  const hash = createHash("sha256");
  const collect = collector();
  let bytes = 0;
  for await (const block of file.read()) {
    hash.update(block);
    bytes += block.length;
    collect(bytes);
  }
  return hash.digest("hex");
}

async function compare(
  { progress }: ReadContext<Phone>,
  { place: { path }, bytes }: Copy,
  both: Promise<(string | null | undefined)[]>,
): Promise<Report<z.infer<typeof copied>>> {
  progress(words.checking());
  const [sha256, other] = await both;
  if (!sha256 || sha256 !== other) return { outcome: "failed", summary: words.differs({ to: path }) };
  return { outcome: "confirmed", summary: words.same({ to: sized(path, bytes) }), output: { path, bytes, sha256 } };
}

function acrossBoth(
  context: ReadContext<Phone>,
  local: string,
  remote: string,
): Promise<(string | null | undefined)[]> {
  return Promise.all([localDigest(context, local), digests(context.phone, remote).then(([digest]) => digest)]);
}

function deleteCopy({ facts: { place } }: { facts: Copy }): ToolCall | undefined {
  return place.replaces ? undefined : { tool: "file_delete", input: { path: place.path } };
}

const push = defineTool({
  name: "file_push",
  description: inBoth(
    "Copy a file from the task's folder on this computer to the phone.",
    "Salin berkas dari folder tugas di komputer ini ke ponsel.",
  ),
  input: z.strictObject({
    from: localName.describe(
      inBoth(
        "The file, inside the task's folder on this computer.",
        "Berkasnya, di dalam folder tugas di komputer ini.",
      ),
    ),
    to: pathField(inBoth("The new file, or the folder for it.", "Berkas barunya, atau folder tujuannya.")).default(
      "Download/",
    ),
    overwrite,
  }),
  output: copied,
  risk: "change",
  holds: "nothing",
  phrases: [
    {
      en: [
        "(push|upload) [file] {from:name} [to {to:name}]",
        "(copy|send|transfer) file {from:name} to phone",
        `copy [file] {from:name} from ${COMPUTER} [to {to:name}]`,
      ],
      id: [
        `unggah [${FILE}] {from:name} [ke {to:name}]`,
        `(salin|kirim) ${FILE} {from:name} ke (hp|ponsel)`,
        `salin [${FILE}] {from:name} dari ${COMPUTER} [ke {to:name}]`,
      ],
      example: { en: "push report.pdf to Documents", id: "unggah laporan.pdf ke Dokumen" },
    },
  ],
  async prepare(input, context): Promise<Prepared<Copy, undefined>> {
    const file = await localFile(context, input.from);
    const source = file.demand();
    const [place] = await findPlace(context.phone, input, basename(input.from));
    return prepared({ from: file.path, ...source, place }, words.push);
  },
  async act({ facts, preview }, context) {
    const { from, bytes, place } = facts;
    const { phone, signal } = context;
    const file = await localFile(context, from);
    const options = { signal, onProgress: progressOf(context, shareOf(bytes)) };
    // The original is hashed as it goes out, and the copy in the round trip that names it.
    const original = createHash("sha256");
    const fill = async (temporary: string): Promise<void> => {
      if (NEEDS_ITS_FOLDER.test(temporary)) await run(phone, sh`mkdir -p ${posix.dirname(temporary)}`);
      const source = file.read().pause();
      source.on("data", (block) => original.update(block));
      await phone.adb.push(source, temporary, options);
      const { existing } = await localFile(context, from);
      if (!isDeepStrictEqual(existing, file.existing)) throw new Fault("failed", words.changed({ from }));
    };
    const said = await placeWhole(context, place, preview.effect, fill, digestCommand(place.path));
    return compare(context, facts, Promise.resolve([original.digest("hex"), digestIn(said)]));
  },
  verify: ({ facts }, context) => compare(context, facts, acrossBoth(context, facts.from, facts.place.path)),
  undo: deleteCopy,
});

/** A name that is a folder's means a file inside it. */
function localTarget(context: ReadContext<Phone>, to: string | undefined, name: string): Promise<LocalFile> {
  if (to === undefined || /[\\/]$/.test(to)) return localFile(context, `${to ?? "./"}${name}`);
  return localFile(context, to).catch((error) =>
    isFault(error, "usage") ? localFile(context, `${to}/${name}`) : Promise.reject(error),
  );
}

const pull = defineTool({
  name: "file_pull",
  description: inBoth(
    "Copy a file from the phone into the task's folder on this computer.",
    "Salin berkas dari ponsel ke folder tugas di komputer ini.",
  ),
  input: z.strictObject({
    from: pathField(inBoth("The file on the phone.", "Berkas di ponsel.")),
    to: localName
      .optional()
      .describe(
        inBoth(
          "Its name or folder inside the task's folder; by default, its own name.",
          "Nama atau foldernya di dalam folder tugas; jika kosong, nama aslinya.",
        ),
      ),
    overwrite,
  }),
  output: copied,
  risk: "private",
  holds: "nothing",
  phrases: [
    {
      en: [
        "pull [file] {from:name} [(to|as) {to:name}]",
        `(copy|save|download|transfer) [file] {from:name} to [this] ${COMPUTER}`,
      ],
      id: [`(tarik|ambil) ${FILE} {from:name}`, `(salin|simpan|unduh) [${FILE}] {from:name} ke ${COMPUTER} [ini]`],
      example: { en: "pull Documents/packing-list.txt", id: "salin Documents/packing-list.txt ke laptop" },
    },
  ],
  async prepare(input, context): Promise<Prepared<Copy, undefined>> {
    const from = phonePath(input.from);
    const file = await localTarget(context, input.to, posix.basename(from));
    const { bytes, modifiedMs } = presentFile((await inspect(context.phone, from))[0], from);
    return prepared({ from, bytes, modifiedMs, place: placeAt(file.path, file.existing, input.overwrite) }, words.pull);
  },
  async act({ facts: { from, bytes, place } }, context) {
    const file = await localFile(context, place.path);
    const source = await context.phone.adb.pull(from, {
      signal: context.signal,
      onProgress: progressOf(context, shareOf(bytes)),
    });
    await file.write(source, { overwrite: place.replaces !== null }).finally(() => source.destroy());
  },
  verify: ({ facts }, context) => compare(context, facts, acrossBoth(context, facts.place.path, facts.from)),
});

const copy = defineTool({
  name: "file_copy",
  description: inBoth("Copy a file to another place on the phone.", "Salin berkas ke tempat lain di ponsel."),
  input: z.strictObject({
    from: pathField(inBoth("The file.", "Berkasnya.")),
    to: pathField(inBoth("The new file, or the folder for it.", "Berkas barunya, atau folder tujuannya.")),
    overwrite,
  }),
  output: copied,
  risk: "change",
  holds: "nothing",
  phrases: [
    {
      en: ["(copy|duplicate) file {from:name} (to|into|as) [folder] {to:name}"],
      id: [`(salin|gandakan) ${FILE} {from:name} ke [folder] {to:name}`],
      example: {
        en: "copy the file Documents/packing-list.txt to Download",
        id: "salin berkas Documents/packing-list.txt ke Unduhan",
      },
    },
  ],
  async prepare(input, { phone }): Promise<Prepared<Copy, undefined>> {
    const from = phonePath(input.from);
    const [place, source] = await findPlace(phone, input, posix.basename(from), from);
    const { bytes, modifiedMs } = presentFile(source, from);
    return prepared({ from, bytes, modifiedMs, place }, words.copy);
  },
  async act({ facts: { from, place }, preview }, context) {
    await placeWhole(context, place, preview.effect, (temporary) =>
      run(context.phone, sh`mkdir -p ${posix.dirname(temporary)} && cp ${from} ${temporary}`, {
        ...SLOW,
        signal: context.signal,
      }),
    );
  },
  verify: ({ facts }, context) => compare(context, facts, digests(context.phone, facts.from, facts.place.path)),
  undo: deleteCopy,
});

export const transferTools = [push, pull, copy];
