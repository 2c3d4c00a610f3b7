import type { Activity, Page } from "../ui/app.ts";
import { item, list, scaffold } from "../ui/widgets.ts";

/** A page that names the app that it is about, or else lists them all. It changes nothing. */
function page(title: string, action: string, data?: RegExp): Activity {
  const render: Activity["render"] = (shown: Page) => {
    const named =
      shown.intent.data?.slice("package:".length) ?? shown.intent.extras["android.provider.extra.APP_PACKAGE"];
    const apps = shown.phone.packages.launchable().filter(({ packageName }) => (named ?? packageName) === packageName);
    return scaffold(shown, title, [list(apps.map(({ label, packageName }) => item(label, { summary: packageName })))]);
  };
  return { actions: [`android.settings.${action}`], data, render };
}

export const appActivities: Record<string, Activity> = {
  ".applications.InstalledAppDetails": page("App info", "APPLICATION_DETAILS_SETTINGS", /^package:/),
  ".Settings$ManageApplicationsActivity": page("All apps", "APPLICATION_SETTINGS"),
  ".Settings$AppNotificationSettingsActivity": page("Notifications", "APP_NOTIFICATION_SETTINGS"),
  ".Settings$UsageAccessSettingsActivity": page("Usage access", "USAGE_ACCESS_SETTINGS"),
};
