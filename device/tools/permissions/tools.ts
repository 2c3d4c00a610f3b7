import { accessTools } from "./access.ts";
import { grantTools } from "./grants.ts";
import { permissionListTools } from "./lists.ts";
import { settingsOpen } from "./pages.ts";

export const permissionTools = [...permissionListTools, ...grantTools, ...accessTools, settingsOpen];
