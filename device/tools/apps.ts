import { z } from "zod";
import { Fault, isFault } from "../../core/contract/fault.ts";
import { defineMessages, verbatim } from "../../core/contract/message.ts";
import { observationSchema } from "../../core/contract/observation.ts";
import type { ActContext, Doubt, Prepared, Report } from "../../core/contract/tool.ts";
import type { Phone } from "../phones/phone.ts";
import { launch, launchers } from "../screen/driver/launch.ts";
import { readFocus } from "../screen/driver/system.ts";
import { quote } from "../screen/view.ts";
import { type App, matchApps, nameFromPackage, nearestApps } from "./apps-names.ts";
import { defineTool } from "./define.ts";
import { type Context, driverOf, observe } from "./screen/observe.ts";
import { settleField } from "./screen/target.ts";
import { readTool } from "./shapes/read.ts";

const words = defineMessages("apps", {
  apps: { en: "The phone's apps", id: "Aplikasi di ponsel" },
  listed: { en: "{count:app|apps}: {names}.", id: "{count} aplikasi: {names}." },
  front: { en: "The app in front", id: "Aplikasi yang tampil di depan" },
  inFront: { en: "{app} is in front.", id: "{app} sedang tampil." },
  noFront: {
    en: "Android names no app in front. The screen may be off, or between two apps.",
    id: "Android tidak menyebut aplikasi yang tampil. Layar mungkin mati atau sedang berpindah aplikasi.",
  },
  whichApp: { en: "Which app?", id: "Aplikasi yang mana?" },
  several: {
    en: "Several apps match {name}. Which one?",
    id: "Ada beberapa aplikasi yang cocok dengan {name}. Yang mana?",
  },
  none: {
    en: "The phone has no app called {name}. The nearest are {nearest}.",
    id: "Tidak ada aplikasi bernama {name} di ponsel. Yang paling mirip: {nearest}.",
  },
  open: { en: "Open {name}", id: "Buka {name}" },
  opened: { en: "{name} is open.", id: "{name} sudah terbuka." },
  other: {
    en: "{name} was started, but {app} is in front.",
    id: "{name} sudah dimulai, tetapi yang tampil adalah {app}.",
  },
});

const APPEAR_MS = 3000;

/** The apps that the launcher shows, each with the activity that its icon starts. */
async function listApps(context: Context): Promise<(App & { component: string })[]> {
  const { phone, signal } = context;
  const driver = driverOf(context);
  const labelled = async (): Promise<{ packageName: string; label: string }[]> => {
    if ((await driver.connect(signal, context)).name === "shell") return [];
    return driver.helper.apps({ signal }).catch((error: unknown) => {
      if (isFault(error, "failed", "lost")) return [];
      throw error;
    });
  };
  const [components, labels] = await Promise.all([launchers(phone), labelled()]);
  const names = new Map(labels.toReversed().map(({ packageName, label }) => [packageName, label]));
  return Array.from(components, ([app, component]) => ({
    package: app,
    name: names.get(app) || nameFromPackage(app),
    component,
  })).sort((a, b) => a.name.localeCompare(b.name));
}

const list = readTool({
  name: "app_list",
  description: "List the apps that the launcher shows, with their packages.",
  input: z.strictObject({}),
  output: z.object({
    apps: z.array(z.object({ package: z.string(), name: z.string() })),
    labelled: z.boolean().describe("False without the helper app: the names are then made from the packages"),
  }),
  phrases: [
    {
      en: ["<list> [installed] (apps|applications)", "(what|which) (apps|applications) (are installed|do i have)"],
      id: [
        "<list> aplikasi [[yang] (terpasang|terinstal|ada)]",
        "[ada] aplikasi apa [saja|aja] [[yang] (terpasang|terinstal|ada)]",
      ],
      example: { en: "list my apps", id: "daftar aplikasi" },
    },
  ],
  target: words.apps,
  async read(context) {
    const apps = (await listApps(context)).map(({ component: _, ...app }) => app);
    return { apps, labelled: driverOf(context).route.name === "helper" };
  },
  summary: ({ apps }) => words.listed({ count: apps.length, names: apps.map(({ name }) => name) }),
});

