/** A character that must not act where it is shown, as in `\u001b`. */
export function spellOut(mark: string): string {
  return `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
