import { createHash } from "node:crypto";
import { posix } from "node:path";
import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages, inBoth, verbatim } from "../../../core/contract/message.ts";
import type { Prepared } from "../../../core/contract/tool.ts";
import { sh } from "../../adb/command.ts";
import { run } from "../../phones/refusal.ts";
import { defineTool } from "../define.ts";
import { announce, type Entry, inspect, present, SLOW, sizeOf, walk } from "./entries.ts";
import { changeable, pathField, phonePath } from "./paths.ts";
import { findPlace, moveInto, type Place, placeAt, replacing, sized } from "./place.ts";
import { FILE } from "./reads.ts";
import { overwrite } from "./transfers.ts";

const words = defineMessages("fileChange", {
  move: { en: "Move {from} to {to}", id: "Pindahkan {from} ke {to}" },
  moved: { en: "It is now at {to}.", id: "Sekarang ada di {to}." },
  notMoved: {
    en: "The phone does not show {from} moved to {to}.",
    id: "Ponsel tidak menunjukkan {from} berpindah ke {to}.",
  },
  intoItself: {
    en: "{from} cannot be moved onto or into itself.",
    id: "{from} tidak dapat dipindahkan ke dirinya sendiri.",
  },
  where: {
    en: "Give either the place to move it to, or its new name.",
    id: "Sebutkan tempat tujuannya atau nama barunya, salah satu saja.",
  },
  create: { en: "Make the folder {path}", id: "Buat folder {path}" },
  created: { en: "The folder {path} is there.", id: "Folder {path} sudah ada." },
  notCreated: { en: "The phone shows no folder {path}.", id: "Ponsel tidak menunjukkan folder {path}." },
  delete: { en: "Delete {what}", id: "Hapus {what}" },
  folder: {
    en: "the folder {path} with {count:file|files} ({size})",
    id: "folder {path} berisi {count} berkas ({size})",
  },
  forGood: {
    en: "It does not go to a bin, and cannot be brought back.",
    id: "Tidak masuk ke tempat sampah, dan tidak dapat dikembalikan.",
  },
  unseen: {
    en: "{path} holds folders that adb may not look into, so what would be lost cannot be shown. Delete it on the phone.",
    id: "{path} berisi folder yang tidak boleh dilihat adb, jadi apa yang akan hilang tidak dapat ditampilkan. Hapus langsung di ponsel.",
  },
  deleted: { en: "Deleted {path}.", id: "{path} sudah dihapus." },
  notDeleted: { en: "{path} is still there.", id: "{path} masih ada." },
});

const THING = `(${FILE}|folder)`;
const output = z.object({ path: z.string() });

const move = defineTool({
  name: "file_move",
  description: inBoth(
    "Move or rename a file or a folder on the phone.",
    "Pindahkan atau ganti nama berkas atau folder di ponsel.",
  ),
  input: z.strictObject({
    from: pathField(inBoth("What to move.", "Yang akan dipindahkan.")),
    to: pathField(inBoth("Its new path, or the folder for it.", "Jalur barunya, atau folder tujuannya.")).optional(),
    name: z
      .string()
      .regex(/^(?!\.\.?$)[^/]{1,255}$/, inBoth("not a file's name", "bukan nama berkas"))
      .optional()
      .describe(
        inBoth(
          "Its new name in the same folder, in place of to.",
          "Nama barunya di folder yang sama, sebagai ganti to.",
        ),
      ),
    overwrite,
  }),
  output,
  risk: "change",
  holds: "nothing",
  phrases: [
    {
      en: [`move ${THING} {from:name} (to|into) [folder] {to:name}`, `rename ${THING} {from:name} (to|as) {name:name}`],
      id: [
        `(pindahkan|pindahin|pindah) ${THING} {from:name} ke [folder] {to:name}`,
        `(ganti|ubah) nama ${THING} {from:name} (jadi|menjadi|ke) {name:name}`,
      ],
      example: { en: "move the file Download/a.pdf to Documents", id: "ganti nama berkas Download/a.pdf jadi b.pdf" },
    },
  ],
  async prepare(input, { phone }): Promise<Prepared<{ source: Entry; place: Place }, undefined>> {
    if ((input.to === undefined) === (input.name === undefined)) throw new Fault("usage", words.where());
    const from = changeable(phonePath(input.from));
    const to = input.to ?? `${posix.dirname(from)}/`;
    const [place, found] = await findPlace(phone, { ...input, to }, input.name ?? posix.basename(from), from);
    const source = present(found, from);
    // Shared storage ignores letter case.
    if (`${place.path}/`.toLowerCase().startsWith(`${from}/`.toLowerCase()))
      throw new Fault("usage", words.intoItself({ from }));
    const target = source.kind === "file" ? sized(from, source.bytes) : verbatim(from);
    const preview = {
      target,
      effect: words.move({ from, to: place.path }),
      before: verbatim(from),
      after: verbatim(place.path),
    };
    return { preview: { ...preview, ...replacing(place) }, facts: { source, place } };
  },
  act: ({ facts: { source, place }, preview }, { phone, send }) =>
    send(preview.effect, () => moveInto(phone, source.path, place)),
  async verify({ facts: { source, place } }, { phone }) {
    const [from, to] = [source.path, place.path];
    const [left, arrived] = await inspect(phone, from, to);
    const isWhole = arrived?.kind === source.kind && (source.kind !== "file" || arrived.bytes === source.bytes);
    if (left || !isWhole) return { outcome: "failed", summary: words.notMoved({ from, to }) };
    return { outcome: "confirmed", summary: words.moved({ to }), output: { path: to } };
  },
  undo: ({ facts: { source, place } }) =>
    place.replaces ? undefined : { tool: "file_move", input: { from: place.path, to: source.path } },
});

