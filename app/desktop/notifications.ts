import { Notification } from "electron";
import { escapeText } from "entities";
import type { Need } from "./attention.ts";
import type { Windows } from "./windows.ts";

const MOST_AT_ONCE = 3;

/** One notification for each need, taken back once it is met. It has no buttons: only the whole card can approve. */
export class Notifications {
  readonly #windows: Windows;
  #known = new Map<string, Notification | undefined>();

  constructor(windows: Windows) {
    this.#windows = windows;
  }

  update(needs: Need[]): void {
    const earlier = this.#known;
    const fresh = needs.filter(({ key }) => !earlier.has(key));
    const shown = this.#windows.isFocused || !Notification.isSupported() ? [] : fresh.slice(0, MOST_AT_ONCE);
    this.#known = new Map(
      needs.map((need) => [need.key, shown.includes(need) ? this.#show(need) : earlier.get(need.key)]),
    );
    for (const [key, notification] of earlier) if (!this.#known.has(key)) notification?.close();
  }

  #show({ title, body, route }: Need): Notification {
    // Linux's notification servers read a body as markup.
    const text = process.platform === "linux" ? escapeText(body) : body;
    const notification = new Notification({ title, body: text });
    notification.on("click", () => this.#windows.showMain(route));
    notification.show();
    return notification;
  }
}
