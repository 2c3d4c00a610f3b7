import { grantTools } from "./grants.ts";

export const permissionTools = [...grantTools];
