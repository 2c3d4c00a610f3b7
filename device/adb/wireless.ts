import { randomBytes } from "node:crypto";
import { Fault, isFault } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";
import { type Endpoint, formatAddress, readEndpoint } from "./address.ts";
import { refusalText } from "./channel.ts";
import type { AdbServer } from "./server.ts";

const words = defineMessages("wireless", {
  wrongCode: {
    en: 'The phone at {address} did not accept that pairing code. Open "Pair device with pairing code" again, and use the new code and port.',
    id: 'Ponsel di {address} tidak menerima kode penyambungan itu. Buka lagi "Sambungkan perangkat dengan kode penyambungan", lalu pakai kode dan port yang baru.',
  },
  notPairing: {
    en: "No phone offers pairing at {address}. Keep the pairing dialog open, use the port that it shows, and be on the same Wi-Fi network.",
    id: "Tidak ada ponsel yang menawarkan penyambungan di {address}. Biarkan dialog penyambungan terbuka, pakai port yang tertera di sana, dan gunakan jaringan Wi-Fi yang sama.",
  },
  noDiscovery: {
    en: "adb's network discovery is not running ({detail}). Unset ADB_MDNS and run `adb kill-server`, or type the phone's address and code.",
    id: "Penemuan jaringan adb tidak berjalan ({detail}). Hapus ADB_MDNS dan jalankan `adb kill-server`, atau ketik alamat dan kode ponsel.",
  },
  noReply: { en: "it gave no reply", id: "tidak ada balasan" },
});

/** A phone that announces itself on the network. */
export interface Announcement {
  name: string;
  /** `connect` needs an earlier pairing; `plain` is the unencrypted port of `adb tcpip`. */
  kind: "pairing" | "connect" | "plain";
  address: string;
}

const KINDS: Record<string, Announcement["kind"]> = {
  "_adb-tls-pairing": "pairing",
  "_adb-tls-connect": "connect",
  _adb: "plain",
};

// adb itself waits ten seconds for a phone that stays silent.
const DIAL_TIMEOUT_MS = 20_000;

/** adb reports failure in words only, and "already connected" even for a dead entry: check the state afterwards. */
export function requestConnect(server: AdbServer, address: string, signal?: AbortSignal): Promise<string> {
  return server.query(`host:connect:${address}`, { timeoutMs: DIAL_TIMEOUT_MS, signals: [signal] });
}

export async function requestDisconnect(server: AdbServer, serial: string): Promise<void> {
  await server.query(`host:disconnect:${serial}`).catch((error) => {
    if (!isFault(error, "failed") || !refusalText(error.cause)?.startsWith("no such device")) throw error;
  });
}

/** Gives the name under which the phone announces itself from now on. */
export async function requestPairing(
  server: AdbServer,
  endpoint: Endpoint,
  code: string,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const limits = { timeoutMs: DIAL_TIMEOUT_MS, signals: [signal] };
  try {
    return (await server.call((client) => client.pair(endpoint.host, endpoint.port, code), limits)).guid;
  } catch (cause) {
    const refusal = (isFault(cause, "failed") && refusalText(cause.cause)) || "";
    const address = formatAddress(endpoint);
    if (refusal.includes("Wrong password")) throw new Fault("refused", words.wrongCode({ address }), { cause });
    if (refusal.includes("Unable to start pairing")) {
      throw new Fault("not_found", words.notPairing({ address }), { cause });
    }
    throw cause;
  }
}

export function parseAnnouncements(text: string): Announcement[] {
  const rows = text.matchAll(/^([^\t\n]+)\t([\w-]+)\._tcp\.?\t(\S+):(\d+)\r?$/gm);
  const found = Array.from(rows).flatMap(([, name = "", type = "", host = "", port]) => {
    // adb prints an IPv6 address without its brackets.
    const endpoint = readEndpoint(host, Number(port));
    const kind = Object.hasOwn(KINDS, type) ? KINDS[type] : undefined;
    return endpoint && kind ? [{ name, kind, address: formatAddress(endpoint) }] : [];
  });
  return [...new Map(found.map((each) => [JSON.stringify(each), each])).values()];
}

/** Throws an `unsupported` fault if this server cannot discover phones, which an empty list would hide. */
export async function checkDiscovery(server: AdbServer): Promise<void> {
  const reply = (await server.query("host:mdns:check")).trim();
  if (!reply.startsWith("mdns daemon version")) {
    throw new Fault("unsupported", words.noDiscovery({ detail: reply || words.noReply() }));
  }
}

export async function announcements(server: AdbServer): Promise<Announcement[]> {
  return parseAnnouncements(await server.query("host:mdns:services"));
}

/** A phone that scans `payload` offers pairing under `name`, with `password` as its code. */
export function makeQrOffer(): { name: string; password: string; payload: string } {
  const name = `antrean-${randomBytes(5).toString("hex")}`;
  const password = randomBytes(10).toString("hex");
  return { name, password, payload: `WIFI:T:ADB;S:${name};P:${password};;` };
}
