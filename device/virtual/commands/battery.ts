import { type Commands, lines } from "../shell/table.ts";

export class Battery {
  level = 85;
  plugged: "ac" | "usb" | "wireless" | undefined = "usb";
  /** In tenths of a degree Celsius. */
  temperature = 262;

  commands(): Commands {
    return {
      "dumpsys battery": () =>
        lines(
          "Current Battery Service state:",
          `  AC powered: ${this.plugged === "ac"}`,
          `  USB powered: ${this.plugged === "usb"}`,
          `  Wireless powered: ${this.plugged === "wireless"}`,
          `  Max charging current: ${this.plugged ? 900000 : 0}`,
          `  Max charging voltage: ${this.plugged ? 5000000 : 0}`,
          `  Charge counter: ${this.level * 40000}`,
          `  status: ${this.plugged ? (this.level === 100 ? 5 : 2) : 3}`,
          "  health: 2",
          "  present: true",
          `  level: ${this.level}`,
          "  scale: 100",
          `  voltage: ${3400 + 10 * this.level}`,
          `  temperature: ${this.temperature}`,
          "  technology: Li-ion",
        ),
    };
  }
}
