import type { Catalogue, Tool } from "../../core/contract/tool.ts";
import { appTools } from "./apps.ts";
import { batteryTools } from "./battery.ts";
import { brightnessTools } from "./brightness.ts";
import { dndTools } from "./dnd.ts";
import { radioTools } from "./radios.ts";
import { screenTools } from "./screen/tools.ts";
import { volumeTools } from "./volume.ts";

/** The tools by area, in the order of the reference page. */
export const areas: Readonly<Record<string, readonly Tool[]>> = {
  Sound: [...dndTools, ...volumeTools],
  Radios: radioTools,
  Display: brightnessTools,
  Power: batteryTools,
};
/** One array from each area's file, a line each. */
const areas: readonly (readonly Tool[])[] = [
  // The order is that of the reference page.
  screenTools,
  appTools,
  dndTools,
  volumeTools,
  radioTools,
  brightnessTools,
  batteryTools,
];

export const catalogue: Catalogue = new Map(
  Object.values(areas).flatMap((tools) => tools.map((tool) => [tool.name, tool])),
);
