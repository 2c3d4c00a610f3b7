import { defineMessages } from "./message.ts";

export const loadWords = defineMessages("flowLoad", {
  located: { en: "{place}: {message}", id: "{place}: {message}" },
  didYouMean: { en: "{message} Did you mean {meant}?", id: "{message} Mungkin maksudnya {meant}?" },
  yaml: { en: "This is not valid YAML: {detail}", id: "Ini bukan YAML yang sah: {detail}" },
  colon: {
    en: 'This is not valid YAML. Put quotes around a value that holds ": ", and indent options under their command.',
    id: 'Ini bukan YAML yang sah. Beri tanda kutip pada nilai yang memuat ": ", dan jorokkan opsi di bawah perintahnya.',
  },
  noSeparator: {
    en: "This is not valid YAML. Put a line with --- between the header and the commands.",
    id: "Ini bukan YAML yang sah. Sisipkan baris --- di antara header dan daftar perintah.",
  },
  noChoice: { en: "{option} cannot be {value}.", id: "{option} tidak boleh bernilai {value}." },
  choices: { en: "{message} It takes {choices:or}.", id: "{message} Pilihannya {choices:or}." },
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
  encoding: { en: "{file} is not UTF-8 text. Save it as UTF-8.", id: "{file} bukan teks UTF-8. Simpan sebagai UTF-8." },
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
  cycle: {
    en: "These flows run each other without end: {chain}",
    id: "Alur ini saling memanggil tanpa akhir: {chain}",
  },
  tooDeep: { en: "Sub-flows nest more than {limit} deep.", id: "Sub-alur bersarang lebih dari {limit} tingkat." },
  noFlows: {
    en: 'This folder itself holds no flow. Name a sub-folder, or write `flows: "**"` in config.yaml to search them all.',
    id: 'Folder ini sendiri tidak berisi alur. Sebut subfoldernya, atau tulis `flows: "**"` di config.yaml untuk mencari di semuanya.',
  },
  noneMatch: {
    en: "No flow here matches {patterns:or}. Sub-folders are searched only where `flows` in config.yaml names them.",
    id: "Tidak ada alur yang cocok dengan {patterns:or}. Subfolder hanya dicari jika disebut oleh `flows` di config.yaml.",
  },
  tagsHere: { en: "{message} The flows here have {tags}.", id: "{message} Alur di sini memiliki {tags}." },
  noneTagged: { en: "The tags leave no flow to run.", id: "Tidak ada alur yang lolos saringan tag." },
  notInOrder: {
    en: "flowsOrder names {name}, but no flow has that name.",
    id: "flowsOrder menyebut {name}, tetapi tidak ada alur dengan nama itu.",
  },
});

