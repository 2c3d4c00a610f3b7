import { defineMessages } from "../../core/contract/message.ts";
import { sh } from "../adb/command.ts";
import { run } from "../phones/refusal.ts";
import { dumpLines, findField, meaningOf } from "./shapes/output.ts";
import { switchTools } from "./shapes/switch.ts";

const words = defineMessages("radios", {
  wifi: { en: "Wi-Fi", id: "Wi-Fi" },
  bluetooth: { en: "Bluetooth", id: "Bluetooth" },
  cutsLink: {
    en: "This computer reaches the phone over the network. With Wi-Fi off it may lose the phone, and then cannot turn Wi-Fi back on, even after a set time.",
    id: "Komputer ini menjangkau ponsel lewat jaringan. Jika Wi-Fi dimatikan, sambungannya bisa putus dan Wi-Fi tidak dapat dinyalakan lagi dari sini, sekalipun waktunya sudah diatur.",
  },
});

const RADIO_SETTLE_MS = 8000;

export function parseWifi(output: string): boolean | undefined {
  const states = { enabled: true, disabled: false, enabling: undefined, disabling: undefined };
  return meaningOf(states, /^Wi-?Fi is (\w+)/im.exec(output)?.[1], "Wi-Fi is");
}

export function parseBluetooth(dump: string): boolean | undefined {
  const state = findField(dump, "state");
  // BLE_ON is off to the person: only scanning for location goes on.
  return state?.includes("TURNING") ? undefined : meaningOf({ ON: true, OFF: false, BLE_ON: false }, state, "state");
}

const wifi = switchTools({
  area: "wifi",
  target: words.wifi(),
  nouns: { en: "wifi|wlan", id: "[koneksi|jaringan] wifi" },
  settleMs: RADIO_SETTLE_MS,
  async read(phone) {
    // The dump is long and slow, so it serves only where there is nothing else.
    return parseWifi(
      await run(phone, phone.facts.apiLevel >= 30 ? sh`cmd wifi status` : dumpLines("wifi", "^Wi-Fi is ")),
    );
  },
  command: (enabled) => sh`svc wifi ${enabled ? "enable" : "disable"}`,
  warnings: (enabled, { route }) => (!enabled && route === "network" ? [words.cutsLink()] : []),
});

const bluetooth = switchTools({
  area: "bluetooth",
  target: words.bluetooth(),
  nouns: { en: "bluetooth|bt", id: "bluetooth|blutut" },
  assumes: [
    "On Android 12, the shell may run `svc bluetooth`.",
    "Up to Android 11, the switch is on the Bluetooth page of Settings, or under its Connection preferences.",
  ],
  settings: {
    needed: ({ apiLevel }) => apiLevel < 31,
    action: "BLUETOOTH_SETTINGS",
    via: [
      { text: "Connection preferences|Preferensi (koneksi|sambungan)", role: "button", regex: true },
      { text: "Bluetooth", role: "button", regex: true },
    ],
    switches: [{ text: "(Use |Gunakan )?Bluetooth", regex: true }, { id: "switch_bar" }],
  },
  settleMs: RADIO_SETTLE_MS,
  read: async (phone) => parseBluetooth(await run(phone, dumpLines("bluetooth_manager", "^ *state: "))),
  command(enabled, { apiLevel }) {
    const verb = enabled ? "enable" : "disable";
    return apiLevel >= 33 ? sh`cmd bluetooth_manager ${verb}` : sh`svc bluetooth ${verb}`;
  },
});

export const radioTools = [...wifi, ...bluetooth];
