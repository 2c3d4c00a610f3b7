import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines } from "../shell/table.ts";

export class Power {
  readonly #phone: VirtualPhone;
  /** Who keeps the screen from timing out. */
  readonly wakeLocks = new Set<string>();
  #awake = true;
  #timesOut = false;
  #timer: NodeJS.Timeout | undefined;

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
    if (!awake) this.#phone.lock.showing = true;
    this.userActivity();
    this.#phone.record("power", { awake });
  }

  /** From now on the screen goes off when `screen_off_timeout` passes with no input. Until then it stays on. */
  enableTimeout(ms: number): void {
    this.#phone.settings.put("system", "screen_off_timeout", ms);
    this.#timesOut = true;
    this.userActivity();
  }

  userActivity(): void {
    clearTimeout(this.#timer);
    if (!this.#timesOut || !this.awake) return;
    const expire = (): void => {
      if (this.wakeLocks.size > 0 || this.#staysOn()) this.userActivity();
      else this.awake = false;
    };
    this.#timer = setTimeout(expire, Number(this.#phone.settings.get("system", "screen_off_timeout"))).unref();
  }

  #staysOn(): boolean {
    const { settings, battery } = this.#phone;
    const source = battery.plugged ? { ac: 1, usb: 2, wireless: 4 }[battery.plugged] : 0;
    return (Number(settings.get("global", "stay_on_while_plugged_in")) & source) !== 0;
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
        if (!battery.plugged || mode !== "1") settings.put("global", "low_power", Number(mode === "1"));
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
      `  mStayOn=${this.#staysOn()}`,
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
