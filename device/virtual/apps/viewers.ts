import type { Activity, App, Intent } from "../ui/app.ts";
import { scaffold, text } from "../ui/widgets.ts";

const VIEW = "android.intent.action.VIEW";

const permissions = (...names: string[]): string[] => names.map((name) => `android.permission.${name}`);

/** An activity that only shows what it was given. It fetches and keeps nothing. */
function showing(title: string, given: (intent: Intent) => string | undefined, filter: Partial<Activity>): Activity {
  const render: Activity["render"] = (page) =>
    scaffold(page, title, [text(given(page.intent) ?? "Nothing to show", { id: "subject", padding: [20, 16] })]);
  return { ...filter, render };
}

export const browserApp: App = {
  packageName: "org.chromium.webview_shell",
  label: "Browser",
  icon: "globe",
  colour: "#2b74d9",
  permissions: permissions("INTERNET", "CAMERA", "RECORD_AUDIO"),
  activities: {
    ".WebViewBrowserActivity": showing("Browser", ({ data }) => data, { actions: [VIEW], data: /^https?:/ }),
    ".SearchActivity": showing("Search", ({ extras }) => extras.query, {
      actions: ["android.intent.action.WEB_SEARCH"],
    }),
  },
};

export const mapsApp: App = {
  packageName: "org.example.maps",
  label: "Maps",
  icon: "pin",
  colour: "#2e8b57",
  permissions: permissions("ACCESS_FINE_LOCATION", "ACCESS_COARSE_LOCATION"),
  activities: {
    ".MapActivity": showing("Maps", ({ data }) => data, {
      actions: [VIEW],
      data: /^(geo:|https:\/\/www\.google\.com\/maps\/)/,
    }),
  },
};

/** An app that the person has installed: it takes shares and links of its own, and asks for much. */
export const pinboardApp: App = {
  packageName: "org.example.pinboard",
  label: "Pinboard",
  icon: "check",
  colour: "#c2571a",
  permissions: permissions(
    "INTERNET",
    "CAMERA",
    "ACCESS_FINE_LOCATION",
    "ACCESS_COARSE_LOCATION",
    "POST_NOTIFICATIONS",
  ),
  services: {
    "android.service.notification.NotificationListenerService": ".Listener",
    "android.accessibilityservice.AccessibilityService": ".Clipper",
  },
  activities: {
    ".Board": showing("Pinboard", ({ data }) => data, { actions: [VIEW], data: /^pinboard:/ }),
    ".Share": showing(
      "New pin",
      ({ extras }) => extras["android.intent.extra.TEXT"] ?? extras["android.intent.extra.STREAM"],
      {
        actions: ["android.intent.action.SEND"],
        data: /^[\w*]+\//,
      },
    ),
  },
};
