import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { VirtualPhone } from "../phone.ts";
import { isBlack } from "../ui/paint.ts";
import type { UiNode } from "../ui/view.ts";
import {
  FLAGS,
  type Handset,
  type HandsetEvents,
  type Input,
  type Item,
  type Notice,
  type Picture,
  type Shot,
} from "./handset.ts";

const META_CTRL_ON = 0x1000;
const KEY_CTRL_LEFT = 113;
const WAKE_LOCK = "antrean:task";

function copy(node: UiNode, index = 0): Item {
  const { left, top, right, bottom } = node.bounds;
  const flags =
    (node.checkable ? FLAGS.checkable : 0) |
    (node.checked ? FLAGS.checked : 0) |
    (node.clickable ? FLAGS.clickable : 0) |
    (node.longClickable ? FLAGS.longClickable : 0) |
    (node.editable ? FLAGS.editable : 0) |
    (node.enabled ? FLAGS.enabled : 0) |
    (node.focusable ? FLAGS.focusable : 0) |
    (node.focused ? FLAGS.focused : 0) |
    (node.password ? FLAGS.password : 0) |
    (node.scrollable ? FLAGS.scrollable : 0) |
    (node.selected ? FLAGS.selected : 0) |
    (node.view.animates && node.className === "android.widget.ProgressBar" ? FLAGS.spinning : 0);
  return {
    identity: [node.className, node.packageName, node.id],
    words: [node.showingHint ? "" : node.text, node.description, node.hint],
    bounds: [left, top, right, bottom],
    flags,
    drawingOrder: index + 1,
    children: node.children.map(copy),
    handle: node,
  };
}

/** The virtual phone, as one run of the helper app sees it. */
export class PhoneHandset implements Handset {
  readonly events = new EventEmitter<HandsetEvents>();
  notice: Notice | undefined;
  readonly #phone: VirtualPhone;
  readonly #life: AbortController;
  #lastShot: Shot | undefined;

  /** Aborting `life` is the end of the app's process. */
  constructor(phone: VirtualPhone, life: AbortController) {
    this.#phone = phone;
    this.#life = life;
  }

  async capture(): Promise<Shot | undefined> {
    const { automation, display, delays, companion } = this.#phone;
    this.checkConnected();
    if (delays.treeMs > 0) await sleep(delays.treeMs);
    if (companion.faults.staleReads > 0) {
      companion.faults.staleReads--;
      return this.#lastShot;
    }
    const windows = automation.readWindows().toReversed();
    if (!windows.some(({ active }) => active)) return undefined;
    this.#lastShot = {
      width: display.size.width,
      height: display.size.height,
      rotation: display.rotation,
      windows: windows.map(({ type, active, root }) => ({
        kind: type === "input_method" ? "keyboard" : type,
        active,
        root: copy(root),
      })),
      truncated: false,
    };
    return this.#lastShot;
  }

  async inject(input: Input): ReturnType<Handset["inject"]> {
    const { props, delays, companion } = this.#phone;
    if (!props.securityDebugging) return "forbidden";
    if (delays.gesturesTakeTime && "durationMs" in input) await sleep(input.durationMs);
    await this.#withFault(input.type, () => this.#deliver(input));
    return companion.faults.unconfirmedInput ? "unconfirmed" : "done";
  }

  setText({ handle }: Item, text: string): Promise<boolean> {
    const { keys, companion } = this.#phone;
    return this.#withFault("setText", () => companion.faults.ignoresSetText || keys.setText(handle as UiNode, text));
  }

  state(): ReturnType<Handset["state"]> {
    const { power, lock, calls } = this.#phone;
    const call = calls.state === "offhook" ? "active" : calls.state;
    return { interactive: power.awake, locked: lock.showing, needsPin: lock.showing && lock.pin !== undefined, call };
  }

  apps(): ReturnType<Handset["apps"]> {
    return this.#phone.packages.launchable().map(({ packageName, label }) => ({ packageName, label }));
  }

  getClipboard(): string | undefined {
    const { ui, lock } = this.#phone;
    // Behind a PIN, Android gives no app the clipboard.
    return (!(lock.showing && lock.pin) && ui.clipboard) || undefined;
  }

  setClipboard(text: string): void {
    this.#phone.ui.clipboard = text;
    this.#phone.record("clipboard", { text });
  }

  async frame(maxSide: number, quality: number): Promise<Picture | undefined> {
    const { screencap, display, delays, companion } = this.#phone;
    if (delays.treeMs > 0) await sleep(delays.treeMs);
    if (companion.faults.noFrames) return undefined;
    const { width: screenWidth, height: screenHeight } = display.size;
    const scale = Math.min(1, maxSide / Math.max(screenWidth, screenHeight));
    const [width, height] = [Math.round(screenWidth * scale), Math.round(screenHeight * scale)];
    const lit = !isBlack(this.#phone);
    return { jpeg: await screencap.jpeg(width, height, quality), width, height, screenWidth, screenHeight, lit };
  }

  notify(notice: Notice | undefined): boolean {
    const shown = !this.#phone.companion.faults.notificationsOff;
    const previous = this.notice;
    this.notice = shown ? notice : undefined;
    if (this.notice !== previous) this.#phone.record("helper-notice", { notice: this.notice });
    return shown;
  }

  keepAwake(on: boolean): void {
    const { wakeLocks } = this.#phone.power;
    if (on) wakeLocks.add(WAKE_LOCK);
    else wakeLocks.delete(WAKE_LOCK);
    this.#phone.changed();
  }

  checkConnected(): void {
    if (this.#phone.companion.faults.disconnected) {
      throw new Error("java.lang.IllegalStateException: UiAutomation not connected!");
    }
  }

  #deliver(input: Input): void {
    const { touch, keys } = this.#phone;
    if (input.type === "key") {
      if (input.meta & META_CTRL_ON) keys.chord([KEY_CTRL_LEFT, input.code]);
      else keys.press(input.code);
      return;
    }
    const { x, y } = input.at;
    if (input.type === "pinch") touch.pinch(x, y, input.toRadius / input.fromRadius);
    else if (input.type === "longPress") touch.swipe(x, y, x, y, input.durationMs);
    else if ("to" in input) touch.swipe(x, y, input.to.x, input.to.y, input.durationMs, input.type);
    else touch.tap(x, y);
    if (input.type === "doubleTap") touch.tap(x, y);
  }

  async #withFault<Result>(type: string, effect: () => Result): Promise<Result> {
    const phone = this.#phone;
    const fault = phone.faults.take(`helper ${type}`);
    if (!fault) return effect();
    const { rule, reached, released } = fault;
    const { signal } = this.#life;
    const strike = async (): Promise<void> => {
      phone.record("fault", { fault: rule.kind, argv: ["helper", type] });
      reached.resolve();
      if (rule.kind === "delay") await sleep(rule.ms);
      else if (rule.kind === "hang" || rule.kind === "hang-reply") await released.promise;
      else if (rule.kind === "unplug") phone.connection = "unplugged";
      else this.#life.abort();
    };
    const runsFirst = ["hang-reply", "drop-reply", "unplug"].includes(rule.kind);
    if (!runsFirst) await strike();
    signal.throwIfAborted();
    const result = effect();
    if (runsFirst) await strike();
    return result;
  }
}
