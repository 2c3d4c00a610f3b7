import { launcher } from "../apps/launcher.ts";
import type { VirtualPhone } from "../phone.ts";
import { type App, type Intent, Page } from "./app.ts";

const FLAG_CLEAR_TASK = 0x8000;

export const MAIN = "android.intent.action.MAIN";

type Start = "cold" | "warm" | "brought-to-front" | "already-in-front";

/** Each app has one task, whose back stack lives on while other apps are in front. */
export class Tasks {
  readonly #phone: VirtualPhone;
  readonly #home: Page;
  /** Back stacks by package, the most recently used last. */
  readonly #stacks = new Map<string, Page[]>();

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
    this.#home = new Page(phone, launcher, ".Launcher", { action: MAIN, categories: [], flags: 0, extras: {} });
    this.#stacks.set(launcher.packageName, [this.#home]);
  }

  /** Every back stack, the one in front first. */
  get stacks(): Page[][] {
    return [...this.#stacks.values()].reverse();
  }

  get top(): Page {
    return this.stacks[0]?.at(-1) ?? this.#home;
  }

  stackOf(packageName: string): Page[] {
    return this.#stacks.get(packageName) ?? [];
  }

  /** Does what a tap on the app's icon does. */
  launch(packageName: string): void {
    const app = this.#phone.packages.installed.get(packageName)?.app;
    const [first] = Object.keys(app?.activities ?? {});
    if (!app || !first) throw new Error(`${packageName} has no activity to launch`);
    this.start(app, first, { action: MAIN, categories: [], flags: 0, extras: {} });
  }

  start(app: App, name: string, intent: Intent): Start {
    if (intent.flags & FLAG_CLEAR_TASK && app !== launcher) this.#stacks.delete(app.packageName);
    const stack = this.stackOf(app.packageName);
    const plain = !intent.data && Object.keys(intent.extras).length === 0;
    const resumes = stack[0]?.name === name && (intent.action ?? MAIN) === MAIN && !intent.data;
    if (resumes || (plain && stack.at(-1)?.name === name)) {
      if (this.top.app === app) return "already-in-front";
      this.#front(app.packageName, stack);
      return "brought-to-front";
    }
    this.push(app, name, intent);
    return stack.length === 0 ? "cold" : "warm";
  }

  push(app: App, name: string, intent: Intent): void {
    const page = new Page(this.#phone, app, name, intent);
    const installed = this.#phone.packages.installed.get(app.packageName);
    if (installed) installed.stopped = false;
    this.#front(app.packageName, [...this.stackOf(app.packageName), page]);
    page.activity.onCreate?.(page);
    this.#phone.record("activity", { component: page.component, intent });
  }

  finish(page: Page): void {
    if (page === this.#home) return;
    const { packageName } = page.app;
    const rest = this.stackOf(packageName).filter((other) => other !== page);
    if (rest.length > 0) this.#stacks.set(packageName, rest);
    else this.remove(packageName);
    this.#phone.record("finish", { component: page.component });
  }

  home(): void {
    this.#front(launcher.packageName, [this.#home]);
  }

  remove(packageName: string): void {
    if (packageName === launcher.packageName) return;
    // An app that was opened from the launcher returns to it, whatever was used before.
    if (this.top.app.packageName === packageName) this.home();
    this.#stacks.delete(packageName);
    this.#phone.changed();
  }

  #front(packageName: string, stack: Page[]): void {
    const previous = this.top;
    previous.keyboardShown = false;
    this.#phone.ui.shadeOpen = false;
    this.#stacks.delete(packageName);
    this.#stacks.set(packageName, stack);
    if (previous.app.packageName !== packageName) this.#phone.record("foreground", { packageName });
  }
}
