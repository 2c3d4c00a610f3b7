import { sleep } from "../../core/contract/clock.ts";
import { Fault, isFault } from "../../core/contract/fault.ts";
import { defineMessages, type Message } from "../../core/contract/message.ts";
import { formatAddress, parseEndpoint, readEndpoint } from "../adb/address.ts";
import { sh } from "../adb/command.ts";
import type { AdbServer } from "../adb/server.ts";
import {
  type Announcement,
  announcements,
  checkDiscovery,
  makeQrOffer,
  requestConnect,
  requestDisconnect,
  requestPairing,
} from "../adb/wireless.ts";
import type { PhoneDirectory, PhoneListing } from "./directory.ts";
import { nameOf, Reconnector } from "./reconnector.ts";
import { run } from "./refusal.ts";
import type { Route } from "./route.ts";

const words = defineMessages("connections", {
  failed: {
    en: "Could not connect to {address} (adb said: {detail}). Check that the phone is on this network and shows that address under Wireless debugging; a phone new to this computer needs `antrean pair` first.",
    id: "Tidak dapat tersambung ke {address} (pesan adb: {detail}). Pastikan ponsel berada di jaringan ini dan menampilkan alamat itu di Debugging nirkabel; ponsel yang baru bagi komputer ini perlu `antrean pair` dahulu.",
  },
  silent: {
    en: "Something listens at {address}, but it does not answer as a phone. Use the address under Wireless debugging, not the one in the pairing dialog.",
    id: "Ada yang mendengarkan di {address}, tetapi tidak menjawab sebagai ponsel. Pakai alamat di Debugging nirkabel, bukan yang ada di dialog penyambungan.",
  },
  notNetwork: {
    en: 'No network connection goes by "{name}". `antrean devices` lists them; a USB phone is disconnected by its cable.',
    id: 'Tidak ada sambungan jaringan bernama "{name}". Lihat daftarnya dengan `antrean devices`; ponsel USB diputus dengan mencabut kabelnya.',
  },
  badCode: {
    en: "A pairing code is the six digits that the phone shows.",
    id: "Kode penyambungan adalah enam angka yang ditampilkan ponsel.",
  },
  paired: { en: "Paired with {address} and connected.", id: "Berhasil dipasangkan dan tersambung dengan {address}." },
  pairedOnly: {
    en: "Paired with {address}. Now run `antrean connect` with the address under Wireless debugging, whose port is another.",
    id: "Berhasil dipasangkan dengan {address}. Sekarang jalankan `antrean connect` dengan alamat di Debugging nirkabel, yang portnya berbeda.",
  },
  notScanned: {
    en: "No phone was seen to scan the code within {limit:duration}. Both must be on one Wi-Fi network that passes mDNS; else pair by code.",
    id: "Tidak ada ponsel yang terlihat memindai kode dalam {limit:duration}. Keduanya harus berada di satu jaringan Wi-Fi yang meneruskan mDNS; jika tidak, sambungkan dengan kode.",
  },
  noWifi: {
    en: "The phone has no Wi-Fi address. Join it to this computer's network first.",
    id: "Ponsel tidak memiliki alamat Wi-Fi. Sambungkan dahulu ke jaringan yang sama dengan komputer ini.",
  },
  noTcp: {
    en: "The phone would not listen on the network: {detail}",
    id: "Ponsel menolak mendengarkan di jaringan: {detail}",
  },
  otherPhone: {
    en: "Another phone answers at {address}, so this phone is not on this computer's network.",
    id: "Ponsel lain menjawab di {address}, jadi ponsel ini tidak berada di jaringan komputer ini.",
  },
});

export interface ConnectionOptions {
  /** The name of the adb server to use. By default, the directory's first. */
  server?: string;
  signal?: AbortSignal;
}

export interface Paired {
  /** Missing where the network does not pass on the phone's announcement. */
  phone: PhoneListing | undefined;
  summary: Message;
}

const ADBD_PORT = 5555;
const SETTLE_MS = 5000;
const ADBD_RESTART_MS = 15_000;
const SCAN_LIMIT_MS = 120_000;
// adb can only be asked what it has discovered, so a pairing in progress asks this often.
const ASK_EVERY_MS = 500;

