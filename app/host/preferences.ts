import { z } from "zod";
import { type Message, word } from "../../core/contract/message.ts";
import type { Collection } from "../../core/store/collection.ts";
import type { Store } from "../../core/store/store.ts";
import { type Settings, settingsSchema } from "../api/operations/settings.ts";

const DEFAULTS: Settings = {
  language: "en",
  theme: "system",
  paused: false,
  a2a: false,
  approvalMinutes: 30,
  retentionDays: null,
};
const chosenSchema = z.object(settingsSchema.shape).partial();

/** The person's settings. Only what they chose is stored, so that a better default reaches everyone else. */
export class Preferences {
  readonly #stored: Collection<typeof chosenSchema>;
  current: Settings;

  constructor(store: Store) {
    this.#stored = store.collection("settings", chosenSchema);
    this.current = { ...DEFAULTS, ...this.#stored.get("general") };
  }

  update(change: Partial<Settings>): Settings {
    const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
    this.#stored.save("general", { ...this.#stored.get("general"), ...given });
    this.current = { ...this.current, ...given };
    return this.current;
  }

  readonly say = (message: Message): string => word(message, this.current.language);
}
