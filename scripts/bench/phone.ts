import { VirtualPhone } from "../../device/virtual/phone.ts";
import { button, field, item, list, scaffold, text } from "../../device/virtual/ui/widgets.ts";

export const BENCH_APP = "org.example.bench";

/** A full list under a button and a field. Every tap changes it, so no reply is an "unchanged". */
export function benchPhone(): { virtual: VirtualPhone; state: { taps: number; delayMs: number } } {
  const virtual = new VirtualPhone();
  const state = { taps: 0, delayMs: 0 };
  const rows = Array.from({ length: 20 }, (_, at) => item(`Row ${at}`, { summary: `About row ${at}`, onTap() {} }));
  virtual.packages.addApp({
    packageName: BENCH_APP,
    label: "Bench",
    tapMs: () => state.delayMs,
    activities: {
      ".Main": {
        render: (page) =>
          scaffold(page, "Bench", [
            text(`Page ${state.taps}`),
            button("More", () => state.taps++),
            field(page, "entry", { hint: "Entry" }),
            list(rows),
          ]),
      },
    },
  });
  virtual.tasks.launch(BENCH_APP);
  return { virtual, state };
}
