import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages, type Message } from "../../../core/contract/message.ts";
import type { Selector } from "../../../core/contract/selector.ts";
import type { ActContext } from "../../../core/contract/tool.ts";
import { sh } from "../../adb/command.ts";
import type { Phone, PhoneFacts } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";
import { ScreenDriver } from "../../screen/driver/driver.ts";
import { KEY_CODES } from "../../screen/driver/keys.ts";
import type { Sight } from "../../screen/driver/sight.ts";
import { type Element, nameOf } from "../../screen/elements.ts";
import { aimAt, findAll } from "../../screen/select.ts";

const words = defineMessages("settingsRoute", {
  open: { en: "Open the Settings page for {target}", id: "Buka halaman Setelan untuk {target}" },
  follow: { en: "Open “{row}” in Settings", id: "Buka “{row}” di Setelan" },
  leave: { en: "Go back from Settings", id: "Kembali dari Setelan" },
  noPage: {
    en: "This phone has neither a command nor a Settings page for {target}. Change it on the phone.",
    id: "Ponsel ini tidak memiliki perintah maupun halaman Setelan untuk {target}. Ubah langsung di ponsel.",
  },
  noControl: {
    en: "The control for {target} was not found in this phone's Settings, so nothing was changed. The page is open; change it there.",
    id: "Kendali untuk {target} tidak ditemukan di Setelan ponsel ini, jadi tidak ada yang diubah. Halamannya sudah terbuka; ubah di sana.",
  },
});

const PAGE_TIMEOUT_MS = 3000;
const INCIDENTAL = { incidental: true };

/** Where a setting is in the phone's own Settings app, for phones that have no command for it. */
export interface SettingsPage {
  /** Whether this phone must go that way. */
  needed(phone: PhoneFacts): boolean;
  /** What follows `android.settings.` in the action that opens it. */
  action: string;
  /** The rows that lead on, in order, on phones where the action opens a page further up. */
  via?: readonly Selector[];
}

/**
 * Opens the page, taps the first of `controls` that matches exactly one element, and goes back to what was in front.
 * Only that tap changes anything, so the caller's read-back decides the outcome.
 */
export async function tapInSettings(
  context: ActContext<Phone>,
  { action, via = [] }: SettingsPage,
  controls: readonly Selector[],
  { target, effect }: { target: Message; effect: Message },
): Promise<void> {
  const { phone, clock, signal } = context;
  const driver = phone.service(ScreenDriver);
  const app = await context.send(words.open({ target }), () => openPage(phone, action, target), INCIDENTAL);
  const tap = (on: Sight, element: Element): ReturnType<ScreenDriver["act"]> =>
    driver.act({ type: "tap", at: aimAt(on.screen, element).point }, { on, target: element.node, guard: "target" });

  for (let rows = via, pages = 1; ; pages++) {
    const leadsOn = (seen: Sight): boolean => firstOf(seen, app, [...controls, ...rows]) !== undefined;
    const { sight } = await driver.watch(leadsOn, { clock, signal, timeoutMs: PAGE_TIMEOUT_MS });
    const control = firstOf(sight, app, controls);
    if (control) {
      let after = (await context.send(effect, () => tap(sight, control.element))).sight;
      for (let left = pages; left > 0 && after?.screen.app === app; left--) {
        const back = { on: after, guard: "none", settle: left > 1 } as const;
        const press = (): ReturnType<ScreenDriver["act"]> => driver.act({ type: "key", code: KEY_CODES.back }, back);
        after = (await context.send(words.leave(), press, INCIDENTAL)).sight;
      }
      return;
    }
    const row = firstOf(sight, app, rows);
    // A row with a switch of its own might change something that nobody approved.
    if (!row || row.element.checked !== undefined) throw new Fault("failed", words.noControl({ target }));
    await context.send(words.follow({ row: nameOf(row.element) }), () => tap(sight, row.element), INCIDENTAL);
    rows = rows.slice(row.index + 1);
  }
}

/** Gives the package that has opened, since makers replace the Settings app. */
async function openPage(phone: Phone, action: string, target: Message): Promise<string> {
  const output = await run(phone, sh`am start -W -a ${`android.settings.${action}`}`);
  const app = /^Activity: ([\w.]+)\//m.exec(output)?.[1];
  if (app === undefined || /^Error/m.test(output)) throw new Fault("unsupported", words.noPage({ target }));
  return app;
}

function firstOf(
  { screen }: Sight,
  app: string,
  selectors: readonly Selector[],
): { element: Element; index: number } | undefined {
  if (screen.app !== app) return undefined;
  for (const [index, selector] of selectors.entries()) {
    const [element, another] = findAll(screen, selector);
    if (element && !another) return { element, index };
  }
  return undefined;
}
