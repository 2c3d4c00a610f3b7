import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines } from "../shell/table.ts";

interface Pairing {
  name: string;
  code: string;
  address: string;
}

let phonesMade = 0;

/** How the virtual adb server finds the phone with no cable. Nothing listens at these addresses. */
export class WirelessDebugging {
  readonly #phone: VirtualPhone;
  /** A loopback address, so that a real adb that is told of it dials no other machine. */
  readonly ip: string;
  readonly guid: string;
  /** Set by `adb tcpip`. */
  tcpPort: number | undefined;
  /** Android 11's "Wireless debugging" switch. */
  enabled = false;
  pairing: Pairing | undefined;

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
    this.ip = `127.0.${1 + (Math.floor(phonesMade / 250) % 250)}.${2 + (phonesMade++ % 250)}`;
    this.guid = `adb-${phone.serial}-vWgJpq`;
  }

  get tcpAddress(): string | undefined {
    return this.tcpPort ? `${this.ip}:${this.tcpPort}` : undefined;
  }

  get tlsAddress(): string | undefined {
    return this.enabled ? `${this.ip}:39515` : undefined;
  }

  /** Opens "Pair device with pairing code". */
  startPairing(code = "482913", name = this.guid): Pairing {
    this.enabled = true;
    this.pairing = { name, code, address: `${this.ip}:37123` };
    return this.pairing;
  }

  /** Scans `WIFI:T:ADB;S:NAME;P:PASSWORD;;`, and so offers pairing under that name. */
  scanQr(text: string): Pairing {
    const [, name, password] = /^WIFI:T:ADB;S:([^;]+);P:([^;]+);;$/.exec(text) ?? [];
    if (!name) throw new Error(`Not a pairing QR code: ${text}`);
    return this.startPairing(password, name);
  }

  commands(): Commands {
    const network = this.ip.replace(/\d+$/, "");
    return {
      ip: (args) => {
        if (!this.#phone.wifi.enabled || !this.#phone.wifi.ssid) return;
        if (args.includes("route")) return `${network}0/24 dev wlan0 proto kernel scope link src ${this.ip} \n`;
        const inet = `    inet ${this.ip}/24 brd ${network}255 scope global wlan0`;
        if (args.includes("-o")) return `30: wlan0${inet}\\       valid_lft forever preferred_lft forever\n`;
        return lines(
          "30: wlan0: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1500 qdisc mq state UP group default qlen 3000",
          inet,
          "       valid_lft forever preferred_lft forever",
        );
      },
    };
  }
}
