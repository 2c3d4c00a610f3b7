import type { VirtualPhone } from "../phone.ts";
import type { App } from "../ui/app.ts";
import type { View } from "../ui/view.ts";
import { column, image, list, row, spacer, text } from "../ui/widgets.ts";

export const WALLPAPER = "#12403f";

const COLUMNS = 4;

export function clockText(phone: VirtualPhone, format: Intl.DateTimeFormatOptions = { timeStyle: "short" }): string {
  const timeZone = phone.props.get("persist.sys.timezone");
  return formatter(JSON.stringify({ ...format, timeZone, hourCycle: "h23" })).format(phone.now());
}

const formatters = new Map<string, Intl.DateTimeFormat>();

// Making a formatter takes longer than laying out a whole screen.
function formatter(options: string): Intl.DateTimeFormat {
  const made = formatters.get(options) ?? new Intl.DateTimeFormat("en-US", JSON.parse(options));
  formatters.set(options, made);
  return made;
}

function shortcut(phone: VirtualPhone, app: App | undefined): View {
  if (!app) return spacer();
  const icon = image(app.icon ?? "info", { width: 60, height: 60, radius: 30, fill: app.colour ?? "#6b7280" });
  return column([icon, text(app.label, { textSize: 13, centered: true })], {
    id: "icon",
    description: app.label,
    onTap: () => phone.tasks.launch(app.packageName),
    grow: true,
    centered: true,
    gap: 6,
    padding: [0, 12],
  });
}

export const launcher: App = {
  packageName: "com.android.launcher3",
  label: "Launcher3",
  activities: {
    ".Launcher": {
      render({ phone }) {
        const apps = phone.packages.launchable().toSorted((a, b) => a.label.localeCompare(b.label));
        const rows = Array.from({ length: Math.ceil(apps.length / COLUMNS) }, (_, y) =>
          row(Array.from({ length: COLUMNS }, (_, x) => shortcut(phone, apps[y * COLUMNS + x]))),
        );
        const date = clockText(phone, { weekday: "long", month: "long", day: "numeric" });
        const heading = [text(date, { id: "date", textSize: 26 }), text(phone.profile.model, { ink: "#a9d6d1" })];
        return column([column(heading, { padding: [16, 48], gap: 4 }), list(rows, { id: "workspace" })], {
          id: "launcher",
          fill: WALLPAPER,
          padding: [12, 0],
        });
      },
    },
  },
};
