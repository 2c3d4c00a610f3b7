import { defineMessages } from "./message.ts";

export const modelWords = defineMessages("model", {
  thinking: { en: "Thinking…", id: "Sedang berpikir…" },
  checking: { en: "Checking the result…", id: "Memeriksa hasilnya…" },
  replying: { en: "{text}", id: "{text}" },
  // A later task tells by this key that the words may repeat text from the phone.
  informed: { en: "{text}", id: "{text}" },
  reason: { en: "The model says: “{text}”", id: "Kata model: “{text}”" },
  verified: { en: "A separate check found: {reason}", id: "Pemeriksaan terpisah menemukan: {reason}" },
  withSetbacks: { en: "{summary} Not done: {setbacks:join}", id: "{summary} Tidak terlaksana: {setbacks:join}" },
  nothingWorked: {
    en: "None of its calls worked, so nothing was done. The model says: “{claim}”",
    id: "Tidak ada panggilannya yang berhasil, jadi tidak ada yang dilakukan. Kata model: “{claim}”",
  },
  afterDenial: {
    en: "{denials:join} Nothing was done after that. The model says: “{claim}”",
    id: "{denials:join} Tidak ada yang dilakukan sesudahnya. Kata model: “{claim}”",
  },
  childSetback: { en: "“{request}”: {summary}", id: "“{request}”: {summary}" },
  gaveUp: { en: "The model gave up: {reason}", id: "Model menyerah: {reason}" },
  rejected: {
    en: "The model called it done {count:time|times}, but the check did not agree: {reason}",
    id: "Model menyatakannya selesai {count} kali, tetapi pemeriksaan tidak sependapat: {reason}",
  },
  noVerdict: {
    en: "The result could not be checked, because the model gave no verdict. Its unchecked claim: “{claim}”",
    id: "Hasilnya tidak dapat diperiksa karena model tidak memberi putusan. Klaimnya yang belum diperiksa: “{claim}”",
  },
  unusable: {
    en: "The model gave {count:reply|replies} in a row that could not be used, and nothing in them was run. Try a model that is better at calling tools. The last problem: {problem}",
    id: "Model memberi {count} balasan berturut-turut yang tidak dapat dipakai, dan tidak ada yang dijalankan. Coba model yang lebih andal memanggil alat. Masalah terakhir: {problem}",
  },
  circling: {
    en: "The model kept repeating {tool} with no progress, even after it was told to try another way.",
    id: "Model terus mengulang {tool} tanpa kemajuan, meski sudah diminta mencoba cara lain.",
  },
  turnLimit: {
    en: "The task has reached its limit of {limit:turn|turns} of the model, and is not finished.",
    id: "Tugas ini mencapai batas {limit} giliran model dan belum selesai.",
  },
  tokenLimit: {
    en: "The task has reached its limit of {limit} tokens, and is not finished.",
    id: "Tugas ini mencapai batas {limit} token dan belum selesai.",
  },
  timeLimit: {
    en: "The task has reached its limit of {limit:duration} of work, and is not finished.",
    id: "Tugas ini mencapai batas waktu kerja {limit:duration} dan belum selesai.",
  },
  goOnPast: { en: "{limit} Go on for as much again?", id: "{limit} Lanjutkan sebanyak itu lagi?" },
  endedAtLimit: { en: "Given up at its limit, unfinished.", id: "Dihentikan pada batasnya, belum selesai." },
  silent: {
    en: "{model} stopped answering. Resume this task to try again.",
    id: "{model} berhenti menjawab. Lanjutkan tugas ini untuk mencoba lagi.",
  },
  brokeOff: {
    en: "The reply of {model} could not be read. Resume this task to try again.",
    id: "Balasan {model} tidak dapat dibaca. Lanjutkan tugas ini untuk mencoba lagi.",
  },
  goOn: { en: "Go on", id: "Lanjutkan" },
  handOver: {
    en: "Please do this on the phone yourself, then reply: {what}",
    id: "Mohon lakukan ini sendiri di ponsel, lalu balas: {what}",
  },
  handedBack: { en: "Done", id: "Sudah" },
  couldNot: { en: "I cannot", id: "Tidak bisa" },
  waiting: { en: "Waiting {time:duration} before going on.", id: "Menunggu {time:duration} sebelum melanjutkan." },
});

/** Where text from the phone was read, for the approval card. */
export const sourceWords = defineMessages("source", {
  screen: { en: "the screen of {name}", id: "layar {name}" },
  tool: { en: "the result of {name}", id: "hasil {name}" },
  attachment: { en: "a screen that you attached", id: "layar yang Anda lampirkan" },
  earlier: { en: "an earlier task of this conversation", id: "tugas sebelumnya dalam percakapan ini" },
  workflow: { en: "an earlier step of the workflow", id: "langkah sebelumnya dalam alur kerja" },
  child: { en: "the report of a child task", id: "laporan tugas turunan" },
  list: { en: "{sources}.", id: "{sources}." },
  copied: { en: "“{text}” comes from {source}.", id: "“{text}” berasal dari {source}." },
});
