import { z } from "zod";
import { sleep } from "../../../core/contract/clock.ts";
import { FALSE_LOCATION } from "../../../core/contract/flow-steps.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import type { ActContext, Prepared, Report } from "../../../core/contract/tool.ts";
import { chain, sh } from "../../adb/command.ts";
import type { Command } from "../../adb/link.ts";
import type { Phone } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";
import { defineTool } from "../define.ts";
import { flowTool } from "./define.ts";

const words = defineMessages("flowLocation", {
  target: { en: "The phone's location", id: "Lokasi ponsel" },
  pretend: { en: "Pretend that the phone is at {place}", id: "Anggap ponsel berada di {place}" },
  pretending: {
    en: "Apps are told that the phone is at {place}.",
    id: "Aplikasi diberi tahu bahwa ponsel berada di {place}.",
  },
  real: { en: "the real location", id: "lokasi asli" },
  end: { en: "Give apps the real location again", id: "Kembalikan lokasi asli kepada aplikasi" },
  ended: { en: "Apps get the real location again.", id: "Aplikasi kembali mendapat lokasi asli." },
  tooOld: {
    en: "Setting the location needs Android 12 or later.",
    id: "Mengatur lokasi memerlukan Android 12 atau lebih baru.",
  },
});

type Place = [latitude: number, longitude: number];

const PROVIDERS = ["gps", "network", "fused"];
const EARTH_METRES = 6_371_000;
const FIX_EVERY_MS = 1000;
const MOST_FIXES = 50;
// No step follows a stop, so the way back is a timed restore, which also outlives a crash.
const LASTS_MS = 30 * 60_000;

const allow = (mode: string): Command => sh`appops set com.android.shell android:mock_location ${mode}`;

function onEach(verb: string, ...rest: string[]): Command {
  return chain(PROVIDERS.map((name) => sh`cmd location providers ${verb} ${name} ${rest}`));
}

function metresBetween(from: Place, to: Place): number {
  const [lat1 = 0, lon1 = 0, lat2 = 0, lon2 = 0] = [...from, ...to].map((degrees) => (degrees * Math.PI) / 180);
  const half = Math.sin((lat2 - lat1) / 2) ** 2 + Math.cos(lat1) * Math.cos(lat2) * Math.sin((lon2 - lon1) / 2) ** 2;
  return 2 * EARTH_METRES * Math.asin(Math.sqrt(half));
}

function ending(): Prepared<null> {
  const setting = { key: FALSE_LOCATION, from: true, to: false };
  return { preview: { target: words.target(), effect: words.end() }, facts: null, setting };
}

async function end({ phone, send }: ActContext<Phone>): Promise<Report<never>> {
  // Without the app op, Android passes over a removal in silence.
  const command = sh`${allow("allow")} && ${onEach("remove-test-provider")} && ${allow("default")}`;
  await send(words.end(), () => run(phone, command));
  return { outcome: "unconfirmed", summary: words.ended() };
}

export const locationRestore = defineTool({
  name: "flow_location_end",
  description: "Give apps the real location again, after a flow that did not reach its end.",
  input: z.strictObject({}),
  output: z.never(),
  risk: "change",
  holds: "phone",
  onlyFor: "restore",
  prepare: async () => ending(),
  act: (_intent, context) => end(context),
});

export const location = flowTool({
  name: "flow_location",
  description: "Give apps a false location, which moves through the points. With none, give them the real one again.",
  input: z.strictObject({
    points: z.array(z.tuple([z.number(), z.number()])),
    metresPerSecond: z.number().positive().default(4),
  }),
  risk: "change",
  holds: "phone",
  assumes: ["From Android 12, the shell may add test providers once it has the mock_location app op."],
  unsupported: ({ facts }) => (facts.apiLevel < 31 ? words.tooOld() : undefined),
  async prepare({ points }) {
    if (points.length === 0) return ending();
    return {
      preview: {
        target: words.target(),
        effect: words.pretend({ place: points.join(" → ") }),
        before: words.real(),
      },
      facts: null,
      setting: { key: FALSE_LOCATION, from: false, to: true, forMs: LASTS_MS },
    };
  },
  undo: () => ({ tool: locationRestore.name, input: {} }),
  async act({ input: { points, metresPerSecond } }, context) {
    const { phone, send, clock, signal } = context;
    const fix = (place: Place): Command => onEach("set-test-provider-location", "--location", place.join(","));
    const [first] = points;
    if (!first) return end(context);
    const begin = sh`${allow("allow")} && ${onEach("add-test-provider")} && ${onEach("set-test-provider-enabled", "true")}`;
    await send(words.pretend({ place: String(first) }), () => run(phone, sh`${begin} && ${fix(first)}`));
    for (const [leg, to] of points.slice(1).entries()) {
      const from = points[leg] ?? to;
      const legMs = (1000 * metresBetween(from, to)) / metresPerSecond;
      const fixes = Math.min(Math.ceil(legMs / FIX_EVERY_MS), MOST_FIXES);
      const start = clock.now();
      for (let done = 1; done <= fixes; done++) {
        await sleep(clock, start + (legMs * done) / fixes - clock.now(), signal);
        const place = to.map((goal, axis) =>
          Number((goal - (goal - (from[axis] ?? goal)) * (1 - done / fixes)).toFixed(7)),
        ) as Place;
        await send(words.pretend({ place: String(place) }), () => run(phone, fix(place)));
      }
    }
    return { outcome: "unconfirmed", summary: words.pretending({ place: String(points.at(-1)) }) };
  },
});
