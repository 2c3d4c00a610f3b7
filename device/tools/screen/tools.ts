import type { Tool } from "../../../core/contract/tool.ts";
import { findTools } from "./find.ts";
import { keyTools } from "./keys.ts";
import { moveTools } from "./moves.ts";
import { readTools } from "./read.ts";
import { scrollTools } from "./scroll.ts";
import { tapTools } from "./taps.ts";
import { typeTools } from "./type.ts";

export const screenTools: readonly Tool[] = [
  readTools,
  findTools,
  tapTools,
  typeTools,
  keyTools,
  scrollTools,
  moveTools,
].flat();
