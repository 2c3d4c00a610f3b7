import { defineMessages } from "./message.ts";

export const loadWords = defineMessages("flowLoad", {
  located: { en: "{place}: {message}", id: "{place}: {message}" },
  didYouMean: { en: "{message} Did you mean {meant}?", id: "{message} Mungkin maksudnya {meant}?" },
  yaml: { en: "This is not valid YAML: {detail}", id: "Ini bukan YAML yang sah: {detail}" },
  noAnchor: {
    en: "No anchor is named {name}. Put quotes around text that starts with *.",
    id: "Tidak ada anchor bernama {name}. Beri tanda kutip pada teks yang diawali *.",
  },
  tooBig: {
    en: "With its aliases written out, this file has over {values} values or {depth} levels.",
    id: "Setelah aliasnya dijabarkan, berkas ini memuat lebih dari {values} nilai atau {depth} tingkat.",
  },
  tooLong: { en: "{file} is larger than 1 MB.", id: "{file} lebih besar dari 1 MB." },
  missing: { en: "{file} does not exist.", id: "{file} tidak ada." },
  notFile: { en: "{file} is not a file.", id: "{file} bukan berkas." },
  unreadable: { en: "{file} cannot be read ({code}).", id: "{file} tidak dapat dibaca ({code})." },
  outside: {
    en: "{file} is outside the folder that may be read.",
    id: "{file} berada di luar folder yang boleh dibaca.",
  },
  noFolder: {
    en: "{name} names a file, but this flow was given as text, with no folder.",
    id: "{name} menyebut sebuah berkas, padahal alur ini diberikan sebagai teks, tanpa folder.",
  },
  outline: {
    en: "A flow is a header, a line with ---, and a list of at least one command.",
    id: "Alur terdiri atas header, satu baris ---, dan daftar berisi paling sedikit satu perintah.",
  },
  web: {
    en: "This is a flow for the web. Only Android flows run here.",
    id: "Ini alur untuk web. Hanya alur Android yang dapat dijalankan di sini.",
  },
  ignored: { en: "{key} is not known, and is ignored.", id: "{key} tidak dikenal, jadi diabaikan." },
  notList: { en: "A list of commands is needed here.", id: "Di sini diperlukan daftar perintah." },
  notCommand: { en: "A command is needed here.", id: "Di sini diperlukan sebuah perintah." },
  indent: {
    en: "{option} stands beside {name}. Indent it further to make it an option, or give it a dash of its own.",
    id: "{option} sejajar dengan {name}. Tambah indentasinya agar menjadi opsi, atau beri tanda hubung sendiri.",
  },
  unknownCommand: { en: "There is no command {name}.", id: "Tidak ada perintah {name}." },
  unknownTool: { en: "There is no tool {name}.", id: "Tidak ada alat {name}." },
  unknownOption: { en: "{owner} has no option {option}.", id: "{owner} tidak memiliki opsi {option}." },
  needsOptions: { en: "{name} takes named options, not a value.", id: "{name} menerima opsi bernama, bukan nilai." },
  needsOne: { en: "{name} needs either {options:or}.", id: "{name} memerlukan salah satu dari {options:or}." },
  needsAny: { en: "{name} needs an option such as {options:or}.", id: "{name} memerlukan opsi seperti {options:or}." },
  noValue: { en: "{option} needs a value.", id: "{option} memerlukan nilai." },
  badValue: { en: "{option} has a wrong value. {detail}", id: "Nilai {option} salah. {detail}" },
  cycle: {
    en: "These flows run each other without end: {chain}",
    id: "Alur ini saling memanggil tanpa akhir: {chain}",
  },
  tooDeep: { en: "Sub-flows nest more than {limit} deep.", id: "Sub-alur bersarang lebih dari {limit} tingkat." },
  noFlows: {
    en: "No flow here matches {patterns:or}. Sub-folders are searched only where `flows` in config.yaml names them.",
    id: "Tidak ada alur yang cocok dengan {patterns:or}. Subfolder hanya dicari jika disebut oleh `flows` di config.yaml.",
  },
  noneTagged: { en: "The tags leave no flow to run.", id: "Tidak ada alur yang lolos saringan tag." },
  notInOrder: {
    en: "flowsOrder names {name}, but no flow has that name.",
    id: "flowsOrder menyebut {name}, tetapi tidak ada alur dengan nama itu.",
  },
});
