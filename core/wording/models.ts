import { defineMessages } from "./message.ts";

export const providerWords = defineMessages("endpoint", {
  noModel: {
    en: "No model is set. Add one in Settings, or with `antrean config --model PROVIDER:MODEL`.",
    id: "Belum ada model. Tambahkan di Pengaturan, atau lewat `antrean config --model PENYEDIA:MODEL`.",
  },
  badVariable: { en: "{variable} cannot be used. {problem}", id: "{variable} tidak dapat dipakai. {problem}" },
  badName: {
    en: "Name a model as PROVIDER:MODEL, where the provider is {providers:or}.",
    id: "Tulis model sebagai PENYEDIA:MODEL, dengan penyedia {providers:or}.",
  },
  notOnOrOff: { en: "It must be on or off.", id: "Nilainya harus on atau off." },
  needsAddress: {
    en: "The provider openai-compatible needs an address, such as http://localhost:11434/v1.",
    id: "Penyedia openai-compatible memerlukan alamat, misalnya http://localhost:11434/v1.",
  },
  badAddress: {
    en: "The address must begin with http:// or https://, and hold no user name, password or query.",
    id: "Alamat harus diawali http:// atau https://, tanpa nama pengguna, kata sandi, atau kueri.",
  },
  badKey: {
    en: "That key holds a space or another character that no key has. Paste the key alone.",
    id: "Kunci itu memuat spasi atau karakter lain yang tidak ada pada kunci. Tempelkan kuncinya saja.",
  },
  noKey: {
    en: "There is no key for {address}. Save one in Settings or with `antrean config --key`.",
    id: "Belum ada kunci untuk {address}. Simpan di Pengaturan atau lewat `antrean config --key`.",
  },
  wrongKey: {
    en: "{address} refused the key ({detail}). Save another in Settings or with `antrean config --key`.",
    id: "{address} menolak kuncinya ({detail}). Simpan kunci lain di Pengaturan atau lewat `antrean config --key`.",
  },
  unreachable: {
    en: "The model at {address} could not be reached ({detail}). Check the address, and that its server runs.",
    id: "Model di {address} tidak dapat dihubungi ({detail}). Periksa alamatnya, dan pastikan servernya berjalan.",
  },
  redirected: {
    en: "{address} answered with a redirect, which is never followed, so that the key goes nowhere else. Set the final address.",
    id: "{address} menjawab dengan pengalihan, yang tidak pernah diikuti agar kunci tidak terkirim ke tempat lain. Pakai alamat akhirnya.",
  },
  notFound: {
    en: "{address} does not know the model {model} or that path ({detail}). Check the name; most addresses end in /v1.",
    id: "{address} tidak mengenal model {model} atau jalur itu ({detail}). Periksa namanya; kebanyakan alamat berakhiran /v1.",
  },
  noCredit: {
    en: "The account at {address} has no credit or quota left ({detail}). Add some, or choose another model.",
    id: "Saldo atau kuota akun di {address} habis ({detail}). Isi kembali, atau pilih model lain.",
  },
  rateLimited: {
    en: "{address} is limiting requests ({detail}). Try again in {wait:duration}.",
    id: "{address} sedang membatasi permintaan ({detail}). Coba lagi dalam {wait:duration}.",
  },
  overflow: {
    en: "The request does not fit the context of {model} ({detail}). Give the model a larger context, or choose another.",
    id: "Permintaan tidak muat dalam konteks {model} ({detail}). Perbesar konteksnya, atau pilih model lain.",
  },
  serverFailed: {
    en: "{address} failed to answer ({detail}). Try again later.",
    id: "{address} gagal menjawab ({detail}). Coba lagi nanti.",
  },
  rejected: { en: "{address} rejected the request ({detail}).", id: "{address} menolak permintaan ({detail})." },
  noRequest: {
    en: "Task {task} has sent no request {request} to a model.",
    id: "Tugas {task} tidak pernah mengirim permintaan ke-{request} ke model.",
  },
  works: {
    en: "{model} answered in {milliseconds} ms, and can call tools.",
    id: "{model} menjawab dalam {milliseconds} md, dan dapat memanggil alat.",
  },
  callsNoTools: {
    en: "{model} answered, but did not call the tool that it was asked to. Choose a model that can call tools.",
    id: "{model} menjawab, tetapi tidak memanggil alat yang diminta. Pilih model yang dapat memanggil alat.",
  },
  tooSlow: {
    en: "{model} gave no whole answer within {limit:duration}.",
    id: "{model} tidak selesai menjawab dalam {limit:duration}.",
  },
});

export const vaultWords = defineMessages("vault", {
  keychainFailed: {
    en: "The system keychain could not be used ({detail}). Unlock it, and try again.",
    id: "Keychain sistem tidak dapat dipakai ({detail}). Buka kuncinya, lalu coba lagi.",
  },
  gone: {
    en: "The value of {name} is no longer where it was saved. Save it again.",
    id: "Nilai {name} sudah tidak ada di tempat penyimpanannya. Simpan lagi.",
  },
  damaged: {
    en: "{path} is damaged. Mend or delete it, and save the keys and secrets again.",
    id: "{path} rusak. Perbaiki atau hapus berkas itu, lalu simpan lagi kunci dan rahasianya.",
  },
  badName: {
    en: "A secret's name is up to 64 letters, digits, dots, dashes or underscores.",
    id: "Nama rahasia paling panjang 64 huruf, angka, titik, tanda hubung, atau garis bawah.",
  },
  noSecret: {
    en: "There is no secret named {name}. Save it in Settings, or with `antrean secret set {name}`.",
    id: "Tidak ada rahasia bernama {name}. Simpan di Pengaturan, atau lewat `antrean secret set {name}`.",
  },
});

export const memoryWords = defineMessages("memory", {
  target: { en: "Memory", id: "Memori" },
  save: {
    en: "Remember this, for every conversation that uses memory",
    id: "Ingat ini, untuk semua percakapan yang memakai memori",
  },
  saved: { en: "Remembered: {fact}", id: "Sudah diingat: {fact}" },
  notSaved: { en: "It is not in memory: {fact}", id: "Tidak ada di memori: {fact}" },
  whichFact: { en: "What should be remembered?", id: "Apa yang perlu diingat?" },
  switchedOff: {
    en: "This conversation does not use memory, so nothing was remembered.",
    id: "Percakapan ini tidak memakai memori, jadi tidak ada yang diingat.",
  },
  full: {
    en: "Memory holds at most {facts} facts and {characters} characters. Delete or shorten a fact first.",
    id: "Memori menampung paling banyak {facts} fakta dan {characters} karakter. Hapus atau persingkat salah satu fakta dahulu.",
  },
  noFact: { en: "There is no fact {id}.", id: "Tidak ada fakta {id}." },
});