/** Joins phones over the network, and keeps those that it joined connected until they are disconnected here. */
export class Connections {
  readonly #directory: PhoneDirectory;
  readonly #reconnector: Reconnector;

  constructor(directory: PhoneDirectory) {
    this.#directory = directory;
    this.#reconnector = new Reconnector(directory);
  }

  /** The phone comes back `online`, or `unauthorized` with the remedy as its `problem`. */
  async connect(target: string, { server: name, signal }: ConnectionOptions = {}): Promise<PhoneListing> {
    const address = formatAddress(parseEndpoint(target, ADBD_PORT));
    const server = await this.#directory.server(name);
    const route = await this.#join(server, address, signal);
    this.#reconnector.keep({ server: server.name, address });
    return this.#listing(route);
  }

  /** Ends the route with that address, or every network route of the phone with that id. Gives their serials. */
  async disconnect(name: string): Promise<string[]> {
    const directory = this.#directory;
    await directory.ready();
    const endpoint = readEndpoint(name.trim(), ADBD_PORT);
    const names = [name, endpoint && formatAddress(endpoint)];
    const isNamed = (serial: string, route: string): boolean =>
      [serial, route, directory.memory.lastAt(route)?.id].some((each) => each && names.includes(each));
    const saved = directory.memory.addresses.filter((each) => isNamed(each.address, nameOf(each)));
    await this.#reconnector.drop(saved);
    const listed = (): Route[] =>
      directory.routes.filter((route) => route.kind === "network" && isNamed(route.serial, route.name));
    const routes = listed();
    if (saved.length + routes.length === 0) throw new Fault("not_found", words.notNetwork({ name }));
    const ended = [...saved, ...routes.map(({ server, serial }) => ({ server: server.name, address: serial }))];
    const distinct = [...new Map(ended.map((each) => [nameOf(each), each])).values()];
    for (const { server: serverName, address } of distinct) {
      // A server that is down holds no connection.
      const server = await directory.server(serverName).catch(() => undefined);
      if (server) await requestDisconnect(server, address);
    }
    await directory.until(() => listed().length === 0, { timeoutMs: SETTLE_MS });
    return distinct.map(({ address }) => address);
  }

  async discover({ server: name }: ConnectionOptions = {}): Promise<Announcement[]> {
    const server = await this.#directory.server(name);
    await checkDiscovery(server);
    return announcements(server);
  }

  /** Android 11's "Pair device with pairing code", and then a connection. */
  async pair(address: string, code: string, { server, signal }: ConnectionOptions = {}): Promise<Paired> {
    const digits = code.replace(/[\s-]/g, "");
    parseEndpoint(address);
    if (!/^\d{6}$/.test(digits)) throw new Fault("usage", words.badCode());
    return this.#pair(await this.#directory.server(server), address, digits, signal);
  }

