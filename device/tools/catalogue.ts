import type { Catalogue, Tool } from "../../core/contract/tool.ts";
import { batteryTools } from "./battery.ts";
import { brightnessTools } from "./brightness.ts";
import { dndTools } from "./dnd.ts";
import { radioTools } from "./radios.ts";
import { volumeTools } from "./volume.ts";

/** One array from each area's file, a line each. */
const areas: readonly (readonly Tool[])[] = [
  // The order is that of the reference page.
  dndTools,
  volumeTools,
  radioTools,
  brightnessTools,
  batteryTools,
];

export const catalogue: Catalogue = new Map(areas.flat().map((tool) => [tool.name, tool]));
