import type { VirtualPhone } from "../phone.ts";
import type { Page } from "./app.ts";
import type { UiNode } from "./view.ts";

const NAMED = {
  HOME: 3,
  BACK: 4,
  CALL: 5,
  ENDCALL: 6,
  DPAD_UP: 19,
  DPAD_DOWN: 20,
  DPAD_LEFT: 21,
  DPAD_RIGHT: 22,
  DPAD_CENTER: 23,
  VOLUME_UP: 24,
  VOLUME_DOWN: 25,
  POWER: 26,
  CAMERA: 27,
  TAB: 61,
  SPACE: 62,
  ENTER: 66,
  DEL: 67,
  MENU: 82,
  NOTIFICATION: 83,
  SEARCH: 84,
  MEDIA_PLAY_PAUSE: 85,
  MEDIA_STOP: 86,
  MEDIA_NEXT: 87,
  MEDIA_PREVIOUS: 88,
  MEDIA_REWIND: 89,
  MEDIA_FAST_FORWARD: 90,
  PAGE_UP: 92,
  PAGE_DOWN: 93,
  ESCAPE: 111,
  FORWARD_DEL: 112,
  CTRL_LEFT: 113,
  MOVE_HOME: 122,
  MOVE_END: 123,
  MEDIA_PLAY: 126,
  MEDIA_PAUSE: 127,
  VOLUME_MUTE: 164,
  APP_SWITCH: 187,
  SLEEP: 223,
  WAKEUP: 224,
  CUT: 277,
  COPY: 278,
  PASTE: 279,
};

const CODES = new Map<string, number>([
  ...Object.entries(NAMED),
  ...[..."0123456789"].map((digit, at) => [digit, 7 + at] as const),
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter, at) => [letter, 29 + at] as const),
]);
const NAMES = new Map([...CODES].map(([name, code]) => [code, name]));

/** A bare number is a code, and an unknown name is key 0. */
export function keyCode(word: string): number {
  return /^\d+$/.test(word) ? Number(word) : (CODES.get(word.replace(/^KEYCODE_/, "")) ?? 0);
}

/** Key presses and text entry. */
export class Keys {
  readonly #phone: VirtualPhone;
  /** In characters from the end of the focused field, so that a field that reformats keeps the cursor there. */
  #cursorFromEnd = 0;
  #allSelected = false;

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  get focused(): UiNode | undefined {
    if (this.#phone.ui.capture) return undefined;
    return this.#phone.ui.nodes().find((node) => node.focused);
  }

  focus(page: Page, field: UiNode): void {
    page.focus = field.view.id;
    page.keyboardShown = true;
    this.#moveCursor(0);
  }

  /** Types at the cursor, as key presses would. With no field in focus, it is lost. */
  type(text: string): void {
    const { faults, lock, power } = this.#phone;
    const arriving = [...text].slice(faults.lostCharacters).join("");
    faults.lostCharacters = 0;
    power.userActivity();
    const id = this.focused?.id;
    if (lock.showing) lock.enterDigits(arriving);
    // Each key goes to whatever has the focus by then.
    else for (const character of arriving) this.#edit(character);
    this.#phone.record("type", { text, id });
  }

  /** Replaces a field's content, as accessibility's set-text does. Returns whether the node takes text. */
  setText(field: UiNode, text: string): boolean {
    if (!field.editable || !field.enabled) return false;
    const { editor } = field.view;
    editor?.onChange(editor.multiline ? text : text.replaceAll("\n", " "));
    this.#moveCursor(0);
    this.#phone.record("set-text", { text, id: field.id });
    return true;
  }

  press(code: number): void {
    const name = NAMES.get(code) ?? "UNKNOWN";
    this.#phone.power.userActivity();
    this.#phone.record("key", { code, name });
    if (!this.#systemKey(name) && this.#phone.power.awake) this.#windowKey(name);
    this.#phone.changed();
  }

  /** Keys held together. Only Ctrl with A, C, V or X does anything. */
  chord(codes: number[]): void {
    this.#phone.record("chord", { codes });
    if (codes[0] !== NAMED.CTRL_LEFT) return;
    const letter = NAMES.get(codes[1] ?? 0) ?? "";
    if (letter === "A") this.#allSelected = true;
    this.#editKey({ C: "COPY", V: "PASTE", X: "CUT" }[letter] ?? "");
    this.#phone.changed();
  }

  /** The keys that work while the screen is off. */
  #systemKey(name: string): boolean {
    const { power, audio, calls } = this.#phone;
    if (name === "WAKEUP" || name === "SLEEP") power.awake = name === "WAKEUP";
    else if (name === "POWER") power.awake = !power.awake;
    else if (name === "VOLUME_UP") audio.setVolume("music", audio.volumes.music + 1);
    else if (name === "VOLUME_DOWN") audio.setVolume("music", audio.volumes.music - 1);
    else if (name === "CALL") calls.answer();
    else if (name === "ENDCALL" && calls.state === "idle") power.awake = false;
    else if (name === "ENDCALL") calls.hangUp();
    else return false;
    return true;
  }

  #windowKey(name: string): void {
    const { lock, ui, tasks } = this.#phone;
    if (lock.showing) {
      if (name === "MENU") lock.dismiss();
      if (name === "ENTER") lock.submit();
      lock.enterDigits(/^\d$/.test(name) ? name : "");
    } else if (name === "NOTIFICATION") ui.shadeOpen = !ui.shadeOpen;
    else if (name === "HOME") tasks.home();
    else if (name === "BACK" || name === "ESCAPE") this.#back(name === "BACK");
    else this.#editKey(name);
  }

