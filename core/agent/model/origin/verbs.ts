// The words by which a request names an action, in English and Indonesian. A missing word only makes a step ask.

const VERBS = {
  send: "send text sms message tell kirim kirimkan kirimi",
  reply: "reply answer respond balas jawab",
  create: "create make add write save put note jot buat buatkan bikin tambah tambahkan tulis tuliskan simpan catat",
  set: `set turn switch change enable disable activate deactivate atur setel ubah ganti nyalakan nyalain hidupkan aktifkan
    matikan matiin nonaktifkan`,
  tap: "tap press click ketuk tekan klik",
  type: "type enter fill ketik ketikkan isi",
  open: "open launch go visit buka kunjungi",
  delete: "delete remove erase hapus buang",
  call: "call ring dial phone telepon hubungi",
  read: "read check look see show find search list summarise summarize get baca cek periksa lihat tampilkan cari ringkas",
} as const;

export type Verb = keyof typeof VERBS;

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));
const BY_WORD = new Map(
  Object.entries(VERBS).flatMap(([verb, words]) => [...setOf(words)].map((word) => [word, verb as Verb] as const)),
);

export function verbOf(word: string | undefined): Verb | undefined {
  return BY_WORD.get(word ?? "");
}

export const ON = setOf("on enable activate nyalakan nyalain hidupkan aktifkan");
export const OFF = setOf("off disable deactivate matikan matiin nonaktifkan");
export const TO = setOf("to ke kepada");
export const BUT = setOf("but tapi tetapi");
export const EXCEPT = setOf("except kecuali selain");

/** Words of a title, a label or a tool's name that name no target. */
export const PLAIN = setOf("new use compose conversation chat message sms baru gunakan percakapan pesan");

/** An app in English may be asked about in Indonesian. */
export const NOUNS: ReadonlyMap<string, string> = new Map(
  Object.entries({ note: "catatan", contact: "kontak", event: "acara", file: "berkas", app: "aplikasi" }),
);
