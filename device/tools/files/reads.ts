import { posix } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { z } from "zod";
import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages, inBoth, type Message } from "../../../core/contract/message.ts";
import { query } from "../content/provider.ts";
import { fold } from "../content/sql.ts";
import {
  asPage,
  excerpt,
  type Page,
  pagedSummary,
  pageFields,
  pageOf,
  pageSchema,
  queryField,
  type Window,
} from "../shapes/page.ts";
import { readTool } from "../shapes/read.ts";
import { type Entry, fileOf, fileSchema, type Survey, sizeOf, walk } from "./entries.ts";
import { pathField, phonePath, SHARED } from "./paths.ts";
import { storageGet } from "./storage.ts";

const words = defineMessages("files", {
  inside: { en: "Files in {path}", id: "Berkas di {path}" },
  named: { en: "Files named like “{query}” in {path}", id: "Berkas bernama mirip “{query}” di {path}" },
  usage: { en: "What takes space in {path}", id: "Yang memakai ruang di {path}" },
  photos: { en: "Photos", id: "Foto" },
  file: { en: "{name} ({size}, {modified})", id: "{name} ({size}, {modified})" },
  sized: { en: "{name}: {size}", id: "{name}: {size}" },
  incomplete: {
    en: "{summary}\nAndroid keeps some folders here closed to adb, and they are left out.",
    id: "{summary}\nAndroid menutup sebagian folder di sini bagi adb, jadi folder itu tidak disertakan.",
  },
  content: { en: "The text of {path}", id: "Teks dalam {path}" },
  text: { en: "{path}:\n{text}", id: "{path}:\n{text}" },
  more: {
    en: "{summary}\nThere is more, from offset {next}.",
    id: "{summary}\nMasih ada lanjutannya, mulai offset {next}.",
  },
  tooLong: {
    en: "{path} is over {size}. Pull it to this computer instead.",
    id: "{path} lebih dari {size}. Salin ke komputer ini saja.",
  },
  binary: {
    en: "{path} is not text. Pull it to this computer instead.",
    id: "{path} bukan teks. Salin ke komputer ini saja.",
  },
});

const LONGEST_TEXT_BYTES = 2_000_000;
const PAGE_CHARACTERS = 16_000;
export const FILE = "(file|berkas)";

const folder = pathField(inBoth("The folder.", "Foldernya.")).default(SHARED);
const incomplete = z.boolean().describe("Some folders were closed to adb, and are left out.");
const listing = z.intersection(pageSchema(fileSchema), z.object({ incomplete }));
type Listing = Page<z.infer<typeof fileSchema>> & { incomplete: boolean };

const newestFirst = (a: Entry, b: Entry): number => b.modifiedMs - a.modifiedMs || a.path.localeCompare(b.path);

function listingOf(entries: Entry[], found: Survey, window: Window): Listing {
  const page = pageOf(entries, window);
  return { ...page, items: page.items.map((entry) => fileOf(entry, found.zone)), incomplete: found.incomplete };
}

function describeFile({ kind, bytes, modified }: z.infer<typeof fileSchema>, path: string): Message | string {
  const name = excerpt(path);
  return bytes === null
    ? `${name}${kind === "folder" ? "/" : ""}`
    : words.file({ name, size: sizeOf(bytes), modified });
}

function noting(summary: Message, output: { incomplete: boolean }): Message {
  return output.incomplete ? words.incomplete({ summary }) : summary;
}

const list = readTool({
  name: "file_list",
  description: inBoth(
    "List a folder on the phone, with sizes and dates. Given a file, describe that.",
    "Daftar isi folder di ponsel, beserta ukuran dan tanggalnya. Untuk sebuah berkas, keterangan berkas itu.",
  ),
  risk: "private",
  input: z.strictObject({
    path: folder,
    sort: z
      .enum(["name", "newest"])
      .default("name")
      .describe(
        inBoth(
          "By name with folders first, or the newest first.",
          "Menurut nama dengan folder lebih dulu, atau dari yang terbaru.",
        ),
      ),
    ...pageFields,
  }),
  output: listing,
  phrases: [
    {
      en: [
        "<list> files [(in|inside|under) [folder] {path:name}]",
        "(<list>|what is in) (folder {path:name}|{path:name} folder)",
      ],
      id: [`<list> ${FILE} [(di|dalam|di dalam) [folder] {path:name}]`, "<show> isi folder {path:name}"],
      example: { en: "list the files in Documents", id: "lihat isi folder Unduhan" },
    },
    {
      en: ["(<list>|what is in) [recent|latest] downloads"],
      id: ["<list> unduhan [terbaru]"],
      input: { path: "Download", sort: "newest" },
    },
  ],
  target: ({ path }) => words.inside({ path: phonePath(path) }),
  async read({ phone }, { path, sort, ...window }) {
    const found = await walk(phone, phonePath(path), ["-maxdepth", "1"]);
    const byName = (a: Entry, b: Entry): number =>
      Number(b.kind === "folder") - Number(a.kind === "folder") || a.path.localeCompare(b.path);
    const entries = found.top.kind === "folder" ? found.entries : [found.top];
    return listingOf(entries.sort(sort === "name" ? byName : newestFirst), found, window);
  },
  summary: (output, input) =>
    noting(
      pagedSummary(words.inside({ path: phonePath(input.path) }), output, input, (file) =>
        describeFile(file, posix.basename(file.path)),
      ),
      output,
    ),
});

