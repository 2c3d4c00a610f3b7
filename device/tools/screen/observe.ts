import QuickLRU from "quick-lru";
import { defineMessages, word } from "../../../core/contract/message.ts";
import type { Observation } from "../../../core/contract/observation.ts";
import type { ReadContext } from "../../../core/contract/tool.ts";
import type { Phone, PhoneService } from "../../phones/phone.ts";
import { type Effect, ScreenDriver } from "../../screen/driver/driver.ts";
import { routeNote, type Sight } from "../../screen/driver/sight.ts";
import type { Size } from "../../screen/frames-image.ts";
import type { Screen, ScreenWindow } from "../../screen/tree.ts";
import { changesBetween, viewOf } from "../../screen/view.ts";

const words = defineMessages("observe", {
  truncated: {
    en: "The screen holds more than can be read; its end is missing.",
    id: "Isi layar melebihi batas baca; bagian akhirnya tidak termuat.",
  },
  withheld: {
    en: "This task has no grant for that app yet; screen_read asks for one.",
    id: "Tugas ini belum punya izin untuk aplikasi itu; screen_read akan memintanya.",
  },
  unread: { en: "The screen was not read afterwards.", id: "Layar tidak dibaca sesudahnya." },
});

export type Context = ReadContext<Phone>;

/** What planners were last given, so that they get only what differs, and are refused on an older geometry. */
class Shown implements PhoneService {
  readonly sizes = new QuickLRU<string, Size>({ maxSize: 256 });
  /** Once another task has had the screen, a task gets a whole view again. */
  last: { task: string; screen: Screen } | undefined;

  dispose(): void {}
}

export function driverOf(context: Context): ScreenDriver {
  return context.phone.service(ScreenDriver);
}

export function noteSize(context: Context, { width, height }: Size): void {
  context.phone.service(Shown).sizes.set(context.task.conversation, { width, height });
}

/** The size of the display when this conversation last saw it. */
export function sizeLastSeen(context: Context): Size | undefined {
  return context.phone.service(Shown).sizes.get(context.task.conversation);
}

const parts = new WeakMap<Screen, Screen>();

/** The screen without what the task's grants do not reach: another app beside it, or a notification over it. */
export function readablePart(context: Context, screen: Screen): Screen {
  const readable = ({ active, kind, root }: ScreenWindow): boolean =>
    active || kind === "keyboard" || root.packageName === screen.app || context.mayRead(root.packageName);
  if (screen.windows.every(readable)) return screen;
  // Elements are known by their identity, so the same part of the same screen has to be the same object.
  const windows = screen.windows.filter(readable);
  const known = parts.get(screen);
  const isKnown = known?.windows.length === windows.length && known.windows.every((window) => windows.includes(window));
  const part = isKnown ? known : { ...screen, windows };
  parts.set(screen, part);
  return part;
}

/** What a planner is told of a screen: only the package, unless its task may read that app. */
export function observe(context: Context, sight: Sight, { whole = false } = {}): Observation {
  const { app } = sight.screen;
  const bare = { app, settled: sight.settled, driver: sight.route.name };
  if (!context.mayRead(app)) return { ...bare, note: word(words.withheld()) };
  noteSize(context, sight.screen);
  const notes = [sight.blind, sight.truncated ? words.truncated() : undefined];
  const shown = context.phone.service(Shown);
  const known = shown.last?.task === context.task.id ? shown.last.screen : undefined;
  if (whole || !known) notes.push(routeNote(sight.route));
  const note = notes.flatMap((message) => (message ? word(message) : [])).join(" ") || undefined;
  if (sight.blind) return { ...bare, note };
  const screen = readablePart(context, sight.screen);
  shown.last = { task: context.task.id, screen };
  const view = viewOf(screen);
  const changes = known && !whole ? changesBetween(known, screen) : view;
  return { ...bare, view, changes: changes === view ? undefined : changes, note };
}

export function observeEffect(context: Context, before: Sight, { sight, toasts }: Effect): Observation {
  const observation: Observation = sight
    ? observe(context, sight)
    : { app: before.screen.app, settled: false, driver: before.route.name, note: word(words.unread()) };
  const readable = toasts.filter(({ packageName }) => context.mayRead(packageName)).map(({ text }) => text);
  return readable.length > 0 ? { ...observation, toasts: readable } : observation;
}
