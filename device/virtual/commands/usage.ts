import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines } from "../shell/table.ts";

const DAY_MS = 86_400_000;
const DAYS_IN = { daily: 1, weekly: 5, monthly: 20, yearly: 200 };

/** As `DateUtils.formatElapsedTime`: MM:SS, or H:MM:SS from an hour on. */
function elapsed(seconds: number): string {
  const clock = new Date(seconds * 1000).toISOString().slice(14, 19);
  return seconds >= 3600 ? `${Math.floor(seconds / 3600)}:${clock}` : clock;
}

const stamp = (ms: number): string => new Date(ms).toISOString().slice(0, 19).replace("T", " ");

/** How long each app has been in front. It is a fixed record, which every earlier day repeats. */
export class Usage {
  readonly #phone: VirtualPhone;
  readonly secondsToday = new Map([
    ["org.chromium.webview_shell", 3725],
    ["com.android.music", 1260],
    ["com.android.settings", 95],
    ["com.android.phone", 0],
  ]);

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  commands(): Commands {
    return { "dumpsys usagestats": () => lines("user=0 ", ...Object.entries(DAYS_IN).flatMap(this.#period, this)) };
  }

  #period([name, days]: [string, number]): string[] {
    const now = this.#phone.now();
    const suffix = this.#phone.api >= 29 ? "Used" : "";
    const rows = Array.from(this.secondsToday, ([packageName, seconds]) => {
      const times = `totalTime${suffix}="${elapsed(seconds * days)}" lastTime${suffix}="${stamp(seconds && now)}"`;
      return `      package=${packageName} ${times} appLaunchCount=${Math.ceil(seconds / 600) * days} `;
    });
    const range = `  timeRange="${stamp(now - (days - 0.5) * DAY_MS)} – ${stamp(now)}" `;
    return [`  In-memory ${name} stats`, range, "    packages", ...rows, "    configurations"];
  }
}
