import { defineMessages, type Message } from "../../core/contract/message.ts";
import type { Risk } from "../../core/contract/vocabulary.ts";
import type { Action } from "./action.ts";
import type { Screen } from "./tree.ts";

const says = defineMessages("tapRisk", {
  doubt: {
    en: "Nothing on the screen shows that this is harmless.",
    id: "Tidak ada petunjuk di layar bahwa ini aman.",
  },
});

export interface Judgement {
  risk: Risk;
  reason: Message;
}

/** No rule vouches for any action yet, and doubt asks. */
export function riskOf(_screen: Screen, _action: Action): Judgement {
  return { risk: "change", reason: says.doubt() };
}
