import { defineMessages } from "../message.ts";

export const configWords = defineMessages("cliConfig", {
  about: { en: "Show, choose or test the model", id: "Lihat, pilih, atau uji model" },
  modelFlag: {
    en: "The model; the provider is anthropic, openai, google or openai-compatible",
    id: "Modelnya; penyedianya anthropic, openai, google, atau openai-compatible",
  },
  urlFlag: { en: "The address of its server", id: "Alamat servernya" },
  visionFlag: { en: "Whether it takes pictures: on, off or auto", id: "Apakah ia menerima gambar: on, off, atau auto" },
  keyFlag: {
    en: "Save its key, from a hidden prompt or standard input",
    id: "Simpan kuncinya, dari isian tersembunyi atau masukan standar",
  },
  deleteKeyFlag: {
    en: "Delete the key that is saved for its address",
    id: "Hapus kunci yang tersimpan untuk alamatnya",
  },
  testFlag: { en: "Test the connection", id: "Uji sambungannya" },
  clearFlag: { en: "Use no model, and delete every saved key", id: "Jangan pakai model, dan hapus semua kunci" },
  model: { en: "Model", id: "Model" },
  address: { en: "Address", id: "Alamat" },
  key: { en: "Key", id: "Kunci" },
  vision: { en: "Pictures", id: "Gambar" },
  keyPrompt: { en: "Key (hidden):", id: "Kunci (tersembunyi):" },
  fromEnvironment: { en: "{name} (from ANTREAN_MODEL)", id: "{name} (dari ANTREAN_MODEL)" },
  variable: { en: "from {variable}", id: "dari {variable}" },
  none: { en: "none", id: "tidak ada" },
  yes: { en: "yes", id: "ya" },
  no: { en: "no", id: "tidak" },
  cleared: {
    en: "No model is used now, and the saved keys are deleted.",
    id: "Kini tidak ada model yang dipakai, dan kunci yang tersimpan sudah dihapus.",
  },
  tokens: {
    en: "{model} · {calls:call|calls} · {input} tokens in, {cached} of them cached · {output} out",
    id: "{model} · {calls} panggilan · {input} token masuk, {cached} dari tembolok · {output} keluar",
  },
});

export const placeWords = defineMessages("cliPlace", {
  keychain: { en: "in the system keychain", id: "di keychain sistem" },
  file: { en: "in a file that only you can read", id: "di berkas yang hanya dapat Anda baca" },
});

export const hiddenWords = defineMessages("cliHidden", {
  needsPipe: {
    en: "With --json nothing prompts. Pipe the value to standard input.",
    id: "Dengan --json tidak ada isian. Alirkan nilainya ke masukan standar.",
  },
  empty: {
    en: "No value was given, so nothing was saved.",
    id: "Tidak ada nilai yang diberikan, jadi tidak ada yang disimpan.",
  },
  tooLong: { en: "The value is too long, so nothing was saved.", id: "Nilainya terlalu panjang, jadi tidak disimpan." },
});

export const secretWords = defineMessages("cliSecret", {
  about: {
    en: "List, set or delete the secrets that steps type by name",
    id: "Lihat, simpan, atau hapus rahasia yang diketik langkah menurut namanya",
  },
  prompt: { en: "Value of {name} (hidden):", id: "Nilai {name} (tersembunyi):" },
  columns: { en: "SECRET|KEPT", id: "RAHASIA|DISIMPAN" },
  none: { en: "No secrets.", id: "Tidak ada rahasia." },
  saved: { en: "{name} is saved {place}.", id: "{name} disimpan {place}." },
  deleted: { en: "{name} is deleted.", id: "{name} sudah dihapus." },
});

export const factWords = defineMessages("cliFact", {
  about: {
    en: "List, add, edit or delete remembered facts; turn memory on or off for a conversation",
    id: "Lihat, tambah, ubah, atau hapus fakta yang diingat; nyalakan atau matikan memori untuk satu percakapan",
  },
  columns: { en: "FACT|TEXT", id: "FAKTA|ISI" },
  none: { en: "Nothing is remembered.", id: "Belum ada yang diingat." },
  saved: { en: "Fact {id} is saved.", id: "Fakta {id} disimpan." },
  deleted: { en: "Fact {id} is deleted.", id: "Fakta {id} sudah dihapus." },
  on: { en: "“{name}” uses memory.", id: "“{name}” memakai memori." },
  off: { en: "“{name}” does not use memory.", id: "“{name}” tidak memakai memori." },
});
