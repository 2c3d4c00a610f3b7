import { defineMessages } from "./message.ts";

export const dataWords = defineMessages("ownData", {
  backup: {
    en: "Copy the history and settings to a new file, while tasks go on",
    id: "Salin riwayat dan pengaturan ke berkas baru, sementara tugas tetap berjalan",
  },
  export: {
    en: "Write every conversation to a new file, as JSON",
    id: "Tulis semua percakapan ke berkas baru, sebagai JSON",
  },
  restoreBackup: {
    en: "Go back to a backup, keeping the present data beside it",
    id: "Kembali ke sebuah cadangan, dengan tetap menyimpan data yang sekarang",
  },
  relative: { en: "{path} is not an absolute path.", id: "{path} bukan jalur absolut." },
  exists: { en: "{path} exists already. Name another file.", id: "{path} sudah ada. Pakai nama berkas lain." },
  notWritten: { en: "{path} could not be written: {detail}", id: "{path} tidak dapat ditulis: {detail}" },
  written: { en: "Wrote {path}.", id: "{path} sudah ditulis." },
  noFile: { en: "There is no file {path}.", id: "Berkas {path} tidak ada." },
  hostRuns: {
    en: "A host is using {home}. End it first, with `{command}`.",
    id: "Sebuah host sedang memakai {home}. Hentikan dulu dengan `{command}`.",
  },
  kept: { en: "The data that was there is now in {folder}.", id: "Data yang sebelumnya kini ada di {folder}." },
  restored: {
    en: "Restored {path}. Its unfinished tasks are stopped and its approvals void. Schedules and agents are paused, and pages and agents must sign in again.",
    id: "{path} sudah dipulihkan. Tugas yang belum selesai dihentikan dan persetujuannya batal. Jadwal dan agen dijeda, dan halaman serta agen harus masuk lagi.",
  },
});
