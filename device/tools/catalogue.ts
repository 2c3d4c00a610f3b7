import type { Catalogue, Tool } from "../../core/contract/tool.ts";
import { appTools } from "./apps/tools.ts";
import { clockTools } from "./clock/tools.ts";
import { brightnessTools } from "./display/brightness.ts";
import { displayModeTools } from "./display/modes.ts";
import { displaySizeTools } from "./display/sizes.ts";
import { displayTimingTools } from "./display/timing.ts";
import { fileTools } from "./files/tools.ts";
import { notificationTools } from "./notifications/tools.ts";
import { peopleTools } from "./people/tools.ts";
import { permissionTools } from "./permissions/tools.ts";
import { placeTools } from "./places/tools.ts";
import { batteryTools } from "./power/battery.ts";
import { dozeTools } from "./power/doze.ts";
import { lockTools } from "./power/lock.ts";
import { reboot } from "./power/reboot.ts";
import { powerSwitchTools } from "./power/switches.ts";
import { bluetoothList } from "./radios/bluetooth-devices.ts";
import { connectivityCheck } from "./radios/connectivity.ts";
import { radioSwitchTools } from "./radios/switches.ts";
import { wifiJoin } from "./radios/wifi-join.ts";
import { wifiNetworkTools } from "./radios/wifi-networks.ts";
import { screenTools } from "./screen/tools.ts";
import { dndTools } from "./sound/dnd.ts";
import { ringerTools } from "./sound/ringer.ts";
import { volumeTools } from "./sound/volume.ts";
import { factTools } from "./system/facts.ts";
import { healthCheck } from "./system/health.ts";
import { logTools } from "./system/logs.ts";
import { recordingTools } from "./system/recordings.ts";
import { shellRun } from "./system/shell.ts";

/** The tools by area, in the order of the reference page. */
export const areas: Readonly<Record<string, readonly Tool[]>> = {
  Screen: screenTools,
  Apps: appTools,
  Permissions: permissionTools,
  "Notifications and media": notificationTools,
  "Places and sharing": placeTools,
  "Clock and calendar": clockTools,
  People: peopleTools,
  Files: fileTools,
  Sound: [...dndTools, ...ringerTools, ...volumeTools],
  Radios: [...radioSwitchTools, ...wifiNetworkTools, wifiJoin, bluetoothList, connectivityCheck],
  Display: [...brightnessTools, ...displayModeTools, ...displayTimingTools, ...displaySizeTools],
  Power: [...batteryTools, ...powerSwitchTools, ...lockTools, ...dozeTools, reboot],
  System: [...factTools, healthCheck, ...logTools, ...recordingTools, shellRun],
};

export const catalogue: Catalogue = new Map(
  Object.values(areas).flatMap((tools) => tools.map((tool) => [tool.name, tool])),
);

/** Preparing one of these reads personal data, which its questions and errors may quote. */
export const personalTools: ReadonlySet<string> = new Set(
  [...notificationTools, ...placeTools, ...clockTools, ...peopleTools, ...fileTools].map(({ name }) => name),
);