const search = readTool({
  name: "file_search",
  description: inBoth(
    "Find files and folders by name, at any depth, the newest first.",
    "Cari berkas dan folder menurut nama, sedalam apa pun, dari yang terbaru.",
  ),
  risk: "private",
  input: z.strictObject({
    query: queryField.describe(
      inBoth(
        "Words that must all be in the name, such as “ticket .pdf”. A * separates words.",
        "Kata-kata yang semuanya harus ada di namanya, seperti “tiket .pdf”. Tanda * memisahkan kata.",
      ),
    ),
    path: folder,
    ...pageFields,
  }),
  output: listing,
  phrases: [
    {
      en: ["<find> (file|files) [named|called|for] {query:name} [in {path:name}]", "<find> {query:name} in files"],
      id: [`<find> ${FILE} [bernama] {query:name} [di [folder] {path:name}]`],
      example: { en: "find files named packing", id: "cari berkas packing" },
    },
  ],
  target: (input) => words.named({ query: input.query, path: phonePath(input.path) }),
  async read({ phone }, { query: text, path, ...window }) {
    const parts = text.match(/[^\s*]+/g) ?? [];
    // `find` narrows by plain letters and digits, which no pattern gives a meaning, and the rest is compared here.
    const conditions = parts.flatMap((part) => ["-iname", `*${part}*`.replace(/[^a-z\d]+/gi, "*")]);
    const found = await walk(phone, phonePath(path), conditions);
    const matches = found.entries.filter((entry) =>
      parts.every((part) => fold(posix.basename(entry.path)).includes(fold(part))),
    );
    return listingOf(matches.sort(newestFirst), found, window);
  },
  summary: (output, input) =>
    noting(
      pagedSummary(words.named({ query: input.query, path: phonePath(input.path) }), output, input, (file) =>
        describeFile(file, file.path),
      ),
      output,
    ),
});

const read = readTool({
  name: "file_read",
  description: inBoth(
    "Read a text file of up to 2 MB on the phone, in UTF-8 or, with a byte-order mark, UTF-16.",
    "Baca berkas teks hingga 2 MB di ponsel, dalam UTF-8 atau, jika ada BOM, UTF-16.",
  ),
  risk: "private",
  input: z.strictObject({
    path: pathField(inBoth("The file.", "Berkasnya.")),
    offset: pageFields.offset.describe(inBoth("How many characters to skip.", "Jumlah karakter yang dilewati.")),
  }),
  output: z.object({ path: z.string(), text: z.string(), nextOffset: z.number().nullable() }),
  phrases: [
    {
      en: ["(read|show|print) [contents of] file {path:name}"],
      id: [`(baca|bacakan|tampilkan isi|lihat isi) ${FILE} {path:name}`],
      example: { en: "read the file Documents/packing-list.txt", id: "baca berkas Documents/packing-list.txt" },
    },
  ],
  target: ({ path }) => words.content({ path: phonePath(path) }),
  async read({ phone, signal }, { path: given, offset }) {
    const path = phonePath(given);
    const blocks: Buffer[] = [];
    let bytes = 0;
    for await (const block of await phone.adb.pull(path, { signal })) {
      bytes += block.length;
      if (bytes > LONGEST_TEXT_BYTES)
        throw new Fault("usage", words.tooLong({ path, size: sizeOf(LONGEST_TEXT_BYTES) }));
      blocks.push(block);
    }
    const whole = legacyHookDecode(Buffer.concat(blocks), "utf-8").replaceAll("\r\n", "\n");
    if (whole.includes("\0")) throw new Fault("usage", words.binary({ path }));
    const text = whole.slice(offset, offset + PAGE_CHARACTERS).replace(/\p{Cs}$/u, "");
    return { path, text, nextOffset: offset + PAGE_CHARACTERS < whole.length ? offset + text.length : null };
  },
  summary({ path, text, nextOffset: next }) {
    const summary = words.text({ path, text });
    return next === null ? summary : words.more({ summary, next });
  },
});