  #back(leavesPage: boolean): void {
    const { ui, tasks } = this.#phone;
    const page = tasks.top;
    if (ui.shadeOpen) ui.shadeOpen = false;
    else if (page.keyboardShown) page.keyboardShown = false;
    else if (page.dialog) page.dialog = undefined;
    else if (leavesPage) page.finish();
  }

  #editKey(name: string): void {
    const { ui } = this.#phone;
    const field = this.focused;
    if (!field) return;
    const { editor, text = "" } = field.view;
    if (name.length === 1) this.#edit(name.toLowerCase());
    else if (name === "SPACE") this.#edit(" ");
    else if (name === "DEL") this.#edit("", 1, 0);
    else if (name === "FORWARD_DEL") this.#edit("", 0, 1);
    else if (name === "PASTE") this.#edit(ui.clipboard);
    else if (name === "MOVE_END") this.#moveCursor(0);
    else if (name === "MOVE_HOME") this.#moveCursor([...text].length);
    else if (name === "DPAD_LEFT") this.#moveCursor(Math.min([...text].length, this.#cursorFromEnd + 1));
    else if (name === "DPAD_RIGHT") this.#moveCursor(Math.max(0, this.#cursorFromEnd - 1));
    else if (name === "ENTER" && editor?.multiline) this.#edit("\n");
    else if (name === "ENTER" && editor?.onEnter) editor.onEnter();
    else if (name === "ENTER" || name === "TAB") this.#focusNext();
    else if ((name === "COPY" || name === "CUT") && this.#allSelected && !field.password) {
      ui.clipboard = text;
      if (name === "CUT") this.#edit("");
    }
  }

  #focusNext(): void {
    const page = this.#phone.tasks.top;
    const fields = this.#phone.ui.nodes().filter((node) => node.editable);
    const next = fields[fields.findIndex((node) => node.focused) + 1];
    if (next) this.focus(page, next);
    else page.keyboardShown = false;
  }

  #moveCursor(fromEnd: number): void {
    this.#cursorFromEnd = fromEnd;
    this.#allSelected = false;
  }

  #edit(inserted: string, deleteBefore = 0, deleteAfter = 0): void {
    const view = this.focused?.view;
    if (!view?.editor) return;
    const characters = this.#allSelected ? [] : [...(view.text ?? "")];
    const cursor = Math.max(0, characters.length - this.#cursorFromEnd);
    const after = characters.slice(cursor + deleteAfter);
    const before = characters.slice(0, Math.max(0, cursor - deleteBefore)).join("");
    view.editor.onChange(before + (view.editor.multiline ? inserted : inserted.replaceAll("\n", " ")) + after.join(""));
    this.#moveCursor(after.length);
  }
}
