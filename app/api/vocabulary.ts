// For the views, which may import only this folder. It brings no dependency with it.
export { shorten } from "../../core/contract/text.ts";
export {
  hasEnded,
  isActive,
  isWaiting,
  type Outcome,
  RISKS,
  type Risk,
  STATUSES,
  type Status,
} from "../../core/contract/vocabulary.ts";