const usage = readTool({
  name: "file_usage",
  description: inBoth(
    "Tell what takes the most space in a folder: each file and folder in it with its whole size, the largest first.",
    "Lihat apa yang paling memakan ruang di sebuah folder: tiap berkas dan folder beserta ukuran totalnya, dari yang terbesar.",
  ),
  risk: "private",
  input: z.strictObject({ path: folder, ...pageFields }),
  output: z.intersection(pageSchema(z.object({ path: z.string(), bytes: z.number() })), z.object({ incomplete })),
  phrases: [
    {
      en: [
        "what is (taking [up]|using|filling) [most] (space|storage) [in {path:name}]",
        "<list> (largest|biggest) (files|folders) [in {path:name}]",
      ],
      id: [
        "apa [saja] yang (memenuhi|memakan|menghabiskan) (penyimpanan|ruang)",
        `<list> (${FILE}|folder) terbesar [di {path:name}]`,
      ],
      example: { en: "what is taking up space?", id: "apa yang memenuhi penyimpanan?" },
    },
  ],
  target: ({ path }) => words.usage({ path: phonePath(path) }),
  async read({ phone }, { path: given, ...window }) {
    const top = phonePath(given);
    const found = await walk(phone, top, ["-type", "f"]);
    const files = found.top.kind === "folder" ? found.entries : [found.top];
    const groups = Map.groupBy(files, ({ path }) => posix.join(top, posix.relative(top, path).split("/")[0] ?? ""));
    const sizes = Array.from(groups, ([path, own]) => ({
      path,
      bytes: own.reduce((sum, { bytes }) => sum + bytes, 0),
    }));
    return {
      ...pageOf(
        sizes.sort((a, b) => b.bytes - a.bytes),
        window,
      ),
      incomplete: found.incomplete,
    };
  },
  summary: (output, input) =>
    noting(
      pagedSummary(words.usage({ path: phonePath(input.path) }), output, input, ({ path, bytes }) =>
        words.sized({ name: excerpt(posix.basename(path)), size: sizeOf(bytes) }),
      ),
      output,
    ),
});

const photos = readTool({
  name: "photo_list",
  description: inBoth(
    "List the pictures that the gallery knows, the newest first, with paths that file_pull takes.",
    "Daftar gambar di galeri, dari yang terbaru, beserta jalur yang dapat dipakai file_pull.",
  ),
  risk: "private",
  input: z.strictObject({
    screenshots: z
      .boolean()
      .optional()
      .describe(
        inBoth(
          "True for only screenshots, false for none.",
          "“Ya” untuk tangkapan layar saja, “Tidak” untuk selain tangkapan layar.",
        ),
      ),
    ...pageFields,
  }),
  output: pageSchema(fileSchema),
  phrases: [
    {
      en: ["<list> [recent|latest|last|newest] [{limit:number}] (photos|pictures)"],
      id: ["<list> [{limit:number}] foto [terbaru|terakhir]"],
      example: { en: "show my recent photos", id: "lihat foto terbaru" },
    },
    {
      en: ["<list> [recent|latest] screenshots"],
      id: ["<list> (tangkapan layar|screenshot) (terbaru|terakhir)"],
      input: { screenshots: true },
    },
  ],
  target: words.photos,
  async read({ phone }, { screenshots, ...window }) {
    const only = screenshots === undefined ? "" : ` AND _data ${screenshots ? "" : "NOT "}LIKE '%/Screenshots/%'`;
    const { rows, total, now } = await query(phone, {
      uri: "content://media/external/images/media",
      keys: ["_id"],
      numbers: ["_size", "date_modified"],
      texts: ["_data"],
      where: `_size > 0 AND date_modified > 0 AND _data IS NOT NULL${only}`,
      sort: "date_modified DESC",
      window,
    });
    const entries = rows.map(
      (row): Entry => ({
        path: phonePath(row._data ?? ""),
        kind: "file",
        bytes: row._size,
        modifiedMs: row.date_modified * 1000,
      }),
    );
    return asPage(
      entries.map((entry) => fileOf(entry, now.timeZoneId)),
      total,
      window,
    );
  },
  summary: (page, window) => pagedSummary(words.photos(), page, window, (file) => describeFile(file, file.path)),
});

export const fileReads = [list, search, read, usage, storageGet, photos];
