import { linkTools } from "./links.ts";
import { mapTools } from "./maps.ts";
import { positionGet } from "./position.ts";
import { shareTools } from "./share.ts";

export const placeTools = [positionGet, ...mapTools, ...linkTools, ...shareTools];
