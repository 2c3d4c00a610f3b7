import { defineMessages } from "./message.ts";

export const desktopWords = defineMessages("desktop", {
  open: { en: "Open Antrean", id: "Buka Antrean" },
  file: { en: "File", id: "Berkas" },
  newConversation: { en: "New conversation", id: "Percakapan baru" },
  needsYou: { en: "Needs you ({count})", id: "Perlu Anda ({count})" },
  assistant: { en: "Floating assistant", id: "Asisten mengambang" },
  settings: { en: "Settings", id: "Pengaturan" },
  stopAll: { en: "Stop everything", id: "Hentikan semuanya" },
  quit: { en: "Quit", id: "Keluar" },
  cancel: { en: "Cancel", id: "Batal" },
  quitQuestion: { en: "Quit Antrean?", id: "Keluar dari Antrean?" },
  willStop: { en: "These tasks will be stopped:", id: "Tugas berikut akan dihentikan:" },
  willWait: {
    en: "{count:waiting task|waiting tasks} will still be there when you come back.",
    id: "{count} tugas yang menunggu akan tetap ada saat Anda kembali.",
  },
  willNotRestore: {
    en: "These will not be put back until Antrean runs again:",
    id: "Yang berikut tidak akan dikembalikan sampai Antrean berjalan lagi:",
  },
  restore: { en: "{target}, due {due:time}", id: "{target}, jatuh tempo {due:time}" },
  more: { en: "and {count} more", id: "dan {count} lagi" },
  overdue: { en: "A restore is overdue", id: "Ada pemulihan yang terlambat" },
  cannotStart: { en: "Antrean could not start", id: "Antrean tidak dapat dimulai" },
  failed: { en: "That did not work", id: "Itu tidak berhasil" },
});
