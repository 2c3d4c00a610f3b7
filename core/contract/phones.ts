import type { ActContext } from "./tool.ts";

export interface PhoneStatus {
  /** A phone that was never seen is `offline`. */
  state: "online" | "offline" | "unauthorized";
  /** Someone has touched it within the last moments, or it is ringing. */
  inUse: boolean;
}

export interface ScreenRequest {
  /** True when the task is only looking whether a lock has been lifted, and should not light the screen again. */
  retry: boolean;
  /** Another task left `over` in front, or nobody knows what. If it still is, bring `app` back without restarting it. */
  bringBack?: { app: string; over: string | undefined };
}

/** Whether the app is to be brought back, with `front` in front. */
export function isDisplaced({ app, over }: NonNullable<ScreenRequest["bringBack"]>, front: string): boolean {
  return front !== app && (over === undefined || front === over);
}

/** All that the queue knows of phones. An id names one piece of hardware, whatever the routes to it. */
export interface Phones<Phone = unknown> {
  /** A phone that could not be read goes by its adb serial at first; this gives its lasting id once there is one. */
  canonical(id: string): string;
  status(id: string): PhoneStatus;
  /** Calls back whenever a status may have changed. Returns the way to unsubscribe. */
  onChange(listener: (id: string) => void): () => void;
  /** The handle that tools get. `signal` aborts its requests. */
  open(id: string, signal: AbortSignal): Phone;
  /**
   * Called before the first screen step of a turn: wakes the screen and keeps it awake until `releaseScreen`.
   * Throws a `permission` fault at a PIN. `stop` stops the task, for a button on the phone.
   */
  takeScreen(
    id: string,
    request: ScreenRequest & { title: string; stop(): void },
    context: ActContext<Phone>,
  ): Promise<void>;
  releaseScreen(id: string): void;
}
