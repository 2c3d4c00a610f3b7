import type { Message } from "../../../core/contract/message.ts";

export interface Verdict {
  /** `warning` means that Antrean works, with something missing. */
  status: "ok" | "warning" | "failed";
  detail: Message;
  remedy?: Message;
}

export interface Finding extends Verdict {
  /** A short fixed name, such as `adb`, `input` or a tool's. */
  check: string;
  device: string | null;
  /** Its words may quote what is on the phone, so a report leaves their values out. */
  quotesPhone?: boolean;
}
