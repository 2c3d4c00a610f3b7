import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines } from "../shell/table.ts";

/** The screen's power. It never times out by itself. */
export class Power {
  readonly #phone: VirtualPhone;
  #awake = true;

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
    phone.settings.seed("global", { stay_on_while_plugged_in: 0, low_power: 0 });
    phone.settings.seed("system", { screen_off_timeout: 30000 });
  }

  get awake(): boolean {
    return this.#awake;
  }

  set awake(awake: boolean) {
    if (awake === this.#awake) return;
    this.#awake = awake;
    this.#phone.record("power", { awake });
  }

  commands(): Commands {
    const { settings, battery, api } = this.#phone;
    const sources = new Map(Object.entries({ true: api >= 33 ? 15 : 7, false: 0, ac: 1, usb: 2, wireless: 4 }));
    return {
      "dumpsys power": () => this.#dump(),
      "svc power stayon": ([word = ""]) => {
        const mask = sources.get(word);
        if (mask === undefined) return { stderr: "usage: svc power stayon [true|false|usb|ac|wireless]\n" };
        if (mask) this.awake = true;
        settings.put("global", "stay_on_while_plugged_in", mask);
      },
      "cmd power set-mode": ([mode]) => {
        if (!battery.plugged) settings.put("global", "low_power", Number(mode === "1"));
      },
    };
  }

  #dump(): string {
    const { settings, battery, profile, api } = this.#phone;
    const stayOn = Number(settings.get("global", "stay_on_while_plugged_in"));
    return lines(
      "POWER MANAGER (dumpsys power)",
      "",
      "Power Manager State:",
      `  mWakefulness=${this.awake ? "Awake" : "Asleep"}`,
      "  mWakefulnessChanging=false",
      `  mIsPowered=${battery.plugged !== undefined}`,
      `  mBatteryLevel=${battery.level}`,
      `  mStayOn=${stayOn !== 0 && battery.plugged !== undefined}`,
      "",
      "Settings and Configuration:",
      `  mScreenOffTimeoutSetting=${settings.get("system", "screen_off_timeout")}`,
      "  mMaximumScreenOffTimeoutFromDeviceAdmin=9223372036854775807 (enforced=false)",
      `  mStayOnWhilePluggedInSetting=${stayOn}`,
      api < 30 && `  mScreenBrightnessSettingMaximum=${profile.maxBrightness}`,
      "",
      `Display Power: state=${this.awake ? "ON" : "OFF"}`,
    );
  }
}
