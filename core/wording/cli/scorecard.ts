import { defineMessages } from "../message.ts";

export const scorecardWords = defineMessages("cliScorecard", {
  on: { en: "Scorecard on {name} ({id})", id: "Kartu skor di {name} ({id})" },
  onVirtual: { en: "Scorecard on {name} ({id}), a virtual phone", id: "Kartu skor di {name} ({id}), ponsel virtual" },
  yes: { en: "Yes", id: "Ya" },
  no: { en: "No", id: "Tidak" },
  passed: { en: "Passed: {count} of {total} checks.", id: "Lulus: {count} dari {total} pemeriksaan." },
  failed: {
    en: "Failed: {count} of {total} checks held. See each ✗ above.",
    id: "Gagal: {count} dari {total} pemeriksaan terpenuhi. Lihat setiap ✗ di atas.",
  },
  willChange: {
    en: "This changes {setting} on {name} several times, and then puts it back.",
    id: "Ini mengubah {setting} di {name} beberapa kali, lalu mengembalikannya.",
  },
  goOn: { en: "Go on? (y/N)", id: "Lanjutkan? (y/T)" },
  declined: { en: "Nothing was changed.", id: "Tidak ada yang diubah." },
});