export const runWords = defineMessages("flowRun", {
  passed: {
    en: "{name} passed: {count:command|commands}.",
    id: "{name} lulus: {count:perintah|perintah}.",
  },
  flaky: {
    en: "{name} passed, but only after a retry: {count:command|commands}.",
    id: "{name} lulus, tetapi baru setelah diulang: {count:perintah|perintah}.",
  },
  failed: { en: "{name} failed at {place}. {cause}", id: "{name} gagal di {place}. {cause}" },
  badInput: { en: "This task was not given a flow. {detail}", id: "Tugas ini tidak diberi alur. {detail}" },
  diverged: {
    en: "The flow cannot go on, because running it again from its journal took another course.",
    id: "Alur tidak dapat dilanjutkan, karena pemutaran ulang dari jurnalnya menempuh jalan lain.",
  },
  tooManyCommands: {
    en: "The flow has run {limit} commands, which is the limit.",
    id: "Alur telah menjalankan {limit} perintah, dan itu batasnya.",
  },
  endless: {
    en: "The flow has run {limit} commands in a row that neither use the phone nor wait. A loop may have no end.",
    id: "Alur menjalankan {limit} perintah berturut-turut tanpa memakai ponsel atau menunggu. Mungkin ada perulangan tanpa akhir.",
  },
  variablesGone: {
    en: "The variables of a test run are kept only in memory, and are gone. Run the test again.",
    id: "Variabel pengujian hanya disimpan di memori dan kini sudah hilang. Jalankan lagi pengujiannya.",
  },
  noParameter: { en: "The parameter {name} needs a value.", id: "Parameter {name} memerlukan nilai." },
  noApp: {
    en: "No app is named. Give appId here, or in the flow's header.",
    id: "Tidak ada aplikasi yang disebut. Tulis appId di sini, atau di header alur.",
  },
  unsetApp: {
    en: "appId comes from {name}, which has no value. Give it one, as with -e {name}=com.example.app.",
    id: "appId berasal dari {name}, yang belum punya nilai. Beri nilai, misalnya dengan -e {name}=com.example.app.",
  },
  nearest: { en: "{cause} The nearest are {nearest}.", id: "{cause} Yang paling mirip: {nearest}." },
  notTrue: { en: "{written} is not true: it gave {value}.", id: "{written} tidak benar: hasilnya {value}." },
  script: { en: "The script failed: {detail}", id: "Skrip gagal: {detail}" },
  scriptTime: {
    en: "The script ran for over {limit:duration}, and was ended.",
    id: "Skrip berjalan lebih dari {limit:duration}, jadi dihentikan.",
  },
  scriptMemory: {
    en: "The script needed over {limit} MB of memory, and was ended.",
    id: "Skrip memerlukan memori lebih dari {limit} MB, jadi dihentikan.",
  },
  noHttp: {
    en: "A flow that an agent starts cannot use http.",
    id: "Alur yang dimulai oleh agen tidak dapat memakai http.",
  },
  http: { en: "The request to {origin} failed: {detail}", id: "Permintaan ke {origin} gagal: {detail}" },
  httpScheme: {
    en: "http takes only an http: or https: address.",
    id: "http hanya menerima alamat http: atau https:.",
  },
  httpOption: {
    en: "http was given a wrong {option}. A body is text, as JSON.stringify gives it, and headers are an object.",
    id: "http diberi {option} yang salah. body harus berupa teks, misalnya hasil JSON.stringify, dan headers berupa objek.",
  },
  httpFile: {
    en: "A script cannot read files, so multipartForm takes only text.",
    id: "Skrip tidak dapat membaca berkas, jadi multipartForm hanya menerima teks.",
  },
  httpSize: { en: "The answer is larger than {limit} MB.", id: "Jawabannya lebih besar dari {limit} MB." },
  httpCount: {
    en: "One script may make at most {limit} requests.",
    id: "Satu skrip boleh membuat paling banyak {limit} permintaan.",
  },
  httpUnknown: {
    en: "A {method} request was under way when the task was interrupted. It may have arrived, so it is not sent again.",
    id: "Permintaan {method} sedang berlangsung saat tugas terputus. Mungkin sudah sampai, jadi tidak dikirim lagi.",
  },
  noFake: { en: "faker has no {name} here.", id: "faker tidak memiliki {name} di sini." },
  storedSecret: {
    en: "A stored secret can only be typed, whole, by inputText.",
    id: "Rahasia tersimpan hanya dapat diketik, secara utuh, dengan inputText.",
  },
  secretInStep: {
    en: "This step would write a secret into the trail. Type it with inputText, or name a stored secret.",
    id: "Langkah ini akan menulis rahasia ke dalam jejak. Ketik dengan inputText, atau sebut nama rahasia tersimpan.",
  },
  noVideo: {
    en: "No video is kept, since the flow has a secret and a video cannot be masked. To keep it as it is, run the flow yourself with -e {variable}=true.",
    id: "Video tidak disimpan, karena alur ini memuat rahasia dan video tidak dapat disamarkan. Untuk tetap menyimpannya, jalankan sendiri alurnya dengan -e {variable}=true.",
  },
  darkMode: { en: "Dark mode is on.", id: "Mode gelap menyala." },
  lightMode: { en: "Dark mode is off.", id: "Mode gelap mati." },
  noResult: { en: "The request ended as {status}.", id: "Permintaan berakhir dengan status {status}." },
  waiting: { en: "The workflow waits until {until:time}.", id: "Alur kerja menunggu sampai {until:time}." },
});
