import { defineMessages } from "./message.ts";

export const storeWords = defineMessages("store", {
  newer: {
    en: "{path} was written by a newer Antrean (format {found}; this one reads up to {known}). Update Antrean, or set ANTREAN_HOME to another folder.",
    id: "{path} ditulis oleh Antrean yang lebih baru (format {found}; versi ini membaca hingga {known}). Perbarui Antrean, atau arahkan ANTREAN_HOME ke folder lain.",
  },
  damaged: {
    en: "{path} is damaged ({detail}) and was left as it is. Use `antrean restore-backup`, or move the file away to start afresh.",
    id: "{path} rusak ({detail}) dan dibiarkan apa adanya. Pakai `antrean restore-backup`, atau pindahkan berkas itu untuk memulai dari awal.",
  },
  empty: { en: "the file is empty", id: "berkasnya kosong" },
  foreign: {
    en: "{path} is not a database of Antrean's, and was left as it is.",
    id: "{path} bukan basis data Antrean, dan dibiarkan apa adanya.",
  },
  noBackup: {
    en: "{path} is not a whole backup ({detail}), so nothing was changed.",
    id: "{path} bukan cadangan yang utuh ({detail}), jadi tidak ada yang diubah.",
  },
  inUse: {
    en: "Another program has {path} open. Close it there, and try again.",
    id: "Program lain sedang membuka {path}. Tutup di sana, lalu coba lagi.",
  },
  unwritable: {
    en: "{path} cannot be written ({detail}), so nothing will act. Free some disk space or mend the file's permissions.",
    id: "{path} tidak dapat ditulis ({detail}), jadi tidak ada yang dijalankan. Kosongkan ruang disk atau perbaiki izin berkasnya.",
  },
});
