import { defineMessages } from "../message.ts";

export const modelWords = defineMessages("app.model", {
  title: { en: "Model", id: "Model" },
  intro: {
    en: "Plain commands never need a model. Any other request goes to this one, with what its task reads on the phone.",
    id: "Perintah sederhana tidak memerlukan model. Permintaan lain dikirim ke model ini, beserta apa yang dibaca tugasnya di ponsel.",
  },
  fromEnvironment: {
    en: "ANTREAN_MODEL chose this model. What you save here holds until the host next starts with that variable.",
    id: "Model ini dipilih oleh ANTREAN_MODEL. Yang Anda simpan di sini berlaku sampai host dimulai lagi dengan variabel itu.",
  },
  provider: { en: "Provider", id: "Penyedia" },
  compatible: { en: "OpenAI-compatible", id: "Kompatibel dengan OpenAI" },
  name: { en: "Model name", id: "Nama model" },
  nameHint: { en: "It must be able to call tools.", id: "Model harus dapat memanggil alat." },
  address: { en: "Address", id: "Alamat" },
  addressHint: {
    en: "Ollama, llama.cpp, vLLM, OpenRouter, MiniMax or the like.",
    id: "Ollama, llama.cpp, vLLM, OpenRouter, MiniMax, atau sejenisnya.",
  },
  ownAddressHint: { en: "Leave it empty, unless you use a proxy.", id: "Kosongkan, kecuali Anda memakai proksi." },
  key: { en: "API key", id: "Kunci API" },
  keyHint: {
    en: "It goes to this address only, and is never shown again.",
    id: "Hanya dikirim ke alamat ini, dan tidak pernah ditampilkan lagi.",
  },
  keychain: { en: "Saved in the system keychain", id: "Tersimpan di keychain sistem" },
  file: { en: "Saved in a file that only you can read", id: "Tersimpan di berkas yang hanya dapat Anda baca" },
  variable: { en: "Taken from {variable}", id: "Diambil dari {variable}" },
  keepKey: { en: "Leave empty to keep it", id: "Kosongkan agar tetap" },
  vision: { en: "Takes pictures", id: "Menerima gambar" },
  visionHint: {
    en: "It then gets a screenshot where a screen's text is not enough.",
    id: "Model lalu mendapat tangkapan layar jika teks layar tidak cukup.",
  },
  auto: { en: "The provider's default", id: "Bawaan penyedia" },
  save: { en: "Save and test", id: "Simpan dan uji" },
  testing: { en: "Testing the connection…", id: "Menguji sambungan…" },
  deleteKey: { en: "Delete key", id: "Hapus kunci" },
  clear: { en: "Remove model and keys", id: "Hapus model dan kunci" },
});

export const secretWords = defineMessages("app.secret", {
  title: { en: "Secrets", id: "Rahasia" },
  intro: {
    en: "A task types a secret by its name. The model and the trail never get the value, and the card names the app that will.",
    id: "Tugas mengetik rahasia menurut namanya. Model dan jejak tidak pernah mendapat nilainya, dan kartu menyebut aplikasi penerimanya.",
  },
  none: { en: "No secrets", id: "Belum ada rahasia" },
  name: { en: "Name", id: "Nama" },
  value: { en: "Value", id: "Nilai" },
  add: { en: "Save secret", id: "Simpan rahasia" },
  replace: { en: "Replace secret", id: "Ganti rahasia" },
  delete: { en: "Delete {name}", id: "Hapus {name}" },
});

export const memoryWords = defineMessages("app.memory", {
  title: { en: "Memory", id: "Memori" },
  intro: {
    en: "These facts go to the model with every request. They are all that conversations share, and a conversation's menu can turn them off. Outside agents never get them.",
    id: "Fakta ini dikirim ke model bersama setiap permintaan. Hanya ini yang dibagi antarpercakapan, dan dapat dimatikan lewat menu percakapan. Agen luar tidak pernah mendapatkannya.",
  },
  none: { en: "Nothing is remembered", id: "Belum ada yang diingat" },
  noneHint: {
    en: "Add a fact here, or say “remember that…” in a conversation.",
    id: "Tambahkan fakta di sini, atau katakan “ingat bahwa…” dalam percakapan.",
  },
  fact: { en: "Fact", id: "Fakta" },
  newFact: { en: "New fact", id: "Fakta baru" },
  add: { en: "Remember", id: "Ingat" },
  edit: { en: "Edit: {fact}", id: "Ubah: {fact}" },
  delete: { en: "Delete: {fact}", id: "Hapus: {fact}" },
  turnOff: { en: "Turn memory off", id: "Matikan memori" },
  turnOn: { en: "Turn memory on", id: "Nyalakan memori" },
  off: { en: "Memory off", id: "Memori mati" },
});

export const loopWords = defineMessages("app.loop", {
  plan: { en: "Plan", id: "Rencana" },
  done: { en: "Done", id: "Selesai" },
  toDo: { en: "To do", id: "Belum" },
  tokens: { en: "{input} tokens in, {output} out", id: "{input} token masuk, {output} keluar" },
  cachedTokens: {
    en: "{input} tokens in ({cached} cached), {output} out",
    id: "{input} token masuk ({cached} dari tembolok), {output} keluar",
  },
  sent: { en: "What was sent to the model", id: "Yang dikirim ke model" },
  request: { en: "Request {number} of {count}", id: "Permintaan {number} dari {count}" },
  earlier: { en: "Earlier request", id: "Permintaan sebelumnya" },
  later: { en: "Later request", id: "Permintaan berikutnya" },
  verifier: { en: "Checking the result", id: "Pemeriksaan hasil" },
  instructions: { en: "Instructions", id: "Instruksi" },
  tools: { en: "{count:tool|tools}", id: "{count} alat" },
  user: { en: "From Antrean", id: "Dari Antrean" },
  assistant: { en: "From the model, earlier", id: "Dari model, sebelumnya" },
  tool: { en: "Results", id: "Hasil" },
  picture: { en: "Picture that was sent", id: "Gambar yang dikirim" },
  reply: { en: "The model's reply", id: "Jawaban model" },
  noReply: { en: "No whole reply has come.", id: "Belum ada jawaban yang utuh." },
});
