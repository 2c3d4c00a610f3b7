import type { Element } from "./elements.ts";
import { encloses, gapBetween, heightOf, inOneRow } from "./geometry.ts";

/** How many elements before and after a control may be its caption. */
const REACH = 3;
const LONGEST_FIELD_NAME = 40;

/** Gives a bare control the texts that a person reads as its label, though the app does not tie them to it. */
export function addCaptions(elements: Element[]): void {
  elements.forEach((control, at) => {
    const { role, labels, parent, part } = control;
    if (role === "text" || role === "list" || (labels.length > 0 && role !== "field")) return;
    const near = elements
      .slice(Math.max(0, at - REACH), at + REACH + 1)
      .filter(
        (text) => text.role === "text" && !text.captionOf && text.parent === parent && text.part.window === part.window,
      );
    control.captions = captionsAmong(near, control, elements[at - 1]);
    for (const caption of control.captions) caption.captionOf = control;
  });
}

function captionsAmong(texts: Element[], control: Element, previous: Element | undefined): Element[] {
  const { role, bounds, part, labels } = control;
  if (role === "button") return texts.filter((text) => text.part.order > part.order && encloses(bounds, text.bounds));
  const level = texts.filter((text) => text.bounds.top < bounds.bottom && text.bounds.bottom > bounds.top);
  if (role !== "field" && role !== "slider" && role !== "dropdown") {
    // A title with its summary stands on one side of a switch; what is on the other side belongs to the next one.
    const before = level.filter((text) => text.part.order < part.order);
    return before.length > 0 ? before : level.filter((text) => text.bounds.left === level[0]?.bounds.left);
  }
  const isAbove = previous && texts.includes(previous) && gapBetween(previous.bounds, bounds) < heightOf(bounds);
  const name =
    level.find((text) => text.part.order < part.order && inOneRow(text.bounds, bounds)) ??
    (isAbove ? previous : undefined);
  // A name and a value may share the line. A paragraph does not name a field that has a name.
  const line = name ? texts.filter((text) => text.part.order < part.order && inOneRow(text.bounds, name.bounds)) : [];
  return line.filter((text) => labels.length === 0 || (text.labels[0]?.text.length ?? 0) <= LONGEST_FIELD_NAME);
}