  /** Show `payload` as a QR code, for "Pair device with QR code". `paired` settles once a phone has scanned it. */
  async pairByQr(options: ConnectionOptions = {}): Promise<{ payload: string; paired: Promise<Paired> }> {
    const server = await this.#directory.server(options.server);
    await checkDiscovery(server);
    const { name, password, payload } = makeQrOffer();
    const scanned = async (): Promise<Announcement | undefined> =>
      (await announcements(server)).find((each) => each.kind === "pairing" && each.name === name);
    const paired = this.#keepAsking(scanned, SCAN_LIMIT_MS, options.signal).then((offer) => {
      if (!offer) throw new Fault("not_found", words.notScanned({ limit: SCAN_LIMIT_MS }));
      return this.#pair(server, offer.address, password, options.signal);
    });
    // Whoever cancels need not wait for it.
    paired.catch(() => {});
    return { payload, paired };
  }

  /** Makes a USB phone listen on its Wi-Fi address until it restarts, and connects there. Its adbd restarts. */
  async switchToWifi(id: string, { signal }: Pick<ConnectionOptions, "signal"> = {}): Promise<PhoneListing> {
    const directory = this.#directory;
    const { server, reached } = directory.route(id);
    const wireless = directory.routes.find((each) => each.kind === "network" && each.reached?.phone === reached?.phone);
    if (wireless) return this.#listing(wireless);
    const routingTable = await run(directory.open(id, signal), sh`ip route`);
    // Mobile data has a row too, often the first.
    const host = /\bdev (?:wlan|eth)\d+ .*\bsrc ([\d.]+)/.exec(routingTable)?.[1];
    if (!host) throw new Fault("refused", words.noWifi());
    const address = formatAddress({ host, port: ADBD_PORT });
    const reply = await directory
      .route(id)
      .link()
      .ask(`tcpip:${ADBD_PORT}`)
      // adbd may restart before its reply is out.
      .catch((error) => (isFault(error, "lost") ? "" : Promise.reject(error)));
    if (reply && !reply.startsWith("restarting")) throw new Fault("failed", words.noTcp({ detail: reply.trim() }));
    const join = (): Promise<Route> => this.#join(server, address, signal);
    const route =
      (await this.#keepAsking(() => join().catch(() => undefined), ADBD_RESTART_MS, signal)) ?? (await join());
    if (route.reached && route.reached.phone !== reached?.phone) {
      await requestDisconnect(server, address);
      throw new Fault("failed", words.otherPhone({ address }));
    }
    this.#reconnector.keep({ server: server.name, address });
    return this.#listing(route);
  }

  close(): void {
    this.#reconnector.close();
  }

  async #join(server: AdbServer, address: string, signal?: AbortSignal): Promise<Route> {
    const listed = (): Route | undefined => this.#routeAt(server, (serial) => serial === address);
    if (listed()?.adbState === "offline") await requestDisconnect(server, address);
    const reply = (await requestConnect(server, address, signal)).trim();
    if (!/^(already connected|connected|failed to authenticate)/.test(reply)) {
      // adb keeps an entry for whatever accepted the connection, and would go on dialling it.
      await requestDisconnect(server, address);
      throw new Fault("failed", words.failed({ address, detail: reply }));
    }
    await this.#directory.until(() => hasAnswered(listed()), { timeoutMs: SETTLE_MS, signal });
    const route = listed();
    if (route && route.adbState !== "offline" && route.problem?.code !== "unsupported") return route;
    await requestDisconnect(server, address);
    throw route?.unidentified ?? new Fault("failed", words.silent({ address }));
  }

  async #pair(server: AdbServer, address: string, code: string, signal?: AbortSignal): Promise<Paired> {
    const guid = await requestPairing(server, parseEndpoint(address), code, signal);
    const canDiscover = await checkDiscovery(server).then(
      () => true,
      () => false,
    );
    const phone = guid && canDiscover ? await this.#findPaired(server, guid, signal) : undefined;
    return { phone, summary: phone ? words.paired({ address }) : words.pairedOnly({ address }) };
  }

  /** adb normally joins a paired phone by itself, now and whenever it announces itself again. */
  async #findPaired(server: AdbServer, guid: string, signal?: AbortSignal): Promise<PhoneListing | undefined> {
    const joined = (): Route | undefined => this.#routeAt(server, (serial) => serial.startsWith(guid));
    await this.#directory.until(() => hasAnswered(joined()), { timeoutMs: SETTLE_MS, signal });
    const route = joined();
    if (route?.reached) return this.#listing(route);
    const offer = (await announcements(server)).find(({ kind, name }) => kind === "connect" && name.startsWith(guid));
    return offer && this.connect(offer.address, { server: server.name, signal });
  }

  async #keepAsking<Answer>(
    ask: () => Promise<Answer | undefined>,
    limitMs: number,
    signal?: AbortSignal,
  ): Promise<Answer | undefined> {
    const { clock } = this.#directory;
    for (const end = clock.now() + limitMs; clock.now() < end; await sleep(clock, ASK_EVERY_MS, signal)) {
      const answer = await ask();
      if (answer) return answer;
    }
    return undefined;
  }

  #routeAt(server: AdbServer, matches: (serial: string) => boolean): Route | undefined {
    return this.#directory.routes.find((route) => route.server === server && matches(route.serial));
  }

  #listing({ server, serial }: Route): PhoneListing {
    const isIt = (route: PhoneListing["routes"][number]): boolean =>
      route.server === server.name && route.serial === serial;
    const phone = this.#directory.list().find(({ routes }) => routes.some(isIt));
    if (!phone) throw new Fault("failed", words.silent({ address: serial }));
    return phone;
  }
}

function hasAnswered(route: Route | undefined): boolean {
  return route !== undefined && (route.state !== "offline" || route.unidentified?.code === "unsupported");
}
