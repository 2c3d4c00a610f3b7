import { escapeUTF8 } from "entities/escape";
import { spellOut } from "../../core/wording/text.ts";

// XML 1.0 cannot hold most control characters even as references, and a direction override could turn a line around.
const UNSAFE = /(?![\t\n\r])[\p{Cc}\p{Bidi_Control}\p{Cs}\ufffe\uffff]/gu;

/** HTML or XML that is safe as it stands. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (content === false || content === null || content === undefined) return "";
  return escapeUTF8(String(content).replace(UNSAFE, spellOut));
}

/** A template in which every value stays text, in an element or in a quoted attribute, unless it is markup itself. */
export function markup(strings: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(strings.map((string, at) => string + sourceOf(values[at])).join(""));
}
