import { z } from "zod";

const waitMs = z.int().min(0).max(60_000);
const spot = z.object({ x: z.number(), y: z.number() });

const action = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["tap", "doubleTap"]), at: spot }),
  z.object({ type: z.literal("longPress"), at: spot, durationMs: waitMs }),
  z.object({ type: z.enum(["swipe", "drag"]), at: spot, to: spot, durationMs: waitMs }),
  z.object({ type: z.literal("pinch"), at: spot, fromRadius: z.number(), toRadius: z.number(), durationMs: waitMs }),
  z.object({ type: z.literal("key"), code: z.int().min(1).max(1000), meta: z.int().default(0) }),
  z.object({ type: z.literal("setText"), text: z.string() }),
]);
export type Action = z.infer<typeof action>;

const guard = z.object({
  revision: z.int(),
  target: z.int().optional(),
  volatile: z.array(z.int()),
  scope: z.enum(["screen", "target"]),
});
export type Guard = z.infer<typeof guard>;

export const request = z.discriminatedUnion("op", [
  z.object({ op: z.enum(["ping", "apps", "clearTask"]) }),
  z.object({ op: z.literal("snapshot"), settleMs: waitMs }),
  z.object({ op: z.literal("act"), action, guard: guard.optional(), settleMs: waitMs, changeMs: waitMs }),
  z.object({ op: z.literal("keepAwake"), on: z.boolean() }),
  z.object({ op: z.literal("readClipboard") }),
  z.object({ op: z.literal("clipboard"), text: z.string() }),
  z.object({ op: z.literal("frame"), maxSide: z.int().min(16).max(8192), quality: z.int().min(1).max(100) }),
  z.object({ op: z.literal("showTask"), task: z.string(), title: z.string(), text: z.string(), stopLabel: z.string() }),
]);
export type Request = z.infer<typeof request>;

/** Becomes the reply's `error`. */
export class Refused extends Error {
  readonly code: string;

  constructor(code: string, detail: string) {
    super(detail);
    this.code = code;
  }
}
