import { linkTools } from "./links.ts";

export const placeTools = [...linkTools];
