import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines, type Reply } from "../shell/table.ts";
import { Radio } from "./radio.ts";

export class Bluetooth extends Radio {
  constructor(phone: VirtualPhone) {
    super(phone, "bluetooth", "bluetooth_on", false);
  }

  commands(): Commands {
    const { api } = this.phone;
    // Up to Android 11 the shell lacks BLUETOOTH_ADMIN, and svc dies of the exception.
    const svc = (on: boolean): Reply => (api >= 31 ? this.request(on) : { stderr: "Killed \n", exitCode: 137 });
    const cmd = (verb: string): Reply => {
      this.request(verb === "enable");
      return lines(`BluetoothShellCommand: Exec${api > 33 ? " " : ""}${verb}`, `${verb}: Success`);
    };
    return {
      "svc bluetooth enable": () => svc(true),
      "svc bluetooth disable": () => svc(false),
      "cmd bluetooth_manager enable": api >= 33 && (() => cmd("enable")),
      "cmd bluetooth_manager disable": api >= 33 && (() => cmd("disable")),
      "dumpsys bluetooth_manager": () => this.#dump(),
    };
  }

  #dump(): string {
    const state = `${this.pending === undefined ? "" : "TURNING_"}${(this.pending ?? this.enabled) ? "ON" : "OFF"}`;
    return lines(
      "Bluetooth Status",
      `  enabled: ${state === "ON"}`,
      `  state: ${state}`,
      "  address: 02:00:00:00:00:00",
      `  name: ${this.phone.profile.model}`,
    );
  }
}
