import { notificationCommandTools } from "./commands.ts";
import { mediaTools } from "./media.ts";
import { shadeTools } from "./through-shade.ts";

export const notificationTools = [...notificationCommandTools, ...shadeTools, ...mediaTools];
