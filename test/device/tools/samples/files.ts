import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { VirtualPhone } from "../../../../device/virtual/phone.ts";
import type { Samples } from "../../../support/samples.ts";

const LIST = "/sdcard/Documents/packing-list.txt";
const TEXT = "Passport\nCharger\nUmbrella\n";
const COPIES = "It fills a temporary file, and then renames it.";

const holds = async ({ files }: VirtualPhone, path: string, text: string) =>
  (await files.exists(path)) && (await files.readFile(path)) === text;

export const samples: Samples = {
  file_list: {
    input: { path: "documents" },
    shows: { items: [{ path: LIST, kind: "file", bytes: 26 }] },
    refusedAt: "stat",
  },
  file_search: { input: { query: "PACKING *.txt" }, shows: { items: [{ path: LIST }] }, refusedAt: "find" },
  file_read: { input: { path: LIST }, shows: { text: TEXT, nextOffset: null } },
  file_usage: {
    shows: {
      items: [
        { path: "/sdcard/DCIM", bytes: 70 },
        { path: "/sdcard/Documents", bytes: 26 },
      ],
    },
    refusedAt: "find",
  },
  storage_get: { shows: { totalBytes: 115_249_236 * 1024, usedPercent: 36 }, refusedAt: "df" },
  photo_list: {
    shows: { items: [{ path: "/sdcard/DCIM/Camera/IMG_20260104_171500.png", bytes: 70 }] },
    refusedAt: "content query",
  },
  file_push: {
    setUp: (_, folder) => writeFileSync(join(folder, "note.txt"), "hello"),
    input: { from: "note.txt" },
    did: (virtual) => holds(virtual, "/sdcard/Download/note.txt", "hello"),
    refusedAt: "mv",
    notSimple: COPIES,
  },
  file_pull: {
    input: { from: LIST, to: "list.txt" },
    did: (_, folder) => existsSync(join(folder, "list.txt")) && readFileSync(join(folder, "list.txt"), "utf8") === TEXT,
  },
  file_copy: {
    input: { from: LIST, to: "Download" },
    did: (virtual) => holds(virtual, "/sdcard/Download/packing-list.txt", TEXT),
    refusedAt: "cp",
    notSimple: COPIES,
  },
  file_move: {
    input: { from: LIST, name: "bag.txt" },
    did: (virtual) => holds(virtual, "/sdcard/Documents/bag.txt", TEXT),
    undone: (virtual) => holds(virtual, LIST, TEXT),
    refusedAt: "mv",
  },
  folder_create: {
    input: { path: "Documents/Receipts" },
    did: ({ files }) => files.exists("/sdcard/Documents/Receipts"),
    refusedAt: "mkdir",
  },
  file_delete: { input: { path: LIST }, did: async ({ files }) => !(await files.exists(LIST)), refusedAt: "rm" },
  clipboard_get: {
    setUp: ({ ui }) => (ui.clipboard = "555-0142"),
    shows: { text: "555-0142" },
    notSimple: "Its first use installs the helper.",
  },
  clipboard_set: {
    input: { text: "Grüße 🙂" },
    did: ({ ui }) => ui.clipboard === "Grüße 🙂",
    notSimple: "Its first use installs the helper.",
  },
};
