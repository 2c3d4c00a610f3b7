import type { Catalogue, Tool } from "../../core/contract/tool.ts";
import { appTools } from "./apps.ts";
import { batteryTools } from "./battery.ts";
import { brightnessTools } from "./brightness.ts";
import { clockTools } from "./clock/tools.ts";
import { dndTools } from "./dnd.ts";
import { fileTools } from "./files/tools.ts";
import { peopleTools } from "./people/tools.ts";
import { radioTools } from "./radios.ts";
import { screenTools } from "./screen/tools.ts";
import { volumeTools } from "./volume.ts";

/** The tools by area, in the order of the reference page. */
export const areas: Readonly<Record<string, readonly Tool[]>> = {
  Screen: screenTools,
  Apps: appTools,
  Sound: [...dndTools, ...volumeTools],
  Radios: radioTools,
  Display: brightnessTools,
  Power: batteryTools,
  "Clock and calendar": clockTools,
  People: peopleTools,
  Files: fileTools,
};

export const catalogue: Catalogue = new Map(
  Object.values(areas).flatMap((tools) => tools.map((tool) => [tool.name, tool])),
);
