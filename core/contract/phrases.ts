/** One way to ask for a tool in everyday words. The command reader's whole vocabulary comes from these. */
export interface Phrase {
  en: readonly string[];
  id: readonly string[];
  /** Input that the phrase implies. */
  input?: Record<string, unknown>;
}