const create = defineTool({
  name: "folder_create",
  description: inBoth(
    "Make a folder on the phone, and any that lead to it.",
    "Buat folder di ponsel, beserta folder induk yang belum ada.",
  ),
  input: z.strictObject({ path: pathField(inBoth("The new folder.", "Folder barunya.")) }),
  output,
  risk: "change",
  holds: "nothing",
  phrases: [
    {
      en: ["<add> [new] folder [called|named] {path:name}"],
      id: ["<add> folder [baru] [bernama] {path:name}"],
      example: { en: "make a folder called Documents/Receipts", id: "buat folder Dokumen/Kuitansi" },
    },
  ],
  async prepare(input, { phone }): Promise<Prepared<{ path: string }, undefined>> {
    const wanted = changeable(phonePath(input.path));
    const { path } = placeAt(wanted, (await inspect(phone, wanted))[0], false);
    return { preview: { target: verbatim(path), effect: words.create({ path }) }, facts: { path } };
  },
  async act({ facts: { path }, preview }, { phone, send }) {
    await send(preview.effect, () => run(phone, sh`mkdir -p ${path}`));
  },
  async verify({ facts: { path } }, { phone }) {
    const [found] = await inspect(phone, path);
    if (found?.kind !== "folder") return { outcome: "failed", summary: words.notCreated({ path }) };
    return { outcome: "confirmed", summary: words.created({ path }), output: { path } };
  },
  undo: ({ facts }) => ({ tool: "file_delete", input: facts }),
});

const remove = defineTool({
  name: "file_delete",
  description: inBoth(
    "Delete a file, or a folder with all that is in it, for good.",
    "Hapus berkas, atau folder beserta seluruh isinya, secara permanen.",
  ),
  input: z.strictObject({
    path: pathField(inBoth("What to delete; no wildcards.", "Yang akan dihapus; tanpa wildcard.")),
  }),
  output,
  risk: "destructive",
  holds: "nothing",
  phrases: [
    {
      en: [`<delete> ${THING} {path:name}`],
      id: [`<delete> ${THING} {path:name}`],
      example: { en: "delete the file Download/a.pdf", id: "hapus berkas Download/a.pdf" },
    },
  ],
  async prepare(input, { phone }): Promise<Prepared<{ path: string; contents: string }, undefined>> {
    const path = changeable(phonePath(input.path));
    const { top, entries, incomplete } = await walk(phone, path);
    if (incomplete) throw new Fault("refused", words.unseen({ path }));
    const files = [top, ...entries].filter(({ kind }) => kind !== "folder");
    const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
    const what =
      top.kind === "folder" ? words.folder({ path, count: files.length, size: sizeOf(bytes) }) : sized(path, bytes);
    // Any file that comes, goes or changes under a waiting card voids its approval.
    const contents = createHash("sha256")
      .update(
        files
          .map((file) => JSON.stringify(file))
          .sort()
          .join(),
      )
      .digest("hex");
    return {
      preview: { target: verbatim(path), effect: words.delete({ what }), before: what, warnings: [words.forGood()] },
      facts: { path, contents },
    };
  },
  async act({ facts: { path }, preview }, { phone, send }) {
    await send(preview.effect, () => run(phone, sh`rm -rf ${path} && ${announce(path)}`, SLOW));
  },
  async verify({ facts: { path } }, { phone }) {
    if ((await inspect(phone, path))[0]) return { outcome: "failed", summary: words.notDeleted({ path }) };
    return { outcome: "confirmed", summary: words.deleted({ path }), output: { path } };
  },
});

export const fileChanges = [move, create, remove];
