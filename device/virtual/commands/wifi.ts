import type { VirtualPhone } from "../phone.ts";
import { type Commands, exception, lines } from "../shell/table.ts";
import { Radio } from "./radio.ts";

export class Wifi extends Radio {
  /** The network that it joins while it is on. */
  ssid: string | undefined = "AndroidWifi";

  constructor(phone: VirtualPhone) {
    super(phone, "wifi", "wifi_on", true);
  }

  commands(): Commands {
    const { api } = this.phone;
    return {
      "svc wifi enable": () => this.request(true),
      "svc wifi disable": () => this.request(false),
      "dumpsys wifi": () => this.#dump(),
      "cmd wifi": ([verb = ""]) =>
        exception(api, verb, `java.lang.SecurityException: Uid 2000 does not have access to ${verb} wifi command`),
      "cmd wifi status": api >= 30 && (() => this.#status()),
      "cmd wifi set-wifi-enabled":
        api >= 30 &&
        (([word]) => {
          if (word === "enabled" || word === "disabled") return this.request(word === "enabled");
          const stdout = `Invalid args for set-wifi-enabled: java.lang.IllegalArgumentException: Expected 'enabled' or 'disabled' as next arg but got '${word}'\n`;
          return { stdout, exitCode: 255 };
        }),
    };
  }

  #info(): string {
    if (!this.enabled || !this.ssid) return "SSID: <unknown ssid>, BSSID: <none>, Supplicant state: DISCONNECTED";
    const ssid = this.phone.api >= 30 ? `"${this.ssid}"` : this.ssid;
    return `SSID: ${ssid}, BSSID: 00:13:10:85:fe:01, MAC: 02:15:b2:00:00:00, Supplicant state: COMPLETED, RSSI: -50, Link speed: 433Mbps, Frequency: 5180MHz, Net ID: 0`;
  }

  #dump(): string {
    const settled = this.enabled ? "enabled" : "disabled";
    const state = this.pending === undefined ? settled : this.pending ? "enabling" : "disabling";
    return lines(
      `Wi-Fi is ${state}`,
      "Verbose logging is off",
      "Stay-awake conditions: 0",
      `mWifiInfo ${this.#info()}`,
    );
  }

  #status(): string {
    return lines(
      `Wifi is ${this.enabled ? "enabled" : "disabled"}`,
      "Wifi scanning is only available when wifi is enabled",
      this.enabled && this.phone.api >= 31 && "==== Primary ClientModeManager instance ====",
      this.enabled &&
        (this.ssid ? `Wifi is connected to "${this.ssid}"\nWifiInfo: ${this.#info()}` : "Wifi is not connected"),
    );
  }
}
