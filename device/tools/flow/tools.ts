import type { Catalogue, Tool } from "../../../core/contract/tool.ts";
import { appTools } from "./apps.ts";
import { fileTools } from "./files.ts";
import { location, locationRestore } from "./location.ts";
import { lookTools } from "./looks.ts";
import { pictureTools } from "./pictures.ts";
import { swipeTools } from "./swipes.ts";
import { tapTools } from "./taps.ts";
import { typingTools } from "./typing.ts";

const tools: Tool[] = [
  ...lookTools,
  ...tapTools,
  ...swipeTools,
  ...typingTools,
  ...appTools,
  ...fileTools,
  ...pictureTools,
  location,
  locationRestore,
];

/** The steps of Maestro's commands. Only the queue gets them: no list, search or client shows them. */
export const flowTools: Catalogue = new Map(tools.map((tool) => [tool.name, tool]));
