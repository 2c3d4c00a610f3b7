import { Fault, type FaultCode } from "../../../core/contract/fault.ts";
import { type Language, type Message, word } from "../../../core/wording/message.ts";

export type FailureCode = "usage" | "not_found" | "refused" | "failed";

const CODES: Record<string, FailureCode> = {
  usage: "usage",
  BAD_REQUEST: "usage",
  not_found: "not_found",
  NOT_FOUND: "not_found",
  refused: "refused",
  CONFLICT: "refused",
  FORBIDDEN: "refused",
  UNAUTHORIZED: "refused",
};

/** An expected failure that a view finds by itself. */
export function fault(code: FaultCode, reason: Message): Fault {
  return new Fault(code, reason);
}

/** Whatever was thrown, here or by the host, as a code and one sentence. */
export function describeFailure(error: unknown, language: Language): { code: FailureCode; message: string } {
  if (!(error instanceof Error)) return { code: "failed", message: String(error) };
  const code = CODES[String((error as NodeJS.ErrnoException).code)] ?? "failed";
  return { code, message: error instanceof Fault ? word(error.reason, language) : error.message };
}
