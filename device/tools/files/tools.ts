import { fileChanges } from "./changes.ts";
import { clipboardTools } from "./clipboard.ts";
import { fileReads } from "./reads.ts";
import { transferTools } from "./transfers.ts";

export const fileTools = [...fileReads, ...transferTools, ...fileChanges, ...clipboardTools];
