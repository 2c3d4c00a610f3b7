import { type Message, verbatim, word } from "./message.ts";

export type FaultCode =
  /** The caller's input is wrong, or past a limit. */
  | "usage"
  | "not_found"
  /** The request is well formed but not possible now, such as approving twice. */
  | "refused"
  /** This phone cannot do it by any route. */
  | "unsupported"
  /** The phone refused and did nothing; the message is the remedy. The task waits and tries again. */
  | "permission"
  /** The phone could not be reached, and nothing was sent. The task waits for it. */
  | "offline"
  /** What the action was aimed at has changed, and nothing was sent. The step is prepared again. */
  | "stale"
  /** A request may have reached the phone, but no whole reply came back. */
  | "lost"
  /** The phone answered, with an error or with something unrecognised. */
  | "failed";

/** Every expected failure: a code that says what follows from it, and words that name the cause and the remedy. */
export class Fault extends Error {
  readonly code: FaultCode;
  readonly reason: Message;

  constructor(code: FaultCode, reason: Message, options?: ErrorOptions) {
    super(word(reason), options);
    this.name = "Fault";
    this.code = code;
    this.reason = reason;
  }
}

export function isFault(error: unknown, ...codes: FaultCode[]): error is Fault {
  return error instanceof Fault && (codes.length === 0 || codes.includes(error.code));
}

export function reasonOf(error: unknown): Message {
  if (error instanceof Fault) return error.reason;
  return verbatim(error instanceof Error ? error.message : String(error));
}
