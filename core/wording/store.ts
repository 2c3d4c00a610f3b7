import { defineMessages } from "./message.ts";

export const storeWords = defineMessages("store", {
  newer: {
    en: "{path} was written by a newer Antrean (format {found}; this one reads up to {known}). Update Antrean, or set ANTREAN_HOME to another folder.",
    id: "{path} ditulis oleh Antrean yang lebih baru (format {found}; versi ini membaca hingga {known}). Perbarui Antrean, atau arahkan ANTREAN_HOME ke folder lain.",
  },
  damaged: {
    en: "{path} is damaged ({detail}) and was left as it is. Restore a backup, or move the file away to start afresh.",
    id: "{path} rusak ({detail}) dan dibiarkan apa adanya. Pulihkan cadangan, atau pindahkan berkas itu untuk memulai dari awal.",
  },
  unwritable: {
    en: "{path} cannot be written ({detail}), so nothing will act. Free some disk space or mend the file's permissions.",
    id: "{path} tidak dapat ditulis ({detail}), jadi tidak ada yang dijalankan. Kosongkan ruang disk atau perbaiki izin berkasnya.",
  },
});
