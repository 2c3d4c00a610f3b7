import { defineMessages } from "../message.ts";

export const statusWords = defineMessages("cliStatus", {
  queued: { en: "Queued", id: "Dalam antrean" },
  running: { en: "Running", id: "Berjalan" },
  waiting_clarification: { en: "Waiting for your answer", id: "Menunggu jawaban Anda" },
  waiting_permission: { en: "Waiting for permission", id: "Menunggu izin" },
  waiting_approval: { en: "Waiting for approval", id: "Menunggu persetujuan" },
  waiting_device: { en: "Waiting for the phone", id: "Menunggu ponsel" },
  stopping: { en: "Stopping", id: "Sedang berhenti" },
  stopped: { en: "Stopped", id: "Berhenti" },
  completed: { en: "Completed", id: "Selesai" },
  failed: { en: "Failed", id: "Gagal" },
  closed: { en: "Closed", id: "Ditutup" },
});

export const outcomeWords = defineMessages("cliOutcome", {
  unconfirmed: { en: "sent, not confirmed", id: "terkirim, belum terkonfirmasi" },
  failed: { en: "failed", id: "gagal" },
  unknown: { en: "unknown", id: "tidak diketahui" },
  denied: { en: "denied", id: "ditolak" },
  not_run: { en: "not run", id: "tidak dijalankan" },
});

export const taskWords = defineMessages("cliTask", {
  where: { en: "Task {id} in “{conversation}”", id: "Tugas {id} di “{conversation}”" },
  earlierSteps: {
    en: "{count:earlier step|earlier steps} not shown",
    id: "{count} langkah sebelumnya tidak ditampilkan",
  },
  started: { en: "Started", id: "Dimulai" },
  approvals: { en: "Approvals", id: "Persetujuan" },
  sent: { en: "Sent", id: "Dikirim" },
  happened: { en: "What happened:", id: "Yang terjadi:" },
  notHappened: { en: "What did not happen:", id: "Yang tidak terjadi:" },
  unknown: { en: "What is unknown:", id: "Yang tidak diketahui:" },
  due: {
    en: "{target} on {device} goes back to {original} at {due:time}.",
    id: "{target} di {device} kembali ke {original} pada {due:time}.",
  },
  overdue: {
    en: "Overdue: {target} on {device} should have gone back to {original} at {due:time}.",
    id: "Terlambat: {target} di {device} seharusnya kembali ke {original} pada {due:time}.",
  },
});

export const cardWords = defineMessages("cliCard", {
  title: { en: "Approval {id}", id: "Persetujuan {id}" },
  task: { en: "Task", id: "Tugas" },
  partOf: { en: "Part of", id: "Bagian dari" },
  askedBy: { en: "Asked by", id: "Diminta oleh" },
  conversation: { en: "Conversation", id: "Percakapan" },
  phone: { en: "Phone", id: "Ponsel" },
  tool: { en: "Tool", id: "Alat" },
  app: { en: "App", id: "Aplikasi" },
  target: { en: "Target", id: "Target" },
  effect: { en: "Effect", id: "Efek" },
  before: { en: "Before", id: "Sebelum" },
  after: { en: "After", id: "Sesudah" },
  changed: { en: "What changed", id: "Yang berubah" },
  reason: { en: "Reason", id: "Alasan" },
  notes: { en: "Notes", id: "Catatan" },
  risk: { en: "Risk", id: "Risiko" },
  permission: { en: "Permission", id: "Izin" },
  available: { en: "Available", id: "Tersedia" },
  refused_earlier: { en: "The phone has refused this before", id: "Ponsel pernah menolak ini" },
  asked: { en: "Asked", id: "Diminta" },
  expires: { en: "Expires", id: "Kedaluwarsa" },
  time: { en: "{time:time}", id: "{time:time}" },
});

export const promptWords = defineMessages("cliPrompt", {
  approve: { en: "Approve?", id: "Setujui?" },
  once: { en: "y: approve", id: "y: setujui" },
  task: { en: "task: allow for this task", id: "task: izinkan untuk tugas ini" },
  always: { en: "always: make a standing rule", id: "always: buat aturan tetap" },
  deny: { en: "n: deny", id: "t: tolak" },
  note: { en: "note: deny with a note", id: "note: tolak dengan catatan" },
  whichNote: { en: "What should it do instead?", id: "Apa yang sebaiknya dilakukan?" },
  answer: { en: "Your answer:", id: "Jawaban Anda:" },
  keys: {
    en: "Ctrl-C stops the task; Ctrl-D leaves it waiting.",
    id: "Ctrl-C menghentikan tugas; Ctrl-D membiarkannya menunggu.",
  },
  elsewhere: {
    en: "This no longer waits for you here: it was settled elsewhere, or has expired.",
    id: "Ini tidak lagi menunggu Anda di sini: sudah diputuskan di tempat lain, atau kedaluwarsa.",
  },
});
