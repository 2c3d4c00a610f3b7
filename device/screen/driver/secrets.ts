import type { Screen, ScreenNode } from "../tree.ts";

export const MASK = "•";
// Anything shorter is found by chance in ordinary text.
const SHORTEST_TELLING = 4;

export function lettersAndDigits(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}

/**
 * Masks typed secrets wherever an app shows them again, before anything else sees the screen. It works in place,
 * because the helper's guard knows a node by its identity.
 */
export function conceal(screen: Screen, secrets: ReadonlySet<string>): void {
  for (const secret of secrets) for (const { root } of screen.windows) concealIn(root, secret);
}

function concealIn(node: ScreenNode, secret: string): void {
  if (node.editable || secret.length >= SHORTEST_TELLING) {
    node.text = node.text.replaceAll(secret, MASK.repeat(secret.length));
    node.description = node.description.replaceAll(secret, MASK.repeat(secret.length));
  }
  // A field may have reformatted the secret, or hold only a piece of it.
  const shown = node.editable && node.text !== node.hint ? lettersAndDigits(node.text) : "";
  if (shown.length >= SHORTEST_TELLING && lettersAndDigits(secret).includes(shown)) {
    node.text = MASK.repeat(node.text.length);
  }
  for (const child of node.children) concealIn(child, secret);
}
