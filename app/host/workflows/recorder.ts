import pLimit, { type LimitFunction } from "p-limit";
import { Fault } from "../../../core/contract/fault.ts";
import type { Deed, Recording } from "../../../core/flows/record/deeds.ts";
import { workflowWords as words } from "../../../core/wording/workflows.ts";
import type { Phone } from "../../../device/phones/phone.ts";
import type { HandInput } from "../../../device/screen/driver/by-hand.ts";
import { deedByHand } from "./by-hand.ts";

const MOST_DEEDS = 2000;

interface Take {
  deeds: Deed[];
  on: boolean;
  inOrder: LimitFunction;
}

/** Joins keystrokes into one text, and lets Backspace take the last of them back. */
function append(deeds: Deed[], deed: Deed): void {
  const last = deeds.at(-1);
  const typed = last?.tool === "screen_type" ? String(last.input.text) : undefined;
  const isSameField =
    last?.preview.app === deed.preview.app && last?.mark?.field?.password === deed.mark?.field?.password;
  if (last && typed !== undefined && deed.input.key === "backspace") {
    last.input.text = [...typed].slice(0, -1).join("");
    if (last.input.text === "") deeds.pop();
  } else if (last && typed !== undefined && deed.tool === "screen_type" && isSameField && deed.risk === last.risk) {
    last.input.text = typed + deed.input.text;
  } else deeds.push(deed);
}

/** What the person does in a takeover, from when they turn recording on. It is in memory alone. */
export class Recorder {
  readonly #takes = new Map<string, Take>();

  start(device: string): void {
    if (!this.isOn(device)) this.#takes.set(device, { deeds: [], on: true, inOrder: pLimit(1) });
  }

  isOn(device: string): boolean {
    return this.#takes.get(device)?.on ?? false;
  }

  /** So that the next takeover is not recorded unasked. */
  halt(device: string): void {
    const take = this.#takes.get(device);
    if (take) take.on = false;
  }

  /** Sends an input. While recording, it first looks at what the input is about to reach. */
  pass(phone: Phone, input: HandInput, send: () => Promise<void>): Promise<void> {
    const take = this.#takes.get(phone.facts.id);
    if (!take?.on) return send();
    return take.inOrder(async () => {
      if (take.deeds.length >= MOST_DEEDS) throw new Fault("refused", words.recordingFull({ limit: MOST_DEEDS }));
      const deed = await deedByHand(phone, input);
      await send();
      if (deed) append(take.deeds, deed);
    });
  }

  async end(device: string): Promise<Recording> {
    const take = this.#takes.get(device);
    if (!take) throw new Fault("refused", words.notRecording());
    this.#takes.delete(device);
    const deeds = await take.inOrder(() => take.deeds);
    return { deeds, passwords: deeds.flatMap(({ mark, input }) => (mark?.field?.password ? String(input.text) : [])) };
  }
}
