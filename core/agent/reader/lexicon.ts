// The words of English and Indonesian that belong to no tool: politeness, joining, negation, questions and replies.
import { COMMON_WORDS } from "../../contract/phrases.ts";
import { anyOf, lookUp } from "./words.ts";

/** Makes a request of what would otherwise be a question: "can you turn off wifi?" */
export const requesting = anyOf(
  "please|pls|plz|kindly|can you|could you|would you|will you|can u|could u|can we|i want to|i want you to",
  "i would like to|i would like you to|i need to|i need you to|go ahead and|help me|let's",
  "tolong|tolongin|mohon|coba|silakan|silahkan|harap|bantu|bantuin|minta|minta tolong|ayo|yuk",
  "bisa|bisa kamu|bisa anda|kamu bisa|apakah kamu bisa|apakah bisa|bisa tolong|boleh|dapatkah|dapatkah anda",
  "saya mau|aku mau|saya ingin|aku ingin",
);

export const opening = anyOf(
  "hi|hey|hello|thanks|ok|okay|now|just|first|also|finally|quickly|antrean|on my phone",
  "hai|halo|oke|sekarang|pertama|terakhir|juga|segera|di hp|di ponsel",
);

/** Ends a command politely, even after a name. */
export const courtesy = anyOf(
  "please|pls|plz|thanks|thank you|thx|for me|will you|would you|on my phone|on this phone|on my device|of my phone",
  "tolong|dong|donk|ya|yah|deh|sih|kak|terima kasih|makasih|trims|di hp|di ponsel|di hp ini|di ponsel ini|nya",
  "🙏|🙂|😊|👍",
);

/** Ends a command too, but after a name it may be part of that name: "Pay now". */
export const closing = anyOf(
  "now|right now|too|as well|again|first|currently|at the moment",
  "sekarang|saat ini|juga|dulu|aja|saja|lagi|saya|aku|hp|ponsel|hp ini|ponsel ini",
);

export const sequence = anyOf(
  "then|and then|after that|and after that|afterwards",
  "lalu|kemudian|terus|trus|setelah itu|sesudah itu|habis itu|abis itu|selanjutnya|dan kemudian|dan lalu",
);

export const conjunction = anyOf("and|&|dan|serta");

export const SENTENCE_ENDS = new Set([".", "!", "?", "\n", "..."]);
export const PAUSES = new Set([...SENTENCE_ENDS, ",", ";"]);

export const NEGATIONS = new Set(
  "not no never without except cant cannot wont isnt jangan janganlah tidak tak bukan gak nggak ga enggak tanpa kecuali".split(
    " ",
  ),
);

export const CONDITIONS = new Set(
  [
    "if unless when whenever until till while once after before every or but",
    "kalau kalo jika jikalau bila apabila ketika saat setelah sesudah sebelum setiap tiap asalkan atau tapi tetapi",
  ].flatMap((list) => list.split(" ")),
);

/** Put a command off, or ask whether it has been done, without naming a time. */
export const DEFERRALS = new Set("later tonight soon nanti entar ntar belum".split(" "));

export const questioning = anyOf(
  "is|are|what|which|how|where|when|who|why|does|did|apa|apakah|berapa|bagaimana|gimana|kapan|siapa|mana|kenapa",
);

const { on, off } = COMMON_WORDS;
export const switching = lookUp([
  [true, `${on.en}|${on.id}`],
  [false, `${off.en}|${off.id}`],
]);

export const state = lookUp([
  [true, "on|back on|enabled|active|nyala|menyala|hidup|aktif|dinyalakan|dihidupkan|diaktifkan"],
  [false, "off|back off|disabled|inactive|mati|nonaktif|dimatikan|dinonaktifkan"],
]);

export const agreeing = anyOf("yes|yeah|yep|y|ok|okay|sure|right|correct|ya|iya|oke|betul|benar");

export const cancelling = anyOf(
  "no|nope|cancel|cancel it|cancel that|stop|never mind|forget it|drop it|do not|do not do it|do not do that",
  "tidak|batal|batalkan|jangan|tidak jadi|gak jadi|nggak jadi|ga jadi|tidak usah|gak usah|lupakan|berhenti",
);

/** May stand around a correction: "no, make it an hour instead". */
export const correcting = anyOf(
  "no|actually|wait|sorry|instead|rather|only|i meant|i mean|make it|make that|change it to|set it to|turn it",
  "to|at|for|bukan|eh|maaf|tunggu|maksud saya|maksudku|ganti|ubah|jadi|jadikan|menjadi|ke|selama|cukup|yang",
);

export const adding = anyOf("also|and|and also|then|and then|dan|lalu|sekalian|terus");
