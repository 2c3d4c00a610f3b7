import { appLinkTools } from "../places/links.ts";
import { install } from "./install.ts";
import { lifecycleTools } from "./lifecycle.ts";
import { openingTools } from "./open.ts";

export const appTools = [...openingTools, install, ...lifecycleTools, ...appLinkTools];
