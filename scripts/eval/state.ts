import type { VirtualPhone } from "../../device/virtual/phone.ts";

export interface State {
  dnd: boolean;
  wifi: boolean;
  bluetooth: boolean;
  airplane: boolean;
  location: boolean;
  darkTheme: boolean;
  autoRotate: boolean;
  /** In percent of the scale's top. */
  brightness: number;
  mediaVolume: number;
  alarmVolume: number;
  /** Each as "TITLE: BODY". */
  notes: string[];
  /** Each as "DIGITS: BODY". */
  sent: string[];
  /** Each as HH:MM. */
  alarms: string[];
  /** In seconds. */
  timers: number[];
  /** The package in front. A task may leave any there, unless it asks for one. */
  app: string;
}

export function stateOf(phone: VirtualPhone): State {
  const { connectivity, display, audio, clock } = phone;
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return {
    dnd: phone.dnd.mode !== "off",
    wifi: phone.wifi.enabled,
    bluetooth: phone.bluetooth.enabled,
    airplane: connectivity.airplane,
    location: connectivity.location,
    darkTheme: display.nightMode === "yes",
    autoRotate: phone.settings.get("system", "accelerometer_rotation") === "1",
    brightness: Math.round((100 * display.brightness) / phone.profile.maxBrightness),
    mediaVolume: audio.volumes.music,
    alarmVolume: audio.volumes.alarm,
    notes: phone.notes.notes.map(({ title, body }) => `${title}: ${body}`),
    sent: phone.messages.messages
      .filter(({ box }) => box === "sent")
      .map(({ address, body }) => `${address.replace(/\D/g, "")}: ${body}`),
    alarms: clock.alarms
      .filter(({ enabled }) => enabled)
      .map(({ hour, minute }) => `${twoDigits(hour)}:${twoDigits(minute)}`),
    timers: clock.timers.map(({ seconds }) => seconds),
    app: phone.ui.foreground,
  };
}
