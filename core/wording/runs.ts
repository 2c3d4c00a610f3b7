import { defineMessages } from "./message.ts";

export const suiteWords = defineMessages("suite", {
  noRun: { en: "There is no run {id}.", id: "Tidak ada pengujian {id}." },
  stillRunning: {
    en: "The run {id} is under way. Stop it first.",
    id: "Pengujian {id} masih berjalan. Hentikan dulu.",
  },
  noApk: { en: "There is no APK file {path}.", id: "Tidak ada berkas APK {path}." },
  notOnline: { en: "The phone {name} is not connected.", id: "Ponsel {name} tidak tersambung." },
  tooFew: {
    en: "{wanted:phone was|phones were} asked for, but this run may use {found}.",
    id: "Diminta {wanted} ponsel, tetapi pengujian ini hanya dapat memakai {found}.",
  },
  leftOut: {
    en: "{cause} Marked personal, and used only when named with --device: {ids}.",
    id: "{cause} Ditandai pribadi, dan hanya dipakai jika disebut dengan --device: {ids}.",
  },
  noneOnline: { en: "No phone is ready for a test run.", id: "Tidak ada ponsel yang siap untuk pengujian." },
  several: {
    en: "Several phones are connected. Choose {ids:or} with --device, or use them all with --shard-split {count} or --shard-all {count}.",
    id: "Ada beberapa ponsel yang tersambung. Pilih {ids:or} dengan --device, atau pakai semuanya dengan --shard-split {count} atau --shard-all {count}.",
  },
  install: { en: "Install {file}", id: "Pasang {file}" },
  notInstalled: { en: "{file} could not be installed. {cause}", id: "{file} tidak dapat dipasang. {cause}" },
  lost: {
    en: "The phone was lost or locked for {time:duration}. {cause}",
    id: "Ponsel terputus atau terkunci selama {time:duration}. {cause}",
  },
  noPhoneLeft: {
    en: "No phone was left to run it. {cause}",
    id: "Tidak ada ponsel tersisa untuk menjalankannya. {cause}",
  },
  afterFailure: {
    en: "It follows {name}, which did not pass.",
    id: "Alur ini berjalan setelah {name}, yang tidak lulus.",
  },
  stopped: { en: "The run was stopped.", id: "Pengujian dihentikan." },
  abandoned: {
    en: "The command that started the run has gone.",
    id: "Perintah yang memulai pengujian ini sudah berakhir.",
  },
  hostEnded: { en: "The host ended during the run.", id: "Host berakhir di tengah pengujian." },
  flowStopped: { en: "The flow {name} was stopped. {cause}", id: "Alur {name} dihentikan. {cause}" },
});

export const serverWords = defineMessages("servers", {
  inDemo: {
    en: "The demo reaches no adb server. Run this without --demo.",
    id: "Demo tidak menjangkau server adb. Jalankan tanpa --demo.",
  },
  known: {
    en: "The adb server at {address} is already listed, as {name}.",
    id: "Server adb di {address} sudah terdaftar, sebagai {name}.",
  },
  nameTaken: { en: "The name {name} is taken. Choose another.", id: "Nama {name} sudah dipakai. Pilih nama lain." },
  notAdded: {
    en: "No adb server was added as {name}. `antrean servers` lists them.",
    id: "Tidak ada server adb yang ditambahkan sebagai {name}. `antrean servers` menampilkan daftarnya.",
  },
});
