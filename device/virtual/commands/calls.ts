import { WALLPAPER } from "../apps/launcher.ts";
import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines } from "../shell/table.ts";
import type { View } from "../ui/view.ts";
import { button, column, row, spacer, text } from "../ui/widgets.ts";

/** In the order of `mCallState`. */
const STATES = ["idle", "ringing", "offhook"] as const;

type State = (typeof STATES)[number];

export class Calls {
  readonly #phone: VirtualPhone;
  state: State = "idle";
  number = "";
  #began = { outgoing: false, at: 0 };

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  /** A call comes in. It wakes the screen and covers it. */
  ring(number = "555-0100"): void {
    this.#phone.power.awake = true;
    this.#began = { outgoing: false, at: this.#phone.now() };
    this.#become("ringing", number);
  }

  place(number: string): void {
    this.#began = { outgoing: true, at: this.#phone.now() };
    this.#phone.record("call-placed", { number });
    this.#become("offhook", number);
  }

  answer(): void {
    if (this.state === "ringing") this.#become("offhook", this.number);
  }

  /** A call enters the log only when it has ended. */
  hangUp(): void {
    if (this.state === "idle") return;
    const { outgoing, at } = this.#began;
    const kind = outgoing ? "outgoing" : this.state === "ringing" ? "rejected" : "incoming";
    const seconds = kind === "rejected" ? 0 : Math.round((this.#phone.now() - at) / 1000);
    this.#phone.content.callLog.add(kind, this.number, at, seconds);
    this.#become("idle", "");
  }

  view(): View | undefined {
    if (this.state === "idle") return undefined;
    const ringing = this.state === "ringing";
    const end = button(ringing ? "Decline" : "End call", () => this.hangUp(), { grow: true, fill: "#c5362c" });
    const answer = ringing && button("Answer", () => this.answer(), { grow: true, fill: "#1e8e3e" });
    return column(
      [
        text(ringing ? "Incoming call" : "Ongoing call", { centered: true }),
        text(this.number, { textSize: 34, centered: true }),
        spacer(),
        row([end, answer], { gap: 24 }),
      ],
      { fill: WALLPAPER, padding: [32, 72], gap: 8 },
    );
  }

  commands(): Commands {
    return {
      "dumpsys telephony.registry": () =>
        lines(
          "last known state:",
          "  Phone Id=0",
          `    mCallState=${STATES.indexOf(this.state)}`,
          `    mCallIncomingNumber=${this.#began.outgoing ? "" : this.number}`,
        ),
    };
  }

  #become(state: State, number: string): void {
    this.state = state;
    this.number = number;
    this.#phone.record("call", { state, number });
  }
}
