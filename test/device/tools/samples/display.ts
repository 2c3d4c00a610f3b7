import type { Samples } from "../../../support/samples.ts";

export const samples: Samples = {
  brightness_get: { shows: { percent: 40, automatic: false }, refusedAt: "settings get" },
  brightness_set: {
    input: { percent: 80 },
    did: ({ display, profile }) => display.brightness === Math.round(0.8 * profile.maxBrightness),
    refusedAt: "settings put",
  },
};
