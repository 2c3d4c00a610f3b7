import pLimit from "p-limit";
import type { Action } from "../../helper/protocol.ts";
import type { Phone, PhoneService } from "../../phones/phone.ts";
import { ScreenDriver } from "./driver.ts";
import { KEY_CODES } from "./keys.ts";
import { canTypeByKeys, sendByShell } from "./shell-input.ts";

/** Points are display pixels; `toDisplay` converts those of a frame. */
export type HandInput = Exclude<Action, { type: "setText" }> | { type: "text"; text: string };

/** What a person does in the mirror during a takeover: sent in order, and not judged, guarded or stored. */
export class ByHand implements PhoneService {
  readonly #phone: Phone;
  readonly #inOrder = pLimit(1);

  constructor(phone: Phone) {
    this.#phone = phone;
  }

  send(input: HandInput): Promise<void> {
    return this.#inOrder(async () => {
      const driver = this.#phone.service(ScreenDriver);
      const { helper } = driver;
      if (input.type === "text" && input.text === "") return;
      const byShell = (await driver.connect()).name === "shell";
      if (byShell || (input.type === "text" && canTypeByKeys(input.text))) return sendByShell(this.#phone, input);
      // Only pasting puts other text in at the cursor.
      if (input.type === "text") await helper.setClipboard(input.text);
      await helper.act(input.type === "text" ? { type: "key", code: KEY_CODES.paste } : input, { settleMs: 0 });
    });
  }

  dispose(): void {}
}
