import { defineMessages } from "../message.ts";

export const hostWords = defineMessages("cliHost", {
  running: {
    en: "Antrean {version} is serving {url} (process {pid}), with its data in {home}.",
    id: "Antrean {version} melayani {url} (proses {pid}), dengan datanya di {home}.",
  },
  notRunning: { en: "No host is running for {home}.", id: "Tidak ada host yang berjalan untuk {home}." },
  alreadyRunning: {
    en: "A host already serves {home}. Run `{command}` first.",
    id: "Sudah ada host yang melayani {home}. Jalankan `{command}` dulu.",
  },
  outdated: {
    en: "Antrean was updated after its host started. Run `{command}`, and the next command starts the new one.",
    id: "Antrean diperbarui setelah host dimulai. Jalankan `{command}`, lalu perintah berikutnya memulai yang baru.",
  },
  ended: { en: "The host (process {pid}) has ended.", id: "Host (proses {pid}) sudah berhenti." },
  restoresDue: {
    en: "{count:timed change|timed changes} cannot be put back until the host runs again.",
    id: "{count} perubahan berwaktu belum dapat dikembalikan sampai host berjalan lagi.",
  },
  startingDesktop: {
    en: "Starting the desktop app. The first start downloads Electron; --browser does without it.",
    id: "Memulai aplikasi desktop. Saat pertama kali, Electron diunduh; --browser tidak memerlukannya.",
  },
  opening: {
    en: "Opening this link in your browser; it signs in once, within five minutes. `{command}` ends the host.",
    id: "Tautan ini sedang dibuka di peramban; berlaku sekali, dalam lima menit. `{command}` mematikan host.",
  },
  openYourself: {
    en: "Open this link in a browser on this computer; it signs in once, within five minutes. `{command}` ends the host.",
    id: "Buka tautan ini di peramban pada komputer ini; berlaku sekali, dalam lima menit. `{command}` mematikan host.",
  },
});
