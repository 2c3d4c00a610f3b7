import { randomUUID } from "node:crypto";
import pLimit from "p-limit";
import { type Clock, sleep } from "../../../core/contract/clock.ts";
import { Fault, isFault, reasonOf } from "../../../core/contract/fault.ts";
import { defineMessages, type Message } from "../../../core/contract/message.ts";
import type { ActContext, ReadContext } from "../../../core/contract/tool.ts";
import { Helper, type HelperStatus } from "../../helper/helper.ts";
import type { Action } from "../../helper/protocol.ts";
import type { Snapshot } from "../../helper/screens.ts";
import type { Phone, PhoneService } from "../../phones/phone.ts";
import type { Screen, ScreenNode } from "../tree.ts";
import { volatileNodes } from "../volatile.ts";
import { attributeDialog } from "./permission-dialog.ts";
import { conceal } from "./secrets.ts";
import { dumpScreen } from "./shell-dump.ts";
import { type Keystrokes, sendByShell } from "./shell-input.ts";
import { hasChanged, type Route, type Sight } from "./sight.ts";
import { readFocus, readReadiness } from "./system.ts";

export const words = defineMessages("driver", {
  install: { en: "Install Antrean's helper app on the phone", id: "Pasang aplikasi pembantu Antrean di ponsel" },
  installed: {
    en: "Antrean has installed its helper app on this phone. `antrean doctor --remove-helper` takes it off.",
    id: "Antrean telah memasang aplikasi pembantunya di ponsel ini. `antrean doctor --remove-helper` menghapusnya.",
  },
  byShell: {
    en: "Plain shell commands are in use: slower, and with no pinch or non-ASCII typing. {why}",
    id: "Perintah shell biasa sedang dipakai: lebih lambat, tanpa cubit dan tanpa ketikan non-ASCII. {why}",
  },
  dark: {
    en: "The screen has gone off or locked. The task goes on once it is unlocked.",
    id: "Layar mati atau terkunci. Tugas berlanjut setelah kuncinya terbuka.",
  },
  stale: {
    en: "The screen changed before the action, so nothing was touched.",
    id: "Layar berubah sebelum tindakan dilakukan, jadi tidak ada yang disentuh.",
  },
});

const SYSTEM_UI = "com.android.systemui";
const HELPER_ATTEMPTS = 3;
const SET_ASIDE_MS = 30_000;
// A screen that has just failed to settle, such as a video, is not given the whole wait again before every action.
const RESTLESS_SETTLE_MS = 250;
// Some views change without an event, so a wait looks again this often.
const LOOK_AGAIN_MS = { helper: 500, shell: 200 };

export interface LookOptions {
  signal?: AbortSignal;
  /** False takes the screen as it is, moving or not. */
  settle?: boolean;
  /** The last screen will do while the helper has reported no change. Safe wherever a guard follows. */
  reuse?: boolean;
  /** Gives a blind sight, and not a fault, where Android will not give the tree. */
  orBlind?: boolean;
}

export interface ActOptions {
  /** The sight that the action was judged on. */
  on: Sight;
  target?: ScreenNode;
  /** What must be as it was. `target` lets the rest of the window differ, and `none` checks nothing. */
  guard: "screen" | "target" | "none";
  settle?: boolean;
}

export interface Effect {
  /** Missing if the screen was not read afterwards, or could not be. */
  sight: Sight | undefined;
  changed: boolean;
  toasts: { packageName: string; text: string }[];
}

/** One phone's screen, through the helper app or, when that cannot be had, through plain shell commands. */
export class ScreenDriver implements PhoneService {
  readonly helper: Helper;
  readonly #phone: Phone;
  /** Android has one automation slot, so dumps and the helper's start take turns. */
  readonly #slot = pLimit(1);
  readonly #secrets = new Set<string>();
  #setAside: { why: Message; until: number } | undefined;
  #last: Sight | undefined;
  #restless = false;

  constructor(phone: Phone) {
    this.#phone = phone;
    this.helper = phone.service(Helper);
  }

