import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines, type Reply } from "../shell/table.ts";

/** A Wi-Fi network that is on the air. With no password it is open. */
interface AccessPoint {
  ssid: string;
  password?: string;
  rssi: number;
  frequency: number;
}

/** The Wi-Fi networks around the phone, and the ones that it has saved. */
export class Networks {
  readonly #phone: VirtualPhone;
  readonly nearby: AccessPoint[] = [
    { ssid: "AndroidWifi", rssi: -50, frequency: 5180 },
    { ssid: "Office 5G", password: "correct horse", rssi: -58, frequency: 5745 },
    { ssid: "Cafe Guest", rssi: -74, frequency: 2437 },
  ];
  readonly saved = new Map<string, { id: number; password?: string | undefined }>([["AndroidWifi", { id: 0 }]]);
  #nextId = 1;

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  save(ssid: string, password?: string): void {
    this.saved.set(ssid, { id: this.saved.get(ssid)?.id ?? this.#nextId++, password });
    this.#phone.record("wifi-saved", { ssid });
  }

  /** Saves the network, and connects if it is there and takes that password. */
  join(ssid: string, password: string | undefined): void {
    const { wifi, delays } = this.#phone;
    this.save(ssid, password);
    this.#phone.after(delays.radioMs, () => {
      if (!wifi.enabled || !this.nearby.some((point) => point.ssid === ssid && point.password === password)) return;
      wifi.ssid = ssid;
      this.#phone.record("wifi-joined", { ssid });
    });
  }

  commands(): Commands {
    const { api } = this.#phone;
    return {
      "cmd wifi start-scan": api >= 30 && (() => {}),
      "cmd wifi list-scan-results": api >= 30 && (() => this.#scanResults()),
      "cmd wifi list-networks": api >= 30 && (() => this.#savedNetworks()),
      "cmd wifi forget-network": api >= 30 && (([id]) => this.#forget(Number(id))),
      // Android 13 and 14 keep it for root.
      "cmd wifi connect-network": api >= 30 && api !== 33 && api !== 34 && ((args) => this.#connect(args)),
    };
  }

  #connect([ssid = "", type = "", password]: string[]): Reply {
    const invalid = (why: string): Reply => ({
      stdout: `Invalid args for connect-network: java.lang.IllegalArgumentException: ${why}\n`,
      exitCode: 255,
    });
    if (!["open", "owe", "wpa2", "wpa3"].includes(type)) return invalid(`Unknown network type ${type}`);
    const secured = type.startsWith("wpa");
    if (secured && password === undefined) return invalid(`Argument expected after "${type}"`);
    if (secured && !(Number(password?.length) >= 8 && Number(password?.length) <= 63)) return "Connection failed\n";
    this.join(ssid, secured ? password : undefined);
    return "Connection initiated \n";
  }

  #forget(id: number): Reply {
    const [ssid] = [...this.saved].find(([, network]) => network.id === id) ?? [];
    if (ssid === undefined) return "Forget failed\n";
    this.saved.delete(ssid);
    if (this.#phone.wifi.ssid === ssid) this.#phone.wifi.ssid = undefined;
    this.#phone.record("wifi-forgotten", { ssid });
    return "Forget successful\n";
  }

  #scanResults(): string {
    if (!this.#phone.wifi.enabled || this.nearby.length === 0) return "No scan results\n";
    const rows = this.nearby.map(({ ssid, password, rssi, frequency }, at) => {
      const bssid = `00:13:10:85:fe:${((at + 1) % 256).toString(16).padStart(2, "0")}`;
      const signal = this.#phone.api >= 33 ? `${rssi}(0:${rssi - 2}/1:${rssi - 5})` : `${rssi}       `;
      const flags = password === undefined ? "[ESS]" : "[WPA2-PSK-CCMP][RSN-PSK-CCMP][ESS]";
      const name = ssid.slice(0, 32).padEnd(32);
      return `  ${bssid}  ${String(frequency).padStart(9)}  ${signal.padStart(18)}     0.204    ${name}  ${flags}`;
    });
    return lines(
      "    BSSID              Frequency      RSSI           Age(sec)     SSID                                 Flags",
      ...rows,
    );
  }

  #savedNetworks(): string {
    if (this.saved.size === 0) return "No networks\n";
    const rows = [...this.saved].flatMap(([ssid, { id, password }]) => {
      // From Android 12, a network has a second row for the security that it may be upgraded to.
      const types = password === undefined ? ["open", "owe^"] : ["wpa2-psk", "wpa3-sae^"];
      const shown = this.#phone.api >= 31 ? types : [password === undefined ? "open" : "wpa2"];
      return shown.map((type) => `${String(id).padEnd(12)} ${ssid.padEnd(32)} ${type.padEnd(4)}`);
    });
    return lines("Network Id      SSID                         Security type", ...rows);
  }
}
