import { defineMessages } from "../message.ts";

export const shellWords = defineMessages("app.shell", {
  navigation: { en: "Pages and conversations", id: "Halaman dan percakapan" },
  newConversation: { en: "New conversation", id: "Percakapan baru" },
  needsYou: { en: "Needs you", id: "Perlu Anda" },
  workflows: { en: "Workflows", id: "Alur kerja" },
  addPhone: { en: "Add a phone", id: "Tambah ponsel" },
  settings: { en: "Settings", id: "Pengaturan" },
  assistant: { en: "Floating assistant", id: "Asisten melayang" },
  commands: { en: "Go to or run…", id: "Buka atau jalankan…" },
  actions: { en: "Actions", id: "Tindakan" },
  noMatch: { en: "Nothing matches", id: "Tidak ada yang cocok" },
  stopAll: { en: "Stop everything", id: "Hentikan semua" },
  stopHere: { en: "Stop this conversation's task", id: "Hentikan tugas percakapan ini" },
  stoppedAll: { en: "Stopped {count:task|tasks}.", id: "{count} tugas dihentikan." },
  next: { en: "Next conversation", id: "Percakapan berikutnya" },
  previous: { en: "Previous conversation", id: "Percakapan sebelumnya" },
  togglePhone: { en: "Show or hide the phone", id: "Tampilkan atau sembunyikan ponsel" },
  skip: { en: "Skip to the main pane", id: "Lompat ke panel utama" },
  paused: { en: "Schedules and outside agents are paused.", id: "Jadwal dan agen luar sedang dijeda." },
  unpause: { en: "Let them run", id: "Jalankan lagi" },
  hostDown: {
    en: "The host is not answering. Reconnecting… Decisions are off, and your drafts are safe.",
    id: "Host tidak menjawab. Menyambung ulang… Keputusan dinonaktifkan, dan draf Anda aman.",
  },
  connecting: { en: "Connecting to the host…", id: "Menyambung ke host…" },
  startHost: { en: "If it is not running, start it with:", id: "Jika belum berjalan, mulai dengan:" },
  signedOut: { en: "This page is not signed in", id: "Halaman ini belum masuk" },
  signInHow: {
    en: "A sign-in link works once, for five minutes. Get a new one with:",
    id: "Tautan masuk hanya berlaku sekali, selama lima menit. Dapatkan yang baru dengan:",
  },
  openMain: { en: "Open in the main window", id: "Buka di jendela utama" },
  hide: { en: "Hide", id: "Sembunyikan" },
  switchConversation: { en: "Switch conversation", id: "Ganti percakapan" },
  assistantEmpty: { en: "Ask your phone for something", id: "Minta sesuatu pada ponsel Anda" },
  assistantHint: {
    en: "A task begun here goes on in the main window too.",
    id: "Tugas yang dimulai di sini juga berlanjut di jendela utama.",
  },
});

export const inboxWords = defineMessages("app.inbox", {
  empty: { en: "Nothing needs you", id: "Tidak ada yang memerlukan Anda" },
  emptyHint: {
    en: "Approvals, questions, permission waits and overdue restores from every conversation gather here.",
    id: "Persetujuan, pertanyaan, izin yang ditunggu, dan pemulihan yang terlambat dari semua percakapan berkumpul di sini.",
  },
  atWork: { en: "Under way", id: "Sedang berlangsung" },
  restores: { en: "Restores to come", id: "Pemulihan mendatang" },
  notify: { en: "Turn on notifications", id: "Nyalakan notifikasi" },
  count: { en: "{count:thing needs|things need} you", id: "{count} hal memerlukan Anda" },
  overdue: { en: "A restore is overdue", id: "Ada pemulihan yang terlambat" },
});

/** The ways into workflows from other pages, which are loaded with those. */
export const workflowEntryWords = defineMessages("app.workflowEntry", {
  start: { en: "Run a workflow", id: "Jalankan alur kerja" },
  missed: { en: "{count} missed", id: "{count} terlewat" },
  saveAs: { en: "Save as workflow", id: "Simpan sebagai alur kerja" },
  record: { en: "Record a workflow", id: "Rekam alur kerja" },
  stop: { en: "Stop recording", id: "Hentikan rekaman" },
  recording: {
    en: "Recording. What you type is kept, except in password fields.",
    id: "Merekam. Ketikan Anda disimpan, kecuali di kolom kata sandi.",
  },
  nothing: { en: "Nothing was recorded.", id: "Tidak ada yang terekam." },
});
