import { Fault } from "../../core/contract/fault.ts";
import { defineMessages, type Message } from "../../core/contract/message.ts";
import type { Command, RequestOptions, ShellResult } from "../adb/link.ts";
import type { Phone, PhoneFacts } from "./phone.ts";

const words = defineMessages("refusal", {
  refused: { en: "{remedy} The phone said: {detail}", id: "{remedy} Pesan dari ponsel: {detail}" },
  xiaomiSecurity: {
    en: 'In Developer options, turn on "USB debugging (Security settings)", a separate switch from USB debugging, and restart the phone.',
    id: 'Di Opsi pengembang, aktifkan "Debugging USB (Setelan keamanan)", sakelar yang terpisah dari Debugging USB, lalu mulai ulang ponsel.',
  },
  xiaomiInstall: {
    en: 'In Developer options, turn on "Install via USB", and accept the prompt on the phone. The phone may remember an earlier refusal.',
    id: 'Di Opsi pengembang, aktifkan "Instal via USB", lalu setujui permintaan di ponsel. Ponsel mungkin mengingat penolakan sebelumnya.',
  },
  install: {
    en: "Unlock the phone, allow installing over USB in Developer options, and accept the prompt. On a managed phone, its administrator has to allow it.",
    id: "Buka kunci ponsel, izinkan pemasangan lewat USB di Opsi pengembang, lalu setujui permintaannya. Pada ponsel terkelola, administratornya harus mengizinkannya.",
  },
  accountInstall: {
    en: "{remedy} The phone may ask for the password of the maker's account.",
    id: "{remedy} Ponsel mungkin meminta sandi akun produsennya.",
  },
  oppoMonitoring: {
    en: 'In Developer options, turn on "Disable permission monitoring". Its name differs between releases.',
    id: 'Di Opsi pengembang, aktifkan "Nonaktifkan pemantauan izin". Namanya berbeda-beda antarversi.',
  },
  otherUser: {
    en: "adb may not reach a Secure Folder or a work profile. Use the app in the phone's main profile.",
    id: "adb tidak boleh menjangkau Folder Aman atau profil kerja. Gunakan aplikasinya di profil utama ponsel.",
  },
  samsungBlocker: {
    en: "If Auto Blocker is on (Settings, Security and privacy), turn it off; a work policy can also forbid this.",
    id: "Jika Pemblokir Otomatis aktif (Pengaturan, Keamanan dan privasi), matikan; kebijakan kantor juga bisa melarang ini.",
  },
  general: {
    en: "Android does not let adb do this. Look in Developer options for an extra USB debugging security switch, turn it on, and restart the phone.",
    id: "Android tidak mengizinkan adb melakukan ini. Cari sakelar keamanan tambahan untuk debugging USB di Opsi pengembang, aktifkan, lalu mulai ulang ponsel.",
  },
  unsupported: {
    en: "This phone's Android has no such command: {detail}",
    id: "Android di ponsel ini tidak memiliki perintah tersebut: {detail}",
  },
  failed: {
    en: "The phone's command failed with exit code {exitCode}: {detail}",
    id: "Perintah di ponsel gagal dengan kode keluar {exitCode}: {detail}",
  },
});

const XIAOMI = /xiaomi|redmi|poco/;
const OPPO = /oppo|realme|oneplus/;
const ASKS_FOR_ACCOUNT = /oppo|realme|oneplus|vivo|iqoo|huawei|honor/;
const ANY = /(?:)/;

const REFUSED = /Security ?exception|Permission denial|INSTALL_FAILED_USER_RESTRICTED|clearing user data is forbidden/i;
// Android words these as security errors too, but no switch lifts them, so waiting would be for ever.
const FINAL = /not exported|has not requested permission|not a changeable permission/;
const UNSUPPORTED = /Unknown command|Can't find service|No shell command implementation/i;
// With exit code 0, stdout is the phone's data (a log, a message) unless it opens with the complaint itself.
const OPENING_COMPLAINT =
  /^\s*(Error: )?(Unknown command|Permission denial|(java\.lang\.)?Security ?exception|Failure \[INSTALL_)/i;

const REMEDIES: readonly (readonly [maker: RegExp, symptom: RegExp, remedy: () => Message])[] = [
  [XIAOMI, /INSTALL_FAILED_USER_RESTRICTED/, words.xiaomiInstall],
  [ASKS_FOR_ACCOUNT, /INSTALL_FAILED_USER_RESTRICTED/, () => words.accountInstall({ remedy: words.install() })],
  [ANY, /INSTALL_FAILED_USER_RESTRICTED/, words.install],
  [ANY, /permission to access user \d+/, words.otherUser],
  [XIAOMI, /INJECT_EVENTS|GRANT_RUNTIME_PERMISSIONS|WRITE_(SECURE_)?SETTINGS/, words.xiaomiSecurity],
  [OPPO, ANY, words.oppoMonitoring],
  [/samsung/, ANY, words.samsungBlocker],
];

const SCANNED_CHARACTERS = 8192;
const DETAIL_CHARACTERS = 300;

/**
 * The fault that a command's result amounts to, if Android refused it (`permission`, with that maker's remedy) or has
 * no such command (`unsupported`). Android reports many of these with exit code 0.
 */
export function refusalIn(result: ShellResult, facts: Pick<PhoneFacts, "manufacturer">): Fault | undefined {
  const stdout = result.stdout.slice(0, SCANNED_CHARACTERS);
  const complains = result.exitCode !== 0 || OPENING_COMPLAINT.test(stdout);
  const lines = `${result.stderr.slice(0, SCANNED_CHARACTERS)}\n${complains ? stdout : ""}`.split("\n");
  const refused = lines.find((line) => REFUSED.test(line));
  if (refused !== undefined) {
    const detail = brief(refused);
    if (FINAL.test(refused)) return new Fault("failed", words.failed({ exitCode: result.exitCode, detail }));
    return new Fault("permission", words.refused({ remedy: remedyFor(refused, facts.manufacturer), detail }));
  }
  const missing = lines.find(
    (line) => UNSUPPORTED.test(line) || (result.exitCode === 127 && line.includes("not found")),
  );
  return missing === undefined ? undefined : new Fault("unsupported", words.unsupported({ detail: brief(missing) }));
}

/** What a person can do about a refusal, given Android's words for it, on this maker's phones. */
export function remedyFor(refusal: string, manufacturer: string): Message {
  const known = REMEDIES.find(([maker, symptom]) => maker.test(manufacturer) && symptom.test(refusal));
  return (known?.[2] ?? words.general)();
}

/** Runs a command that is expected to succeed, and gives its stdout. A refusal or an exit code but 0 is a fault. */
export async function run(
  phone: Pick<Phone, "adb" | "facts">,
  command: Command,
  options?: RequestOptions,
): Promise<string> {
  return stdoutOf(await phone.adb.shell(command, options), phone.facts);
}

/** The same, for a command that has already ended. */
export function stdoutOf(result: ShellResult, facts: Pick<PhoneFacts, "manufacturer">): string {
  const refusal = refusalIn(result, facts);
  if (refusal) throw refusal;
  if (result.exitCode === 0) return result.stdout;
  const detail = brief(result.stderr.trim() || result.stdout);
  throw new Fault("failed", words.failed({ exitCode: result.exitCode, detail }));
}

/** One line, without a Java stack trace. */
export function brief(text: string): string {
  const [cause = ""] = text.slice(0, SCANNED_CHARACTERS).split("\n\tat ", 1);
  return cause.replace(/\s+/g, " ").trim().slice(0, DETAIL_CHARACTERS);
}
