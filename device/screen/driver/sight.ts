import { defineMessages, type Message } from "../../../core/contract/message.ts";
import { elementsOf } from "../elements.ts";
import { isSameScreen } from "../refs.ts";
import type { Screen } from "../tree.ts";
import { isAmbient, volatileNodes } from "../volatile.ts";

const words = defineMessages("route", {
  shell: {
    en: "Plain shell commands are in use, without non-ASCII text, pinch, app labels, toasts, the check on the phone before a tap, or the Stop notification. {why}",
    id: "Yang dipakai adalah perintah shell biasa, tanpa teks non-ASCII, cubit, label aplikasi, toast, pemeriksaan di ponsel sebelum mengetuk, atau notifikasi Hentikan. {why}",
  },
});

export type Route = { name: "helper" } | { name: "shell"; why: Message };

/** One reading of the screen. */
export interface Sight {
  /** Lets a prepared step, which is JSON, name the reading that it was judged on. */
  id: string;
  screen: Screen;
  settled: boolean;
  route: Route;
  /** The screen holds more than was read. */
  truncated?: boolean;
  /** Why no tree could be read. The screen then has its app and its size, and no windows. */
  blind?: Message;
}

/** Why the shell is in use and what it lacks; nothing for the helper. */
export function routeNote(route: Route): Message | undefined {
  return route.name === "shell" ? words.shell({ why: route.why }) : undefined;
}

/** Whether an action can be seen to have done something: a clock tick is no change, but a scroll or a new focus is. */
export function hasChanged(before: Screen, after: Screen): boolean {
  return before !== after && (!isSameScreen(before, after) || layoutOf(before) !== layoutOf(after));
}

export function showsKeyboard(screen: Screen): boolean {
  return screen.windows.some(({ kind }) => kind === "keyboard");
}

function layoutOf(screen: Screen): string {
  const volatile = volatileNodes(screen);
  const places = elementsOf(screen)
    .filter(({ node, part }) => !volatile.has(node) && !isAmbient(part.window))
    .map(({ bounds, node }) => `${bounds.left},${bounds.top},${bounds.right},${bounds.bottom},${node.focused}`);
  return `${showsKeyboard(screen)} ${places.join(" ")}`;
}
