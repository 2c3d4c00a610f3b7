import { headingOf, type ViewLine } from "../view.ts";
import { TO, verbOf } from "./verbs.ts";
import { addresses, holds, mentions, stateIn, tellingWords, type Wish } from "./wishes.ts";

/** The one line of the view that a tap is aimed at, where the view alone can tell. */
export function targetOf(input: Record<string, unknown>, lines: readonly ViewLine[]): ViewLine | undefined {
  const { ref, text, settle: _, ...others } = input;
  if (ref !== undefined) return lines.find((line) => line.ref === ref);
  if (typeof text !== "string" || Object.keys(others).length > 0) return undefined;
  const wanted = text.toLowerCase();
  const exact = lines.filter(({ labels }) => labels.some((label) => label.toLowerCase() === wanted));
  const near = lines.filter(({ labels }) => labels.some((label) => label.toLowerCase().includes(wanted)));
  const [only, second] = exact.length > 0 ? exact : near;
  return second ? undefined : only;
}

/**
 * Whether a wish names this tap: what the control does, the screen that it is on, and all that the form holds.
 * Paying, deleting and whatever else has no rule here is named only by "tap" with the control's label.
 */
export function namesTap(wish: Wish, earlier: readonly Wish[], target: ViewLine, lines: readonly ViewLine[]): boolean {
  const [label] = target.labels;
  if (label === undefined) return false;
  if (target.checked !== undefined && wish.verb === "set") {
    return tellingWords(label).length > 0 && mentions(wish, label) && stateIn(wish) === !target.checked;
  }
  const [first, ...rest] = label.toLowerCase().split(/\s+/);
  // "Send $500" and "Make payment" say more than their verbs.
  const does = tellingWords(rest.join(" ")).every((word) => mentions(wish, word)) ? verbOf(first) : undefined;
  const sends = does === "send" && (wish.verb === "send" || wish.verb === "reply");
  const saves = does === "create" && wish.verb === "create";
  if (!sends && !saves && !(wish.verb === "tap" && holds(wish, label))) return false;

  // "Open the chat with Sam and reply yes" leaves its target to the wish before it; "…and send yes to Kim" does not.
  const standsAlone = sends && (wish.verb === "send" || wish.words.some((word) => TO.has(word)));
  const scope = standsAlone ? [wish] : [wish, ...(sends ? earlier.slice(-1) : earlier)];
  const values = lines.flatMap(({ role, value }) => (role === "field" && value ? [value] : []));
  const heading = headingOf(lines);
  if (heading === undefined || !values.every((value) => scope.some((each) => holds(each, value)))) return false;
  const untitled = tellingWords(heading).length === 0;
  // Under a title such as "New message", the recipient is the first field.
  if (does === "send" && untitled) return values.length > 1 && scope.some((each) => addresses(each, values[0] ?? ""));
  if (values.length === 0) return wish.verb === "tap" && scope.some((each) => mentions(each, heading));
  return standsAlone ? addresses(wish, heading) : untitled || scope.some((each) => mentions(each, heading));
}
