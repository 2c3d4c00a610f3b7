import { defineMessages } from "./message.ts";

/** A flow's, a run's or a step's status, as a word in a sentence. */
export const resultWords = defineMessages("result", {
  passed: { en: "passed", id: "lulus" },
  flaky: { en: "flaky", id: "tidak stabil" },
  failed: { en: "failed", id: "gagal" },
  error: { en: "error", id: "galat" },
  stopped: { en: "stopped", id: "dihentikan" },
  skipped: { en: "skipped", id: "dilewati" },
  running: { en: "running", id: "berjalan" },
  pending: { en: "waiting", id: "menunggu" },
  warned: { en: "optional, and failed", id: "opsional, dan gagal" },
});

export const reportWords = defineMessages("report", {
  flows: { en: "{count:flow|flows}", id: "{count} alur" },
  errors: { en: "{count:error|errors}", id: "{count} galat" },
  virtual: { en: "virtual", id: "virtual" },
  attempt: { en: "Attempt {number}", id: "Percobaan {number}" },
  retried: { en: "tried again", id: "dicoba lagi" },
  unfinished: { en: "not finished", id: "tidak selesai" },
  nearest: { en: "Nearest on the screen", id: "Yang paling mirip di layar" },
  screenshot: { en: "The screen at the failure", id: "Layar saat gagal" },
  noPicture: { en: "The picture is not in this report.", id: "Gambarnya tidak ada di laporan ini." },
  tree: { en: "Screen tree", id: "Pohon layar" },
  logcat: { en: "Logcat", id: "Logcat" },
  outputs: { en: "Outputs", id: "Keluaran" },
  left: { en: "{phone} left the pool. {cause}", id: "{phone} keluar dari kumpulan ponsel. {cause}" },
  title: { en: "Test report", id: "Laporan pengujian" },
  onlyTrouble: { en: "Hide the flows that passed", id: "Sembunyikan alur yang lulus" },
  footer: { en: "Antrean, {id}", id: "Antrean, {id}" },
});
