import { appLinkTools } from "../places/links.ts";
import { defaultTools } from "./defaults.ts";
import { detailTools } from "./details.ts";
import { enabledSet } from "./enabled.ts";
import { install } from "./install.ts";
import { languageTools } from "./language.ts";
import { lifecycleTools } from "./lifecycle.ts";
import { openingTools } from "./open.ts";
import { usage } from "./usage.ts";

export const appTools = [
  ...[...openingTools, ...detailTools, install, ...lifecycleTools, enabledSet],
  ...[...defaultTools, ...languageTools, usage, ...appLinkTools],
];
