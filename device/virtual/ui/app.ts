import type { VirtualPhone } from "../phone.ts";
import type { IconName } from "./icons.ts";
import type { WindowState } from "./layout.ts";
import type { Colour, View } from "./view.ts";
import { button, column, row, spacer, text } from "./widgets.ts";

export interface Intent {
  action?: string | undefined;
  data?: string | undefined;
  type?: string | undefined;
  categories: string[];
  packageName?: string | undefined;
  /** A full class name. */
  className?: string | undefined;
  /** The package that sent it, if not the shell. */
  caller?: string;
  flags: number;
  extras: Record<string, string>;
}

export interface Activity {
  /** The intent actions that open it. */
  actions?: string[];
  /** If given, the intent's data or type must match. */
  data?: RegExp;
  /** Its captures are black. */
  secure?: boolean;
  /** What its starter must hold. */
  permission?: string;
  /** It does this in place of showing a window. */
  handle?(intent: Intent, phone: VirtualPhone): void;
  onCreate?(page: Page): void;
  /** Called whenever the screen is read, so it always shows the state of the moment. */
  render(page: Page): View;
}

export interface App {
  packageName: string;
  label: string;
  icon?: IconName;
  colour?: Colour;
  /** From a tap until this app reacts, in place of the phone's `delays.tapMs`. */
  tapMs?: number | (() => number);
  /** By class name, where a leading dot stands for the package. The launcher opens the first. */
  activities: Record<string, Activity>;
  /** The full names of the permissions that its manifest asks for. */
  permissions?: string[];
  /** Its services' class names, by the action that binds each. */
  services?: Record<string, string>;
  /** What `pm clear` does. */
  clearData?(): void;
}

export function fullClassName(packageName: string, name: string): string {
  return name.startsWith(".") ? packageName + name : name;
}

interface Alert {
  title: string;
  message?: string;
  confirm: string;
  cancel?: string;
  onConfirm(): void;
}

/** One running activity. */
export class Page implements WindowState {
  readonly phone: VirtualPhone;
  readonly app: App;
  readonly name: string;
  readonly intent: Intent;
  /** What its fields hold, by id, and whatever else it wants to remember. */
  readonly values: Record<string, string> = {};
  readonly scroll = new Map<string, number>();
  focus: string | undefined;
  keyboardShown = false;
  dialog: (() => View) | undefined;

  constructor(phone: VirtualPhone, app: App, name: string, intent: Intent) {
    this.phone = phone;
    this.app = app;
    this.name = name;
    this.intent = intent;
  }

  get activity(): Activity {
    const activity = this.app.activities[this.name];
    if (!activity) throw new Error(`${this.app.packageName} has no activity ${this.name}`);
    return activity;
  }

  get component(): string {
    return `${this.app.packageName}/${this.name}`;
  }

  get isRoot(): boolean {
    return this.phone.tasks.stackOf(this.app.packageName)[0] === this;
  }

  /** Starts another activity of this app. */
  open(name: string, extras: Record<string, string> = {}): void {
    this.phone.tasks.push(this.app, name, { categories: [], flags: 0, extras, caller: this.app.packageName });
  }

  finish(): void {
    this.phone.tasks.finish(this);
  }

  /** Shows a dialog with the ids of Android's `AlertDialog`. */
  alert({ title, message, confirm, cancel = "Cancel", onConfirm }: Alert): void {
    const choice = (label: string, id: string, effect?: () => void): View => {
      const onTap = (): void => {
        this.dialog = undefined;
        effect?.();
      };
      return button(label, onTap, { id: `android:id/${id}`, fill: undefined, ink: "accent" });
    };
    this.keyboardShown = false;
    this.dialog = () =>
      column(
        [
          text(title, { id: "android:id/alertTitle", textSize: 22 }),
          message !== undefined && text(message, { id: "android:id/message", ink: "muted" }),
          row([spacer(), choice(cancel, "button2"), choice(confirm, "button1", onConfirm)], {
            id: "android:id/buttonPanel",
          }),
        ],
        { id: "android:id/parentPanel", padding: [24, 20], gap: 16 },
      );
    this.phone.changed();
  }
}
