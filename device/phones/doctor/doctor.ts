import { isFault, reasonOf } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import type { Catalogue } from "../../../core/contract/tool.ts";
import type { PhoneDirectory, PhoneListing } from "../directory.ts";
import { checkServer } from "./computer.ts";
import type { Finding, Verdict } from "./finding.ts";
import { type Probe, phoneProbes, toolProbes } from "./probes.ts";
import { writeReport } from "./report.ts";

const words = defineMessages("doctor", {
  noPhone: { en: "adb lists no phone.", id: "adb tidak menemukan ponsel." },
  noPhoneRemedy: {
    en: "Tap Build number seven times in Settings, turn on USB debugging in Developer options, and use a cable that carries data. On a Samsung, turn Auto Blocker off; on Windows, install the maker's USB driver. For Wi-Fi, run `antrean pair`.",
    id: "Ketuk Nomor versi tujuh kali di Setelan, aktifkan Debugging USB di Opsi pengembang, dan pakai kabel yang mendukung data. Di Samsung, matikan Pemblokir Otomatis; di Windows, pasang driver USB dari produsennya. Untuk Wi-Fi, jalankan `antrean pair`.",
  },
  several: {
    en: "Several phones are connected, so none was tried further.",
    id: "Ada beberapa ponsel yang tersambung, jadi tidak ada yang diperiksa lebih lanjut.",
  },
  choose: { en: "Choose {ids:or} with --device.", id: "Pilih {ids:or} dengan --device." },
  connected: { en: "Connected by {routes}.", id: "Tersambung lewat {routes}." },
  usb: { en: "USB ({serial})", id: "USB ({serial})" },
  network: { en: "the network ({serial})", id: "jaringan ({serial})" },
  unreachable: { en: "The phone cannot be reached.", id: "Ponsel tidak dapat dijangkau." },
  refuses: { en: "The phone refuses this.", id: "Ponsel menolak hal ini." },
});

export interface DoctorOptions {
  /** An id or an adb serial. Without it, the only phone is tried. */
  device?: string;
  /** The name of the one adb server to look at. By default, all. */
  server?: string;
  /** Its harmless reads are tried too. */
  catalogue?: Catalogue;
  signal?: AbortSignal;
}

/** Walks from adb to the helper app. All that it leaves behind is that app, which it installs if it is missing. */
export async function diagnose(
  directory: PhoneDirectory,
  options: DoctorOptions = {},
): Promise<{ findings: Finding[]; report: string }> {
  await directory.ready();
  const servers = directory.servers().filter(({ name }) => name === (options.server ?? name));
  const ofServers = await Promise.all(servers.map(({ name, address }) => checkServer(directory, name, address)));
  const findings = ofServers.flat();
  // Without a server nothing is known of phones, and "no phone" would mislead.
  if (options.device || servers.some(({ problem }) => !problem))
    findings.push(...(await checkPhones(directory, options)));
  return { findings, report: writeReport(findings, directory) };
}

async function checkPhones(directory: PhoneDirectory, options: DoctorOptions): Promise<Finding[]> {
  const { device, server } = options;
  if (device) return checkPhone(directory, await directory.resolve(device), options);
  const phones = directory
    .list()
    .filter(({ routes }) => routes.some((route) => route.server === (server ?? route.server)));
  const [only, another] = phones;
  const general = { check: "phones", device: null };
  if (!only) return [{ ...general, status: "failed", detail: words.noPhone(), remedy: words.noPhoneRemedy() }];
  if (!another) return checkPhone(directory, only.id, options);
  const ids = phones.map(({ id }) => id);
  return [
    ...ids.map((id) => checkConnection(directory, id)),
    { ...general, status: "warning", detail: words.several(), remedy: words.choose({ ids }) },
  ];
}

function checkConnection(directory: PhoneDirectory, id: string): Finding {
  const finding = { check: "connection", device: id };
  try {
    directory.route(id);
  } catch (error) {
    return { ...finding, status: "failed", detail: words.unreachable(), remedy: reasonOf(error) };
  }
  const all: PhoneListing["routes"] = directory.list().find((phone) => phone.id === id)?.routes ?? [];
  const routes = all.filter(({ state }) => state === "online").map(({ kind, serial }) => words[kind]({ serial }));
  return { ...finding, status: "ok", detail: words.connected({ routes }) };
}

async function checkPhone(directory: PhoneDirectory, id: string, options: DoctorOptions): Promise<Finding[]> {
  const { catalogue = new Map(), signal = new AbortController().signal } = options;
  const findings: Finding[] = [];
  // Opened without the signal, so that a probe that has begun also cleans up.
  const phone = directory.open(id);
  for (const probe of [...phoneProbes, ...toolProbes(catalogue)]) {
    signal.throwIfAborted();
    if (directory.status(id).state !== "online") break;
    const verdict = await probe.try(phone, { clock: directory.clock, signal }).catch((error) => failure(probe, error));
    findings.push({ check: probe.check, device: id, ...verdict, quotesPhone: probe.quotesPhone });
  }
  return [checkConnection(directory, id), ...findings];
}

function failure({ optional }: Probe, error: unknown): Verdict {
  const status = optional ? "warning" : "failed";
  if (isFault(error, "permission")) return { status, detail: words.refuses(), remedy: error.reason };
  return { status, detail: reasonOf(error) };
}