  /** The route that the next request takes, as far as is known without asking the phone. */
  get route(): Route {
    const { status } = this.helper;
    if (this.#setAside && Date.now() < this.#setAside.until) return { name: "shell", why: this.#setAside.why };
    return status.state === "unavailable" ? { name: "shell", why: status.fault.reason } : { name: "helper" };
  }

  /** Starts the helper if it can be had. Given a step's context, it says so when that takes an installation. */
  async connect(signal?: AbortSignal, step?: ReadContext<Phone> | ActContext<Phone>): Promise<Route> {
    const { helper } = this;
    if (helper.status.state === "running" || (this.#setAside && Date.now() < this.#setAside.until)) return this.route;
    let journalled: Promise<unknown> | undefined;
    const announce = ({ state }: HelperStatus): void => {
      if (state !== "installing" || !step) return;
      step.progress(words.install());
      // How the installation ends is dealt with below; this only puts it in the trail.
      if ("send" in step) journalled = step.send(words.install(), () => started, { incidental: true }).catch(() => {});
    };
    helper.on("status", announce);
    const started = this.#slot(() => helper.start({ signal }));
    try {
      await started;
    } catch (error) {
      if (!isFault(error, "permission", "refused", "unsupported", "failed")) throw error;
    } finally {
      helper.off("status", announce);
      await journalled;
    }
    return this.route;
  }

  /** A screen that has gone off or locked since the turn began is a `permission` fault, whose wait takes it afresh. */
  async look(options: LookOptions = {}): Promise<Sight> {
    const sight = await this.#read(options).catch(async (error: unknown) => {
      if (isFault(error, "failed")) await this.#checkLit();
      throw error;
    });
    if (sight.blind || sight.screen.app === SYSTEM_UI) await this.#checkLit();
    await attributeDialog(this.#phone, sight.screen);
    return sight;
  }

  async #checkLit(): Promise<void> {
    const { state } = this.helper;
    if (state?.interactive && !state.locked) return;
    const { awake, locked } = await readReadiness(this.#phone);
    if (!awake || locked) throw new Fault("permission", words.dark());
  }

  async #read(options: LookOptions): Promise<Sight> {
    const { signal, settle = true, reuse } = options;
    for (let attempt = 1; ; attempt++) {
      const route = await this.connect(signal);
      if (route.name === "shell") return this.#dump(route, options);
      const { current } = this.helper;
      if (reuse && current && (current.settled || !settle)) return this.#accept(current);
      try {
        const settleMs = settle ? (this.#restless ? RESTLESS_SETTLE_MS : undefined) : 0;
        const snapshot = await this.helper.snapshot({ settleMs, signal });
        if (settle) this.#restless = !snapshot.settled;
        return this.#accept(snapshot);
      } catch (error) {
        if (!isFault(error, "failed", "lost", "offline")) throw error;
        if (error.code === "failed") await this.#checkLit();
        if (attempt < HELPER_ATTEMPTS) continue;
        if (error.code === "offline") throw error;
        this.#setAside = { why: error.reason, until: Date.now() + SET_ASIDE_MS };
      }
    }
  }

  /** The sight with that id, if it is still the latest. Otherwise the step is `stale`, and is prepared again. */
  recall(id: string): Sight {
    if (this.#last?.id !== id) throw new Fault("stale", words.stale());
    return this.#last;
  }

  /** Sends one action, once. A guard that does not hold is a `stale` fault. */
  async act(action: Action | Keystrokes, { on, target, guard, settle = true }: ActOptions): Promise<Effect> {
    const toasts: Effect["toasts"] = [];
    const collect = (toast: Effect["toasts"][number]): unknown => toasts.push(toast);
    this.helper.on("toast", collect);
    try {
      let sight: Sight | undefined;
      if (on.route.name === "shell" || action.type === "text" || action.type === "keys") {
        await sendByShell(this.#phone, action);
        // The action has gone out, so a screen that cannot be read now must not pass for its failure.
        if (settle) sight = await this.look().catch(() => undefined);
      } else {
        const { screen } = on;
        const volatile = guard === "screen" ? [...volatileNodes(screen)] : [];
        const outcome = await this.helper.act(action, {
          guard: guard === "none" ? undefined : { screen, target, volatile, scope: guard },
          settleMs: settle ? undefined : 0,
        });
        sight = outcome.snapshot && this.#accept(outcome.snapshot);
        if (!outcome.done) throw new Fault("stale", words.stale());
        if (sight) await attributeDialog(this.#phone, sight.screen);
        if (settle && sight) this.#restless = !sight.settled;
      }
      const changed = toasts.length > 0 || (!!sight && !on.blind && hasChanged(on.screen, sight.screen));
      return { sight, changed, toasts: toasts.filter(({ text }) => !this.#tellsSecret(text)) };
    } finally {
      this.helper.off("toast", collect);
    }
  }

  /** Looks until a screen passes the test or the time is up, and gives the last one. */
  async watch(
    test: (sight: Sight) => boolean,
    { clock, signal, timeoutMs }: { clock: Clock; signal?: AbortSignal; timeoutMs: number },
  ): Promise<{ sight: Sight; met: boolean }> {
    const deadline = clock.now() + timeoutMs;
    for (;;) {
      const sight = await this.look({ signal });
      const met = test(sight);
      const pause = Math.min(deadline - clock.now(), LOOK_AGAIN_MS[sight.route.name]);
      if (met || pause <= 0) return { sight, met };
      if (sight.route.name === "helper") await this.helper.waitForChange({ timeoutMs: pause, signal });
      else await sleep(clock, pause, signal);
    }
  }

  /** The package in front, by the cheapest question. */
  async front(signal?: AbortSignal, { reuse }: Pick<LookOptions, "reuse"> = {}): Promise<string> {
    if (this.helper.status.state === "running") return (await this.look({ signal, reuse, settle: false })).screen.app;
    const { window, app } = await readFocus(this.#phone);
    return window ?? app ?? "";
  }

  /** From now on, this text is masked in every screen. It is kept in memory only. */
  keepSecret(secret: string): void {
    if (secret !== "") this.#secrets.add(secret);
  }

  get secrets(): string[] {
    return [...this.#secrets];
  }

  dispose(): void {
    this.#secrets.clear();
  }

  #tellsSecret(text: string): boolean {
    return this.#secrets.values().some((secret) => text.includes(secret));
  }

  async #dump(route: Route, { signal, orBlind }: LookOptions): Promise<Sight> {
    try {
      const screen = await this.#slot(async () => {
        await this.helper.stop();
        return dumpScreen(this.#phone, signal);
      });
      // The dump itself waits for a second of quiet.
      return this.#remember(screen, { settled: true, route });
    } catch (error) {
      const focus = orBlind && isFault(error, "failed") ? await readFocus(this.#phone) : undefined;
      if (!focus?.size) throw error;
      const screen = { windows: [], app: focus.window ?? focus.app ?? "", ...focus.size, rotation: 0 };
      return this.#remember(screen, { settled: false, route, blind: reasonOf(error) });
    }
  }

  #accept({ screen, settled, truncated }: Snapshot): Sight {
    return this.#remember(screen, { settled, truncated, route: { name: "helper" } });
  }

  #remember(screen: Screen, details: Omit<Sight, "id" | "screen">): Sight {
    const id = this.#last?.screen === screen ? this.#last.id : randomUUID();
    if (id !== this.#last?.id) conceal(screen, this.#secrets);
    this.#last = { id, screen, ...details };
    return this.#last;
  }
}
