const SECOND = 1000;
const MINUTE = 60 * SECOND;

export const DEFAULT_APPROVAL_LIFETIME_MS = 30 * MINUTE;
/** After this much waiting, a consequential step asks even under a grant. */
export const LONG_WAIT_MS = 10 * MINUTE;
/** Leaves a step in flight 10 s to settle within the 30 s that a queued task is promised. */
export const YIELD_AFTER_MS = 20 * SECOND;
export const IDLE_TURN_MS = 10 * SECOND;
export const IDLE_TASK_MS = 10 * MINUTE;
export const FIRST_RETRY_MS = SECOND;
export const LONGEST_RETRY_MS = 15 * SECOND;
/** How long an unproven action guards against a repeat from another conversation. In its own, it always does. */
export const ATTEMPT_SHARED_MS = 30 * MINUTE;
/** How long a stopped task's unsent input still makes others ask. */
export const STOPPED_INPUT_MS = 30 * MINUTE;

/** How often one step starts over for a stale target or a lost read. */
export const MAX_RETRIES = 3;
export const MAX_UNFINISHED_PER_CONVERSATION = 200;
export const MAX_ACTIVE_TASKS = 20_000;
export const MAX_UNANSWERED_CALLS = 200;
export const MAX_CHILDREN_AT_ONCE = 16;
export const MAX_CHILD_DEPTH = 3;
