import type { Catalogue, Tool } from "../../core/contract/tool.ts";

/** One array from each area's file, a line each. */
const areas: readonly (readonly Tool[])[] = [
  // The order is that of the reference page.
];

export const catalogue: Catalogue = new Map(areas.flat().map((tool) => [tool.name, tool]));
