import type { Samples } from "../../../support/samples.ts";

export const samples: Samples = {
  battery_get: { shows: { percent: 85, status: "charging", source: "usb" }, refusedAt: "dumpsys battery" },
};
