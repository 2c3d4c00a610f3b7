import { defineMessages } from "../../../core/wording/message.ts";

export const connectWords = defineMessages("hostLink", {
  oldNode: {
    en: "No bundled Node was installed for {system}, and Node {version} is too old for the host. Install Node 22.14 or later.",
    id: "Tidak ada Node bawaan yang terpasang untuk {system}, dan Node {version} terlalu lama untuk host. Pasang Node 22.14 atau yang lebih baru.",
  },
  badFolder: {
    en: "{home} cannot be used as the data folder ({detail}). Set ANTREAN_HOME to a folder that you can write to.",
    id: "{home} tidak dapat dipakai sebagai folder data ({detail}). Arahkan ANTREAN_HOME ke folder yang dapat Anda tulisi.",
  },
  badPort: {
    en: 'ANDROID_ADB_SERVER_PORT is "{value}", which is not a port. Set it like 5037, or unset it.',
    id: 'ANDROID_ADB_SERVER_PORT berisi "{value}", yang bukan port. Isi seperti 5037, atau hapus.',
  },
  crashed: {
    en: "The host ended as it started ({detail}). Run `antrean serve` to see why.",
    id: "Host berhenti saat baru dimulai ({detail}). Jalankan `antrean serve` untuk melihat sebabnya.",
  },
  silent: {
    en: "The host (process {pid}) does not answer. End that process and try again; waiting tasks are kept.",
    id: "Host (proses {pid}) tidak menjawab. Akhiri proses itu lalu coba lagi; tugas yang menunggu tetap tersimpan.",
  },
  held: {
    en: "Another host holds {home} and does not answer. End that process and try again; waiting tasks are kept.",
    id: "Host lain memegang {home} dan tidak menjawab. Akhiri proses itu lalu coba lagi; tugas yang menunggu tetap tersimpan.",
  },
  otherVersion: {
    en: "The running host is Antrean {running}, and this is {installed}. Run `antrean shutdown` and try again; waiting tasks are kept.",
    id: "Host yang berjalan adalah Antrean {running}, sedangkan ini {installed}. Jalankan `antrean shutdown` lalu coba lagi; tugas yang menunggu tetap tersimpan.",
  },
  tooLarge: {
    en: "The call is larger than the limit of {megabytes} MB.",
    id: "Panggilan ini melebihi batas {megabytes} MB.",
  },
  restarted: {
    en: "The host has restarted, and no longer takes this token. Connect again.",
    id: "Host telah dimulai ulang dan tidak lagi menerima token ini. Sambungkan lagi.",
  },
  lost: {
    en: "The connection to the host was lost. `antrean tasks` starts it again and shows what became of each task.",
    id: "Sambungan ke host terputus. `antrean tasks` memulainya lagi dan menampilkan keadaan setiap tugas.",
  },
});
