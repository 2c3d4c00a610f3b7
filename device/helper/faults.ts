import { Fault } from "../../core/contract/fault.ts";
import { defineMessages, type Message } from "../../core/contract/message.ts";
import { remedyFor } from "../phones/refusal.ts";
import type { Failure } from "./protocol.ts";

export const words = defineMessages("helper", {
  tooOld: {
    en: "The helper app needs Android 8 or later, and this phone has Android {release}.",
    id: "Aplikasi pembantu memerlukan Android 8 atau lebih baru, sedangkan ponsel ini memakai Android {release}.",
  },
  installRefused: {
    en: "The phone did not let the helper app be installed ({cause}). {remedy}",
    id: "Ponsel tidak mengizinkan pemasangan aplikasi pembantu ({cause}). {remedy}",
  },
  installUnanswered: {
    en: "Installing the helper app did not finish; the phone may be asking for a confirmation. {remedy}",
    id: "Pemasangan aplikasi pembantu tidak selesai; ponsel mungkin sedang meminta konfirmasi. {remedy}",
  },
  installFailed: {
    en: "The helper app could not be installed: {cause}",
    id: "Aplikasi pembantu tidak dapat dipasang: {cause}",
  },
  remedyPlayProtect: {
    en: "Play Protect stopped it. Unlock the phone, try again, and choose to install in its prompt.",
    id: "Play Protect menghentikannya. Buka kunci ponsel, coba lagi, lalu pilih untuk tetap memasang.",
  },
  remedyStorage: {
    en: "Free some storage on the phone.",
    id: "Kosongkan sebagian penyimpanan ponsel.",
  },
  removeFailed: {
    en: "The helper app could not be removed: {cause}",
    id: "Aplikasi pembantu tidak dapat dihapus: {cause}",
  },
  slotTaken: {
    en: "Another tool, such as Appium, Maestro or uiautomator, holds the phone's only automation slot. Close that tool, or restart the phone.",
    id: "Alat lain, seperti Appium, Maestro, atau uiautomator, sedang memakai satu-satunya slot otomatisasi ponsel. Tutup alat itu, atau mulai ulang ponsel.",
  },
  startFailed: {
    en: "The helper app did not start: {cause}",
    id: "Aplikasi pembantu tidak dapat dimulai: {cause}",
  },
  startUnanswered: {
    en: "The helper app did not answer within {limit:duration} of being started.",
    id: "Aplikasi pembantu tidak menjawab dalam {limit:duration} setelah dimulai.",
  },
  gone: {
    en: "The connection to the helper app ended before anything was sent.",
    id: "Sambungan ke aplikasi pembantu terputus sebelum ada yang dikirim.",
  },
  lost: {
    en: "The connection to the helper app ended before it answered.",
    id: "Sambungan ke aplikasi pembantu terputus sebelum ada jawaban.",
  },
  unanswered: {
    en: "The helper app did not answer within {limit:duration}.",
    id: "Aplikasi pembantu tidak menjawab dalam {limit:duration}.",
  },
  unreadable: {
    en: "The helper app's answer could not be read: {cause}",
    id: "Jawaban aplikasi pembantu tidak dapat dibaca: {cause}",
  },
  textTooLong: {
    en: "The text has {length} characters, and the phone takes at most {limit} at once.",
    id: "Teks berisi {length} karakter, sedangkan ponsel hanya menerima {limit} sekaligus.",
  },
  badRequest: {
    en: "The helper app cannot do that: {detail}",
    id: "Aplikasi pembantu tidak dapat melakukannya: {detail}",
  },
  injection: {
    en: "The phone does not let a computer touch its screen. {remedy}",
    id: "Ponsel tidak mengizinkan komputer menyentuh layarnya. {remedy}",
  },
  rejected: {
    en: "The field did not accept the text. It may be disabled, or not a text field.",
    id: "Kolom tidak menerima teks. Mungkin kolom itu nonaktif, atau bukan kolom teks.",
  },
  noScreen: {
    en: "Android reports no window to read. The screen may be off, or an app may still be starting.",
    id: "Android tidak melaporkan jendela yang dapat dibaca. Layar mungkin mati, atau aplikasi masih dimulai.",
  },
  noFrame: {
    en: "Android gave no picture of the screen. The screen may be off or protected.",
    id: "Android tidak memberikan gambar layar. Layar mungkin mati atau dilindungi.",
  },
  uncertain: {
    en: "The action was begun, but the phone did not confirm all of it: {detail}",
    id: "Tindakan sudah dimulai, tetapi ponsel tidak mengonfirmasi seluruhnya: {detail}",
  },
  internal: {
    en: "The helper app failed: {detail}",
    id: "Aplikasi pembantu gagal: {detail}",
  },
});

export function faultOf({ code, detail }: Failure, manufacturer: string): Fault {
  switch (code) {
    case "bad_request":
      return new Fault("usage", words.badRequest({ detail }));
    case "injection":
      return new Fault("permission", words.injection({ remedy: remedyFor("INJECT_EVENTS", manufacturer) }));
    case "rejected":
      return new Fault("refused", words.rejected());
    case "no_screen":
      return new Fault("failed", words.noScreen());
    case "no_frame":
      return new Fault("failed", words.noFrame());
    case "uncertain":
      return new Fault("lost", words.uncertain({ detail }));
    case "internal":
      return new Fault("failed", words.internal({ detail }));
  }
}

/** What a person can do about an installation that this maker's phones hold back. */
export function installRemedy(manufacturer: string): Message {
  return remedyFor("INSTALL_FAILED_USER_RESTRICTED", manufacturer);
}

/** The fault for what `pm install` printed in place of `Success`. */
export function installFault(output: string, manufacturer: string): Fault {
  const cause = /INSTALL_\w+/.exec(output)?.[0] ?? output;
  const refused = (remedy: Message): Fault => new Fault("permission", words.installRefused({ cause, remedy }));
  if (/VERIFICATION/.test(cause)) return refused(words.remedyPlayProtect());
  if (/INSUFFICIENT_STORAGE/.test(cause)) return refused(words.remedyStorage());
  if (/RESTRICTED|ABORTED|CANCEL|SecurityException/.test(cause)) return refused(installRemedy(manufacturer));
  return new Fault("failed", words.installFailed({ cause: output }));
}
