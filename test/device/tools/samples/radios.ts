import type { Samples } from "../../../support/samples.ts";

export const samples: Samples = {
  wifi_get: { shows: { enabled: true }, refusedAt: "cmd wifi" },
  wifi_set: { input: { enabled: false }, did: ({ wifi }) => !wifi.enabled, refusedAt: "svc wifi" },
  bluetooth_get: { shows: { enabled: false }, refusedAt: "dumpsys bluetooth_manager" },
  bluetooth_set: {
    input: { enabled: true },
    did: ({ bluetooth }) => bluetooth.enabled,
    refusedAt: "cmd bluetooth_manager",
  },
};