const current = readTool({
  name: "app_current",
  description: "Tell which app and activity are in front.",
  input: z.strictObject({}),
  output: z.object({ package: z.string(), activity: z.string().optional() }),
  phrases: [
    {
      en: [
        "(what|which) (app|application) is [currently] (open|running|active|showing|in front|in foreground|on screen) [now]",
        "[<show>] (current|foreground|active) (app|application)",
      ],
      id: [
        "aplikasi (apa|mana) [yang] [sedang|lagi] (terbuka|dibuka|aktif|tampil|berjalan) [sekarang]",
        "[<show>] aplikasi ([yang] [sedang|lagi] (terbuka|dibuka|aktif|tampil)|saat ini)",
      ],
      example: { en: "which app is open?", id: "aplikasi apa yang sedang terbuka?" },
    },
  ],
  target: words.front,
  async read({ phone }) {
    const { app, window, activity } = await readFocus(phone);
    const front = app ?? window;
    if (!front) throw new Fault("failed", words.noFront());
    return { package: front, activity };
  },
  summary: (output) => words.inFront({ app: output.package }),
});

type Launchable = { name: string; component: string };
type Opening = Report<z.input<typeof observationSchema>>;

async function confirmOpen(context: Context, { package: wanted, name }: App, settle = true): Promise<Opening> {
  const driver = driverOf(context);
  const isThere = ({ screen }: { screen: { app: string } }): boolean => screen.app === wanted;
  // Whether the app is open does not depend on whether its screen can be read.
  const watched = settle
    ? await driver.watch(isThere, { clock: context.clock, timeoutMs: APPEAR_MS }).catch(() => undefined)
    : undefined;
  const focus = watched?.met ? undefined : await readFocus(context.phone);
  const app = watched?.sight.screen.app ?? focus?.window ?? focus?.app ?? "";
  const isOpen = app === wanted || focus?.app === wanted;
  return {
    outcome: isOpen ? "confirmed" : "unconfirmed",
    summary: app === wanted ? words.opened({ name }) : words.other({ name, app }),
    output: watched
      ? observe(context, watched.sight, { whole: true })
      : { app, settled: false, driver: driver.route.name },
    app,
  };
}

/** Brings an app to the front, starting it if need be. */
export function openApp(context: ActContext<Phone>, { name, component }: Launchable): Promise<void> {
  return context.send(words.open({ name }), () => launch(context.phone, component));
}

const open = defineTool({
  name: "app_open",
  description: "Open an app by its name or package, as a tap on its icon would, and return its screen.",
  input: z.strictObject({ app: z.string().trim().min(1).max(255).describe("Its name or package"), ...settleField }),
  output: observationSchema,
  risk: "navigate",
  holds: "screen",
  phrases: [
    {
      en: ["(<open>|switch to) [app|application] {app:name} [app|application] [now]", "<open> (app|application)"],
      id: ["(<open>|pindah ke|masuk ke) [aplikasi|app] {app:name} [sekarang]", "<open> aplikasi"],
      ask: { app: words.whichApp() },
      example: { en: "open settings", id: "buka catatan" },
    },
  ],
  async prepare({ app: said }, context: Context): Promise<Prepared<{ package: string }, Launchable> | Doubt> {
    const apps = await listApps(context);
    const matches = matchApps(apps, said);
    const spell = (app: App): string => `${app.name} (${app.package})`;
    if (matches.length > 1) {
      const choices = matches.map((app) => ({ label: verbatim(spell(app)), value: app.package }));
      return { question: words.several({ name: quote(said) }), field: "app", choices };
    }
    const app = apps.find((candidate) => candidate === matches[0]);
    if (!app) {
      const nearest = nearestApps(apps, said).map(({ name }) => name);
      throw new Fault("not_found", words.none({ name: quote(said), nearest }));
    }
    const preview = { target: verbatim(spell(app)), effect: words.open({ name: app.name }), app: app.package };
    return { preview, facts: { package: app.package }, aim: { name: app.name, component: app.component } };
  },
  async act({ aim }, context) {
    if (aim) await openApp(context, aim);
  },
  verify: ({ input, facts, aim }, context) => confirmOpen(context, { ...facts, name: aim?.name ?? "" }, input.settle),
});

export const appTools = [list, current, open];
