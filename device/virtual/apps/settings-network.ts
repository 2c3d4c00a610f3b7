import type { Activity, Page } from "../ui/app.ts";
import type { View } from "../ui/view.ts";
import { button, column, field, item, list, row, scaffold, spacer, switchRow, text } from "../ui/widgets.ts";

// Android writes this name with a hyphen that does not break.
const HOTSPOT = "Wi\u2011Fi hotspot";

/** The networks on the air, but the one in use. A secured one that is not saved asks for its password. */
export function nearbyRows(page: Page): View[] {
  const { networks, wifi } = page.phone;
  return networks.nearby
    .filter(({ ssid }) => ssid !== wifi.ssid && ssid !== "")
    .map(({ ssid, password }) => {
      const saved = networks.saved.get(ssid);
      const onTap = (): void => {
        if (saved || password === undefined) networks.join(ssid, saved?.password);
        else askPassword(page, ssid);
      };
      return item(ssid, { icon: "wifi", summary: saved && "Saved", onTap });
    });
}

function askPassword(page: Page, ssid: string): void {
  const close = (): void => {
    page.dialog = undefined;
    page.keyboardShown = false;
    delete page.values.password;
  };
  const connect = (): void => {
    page.phone.networks.join(ssid, page.values.password ?? "");
    close();
  };
  page.dialog = () =>
    column(
      [
        text(ssid, { id: "android:id/alertTitle", textSize: 22 }),
        field(page, "password", { password: true, hint: "Password" }),
        row(
          [
            spacer(),
            button("Cancel", close, { id: "android:id/button2" }),
            button("Connect", connect, { id: "android:id/button1" }),
          ],
          { gap: 8 },
        ),
      ],
      { id: "android:id/parentPanel", padding: [24, 20], gap: 16 },
    );
}

function settingsPage(title: string, actions: string[], rows: (page: Page) => View[]): Activity {
  return {
    actions: actions.map((action) => `android.settings.${action}`),
    render: (page) => scaffold(page, title, [list(rows(page), { id: "recycler_view" })]),
  };
}

export const networkActivities: Record<string, Activity> = {
  ".Settings$NetworkDashboardActivity": settingsPage(
    "Network & internet",
    ["WIRELESS_SETTINGS", "AIRPLANE_MODE_SETTINGS"],
    (page) => {
      const { connectivity } = page.phone;
      return [
        item("Wi-Fi", { onTap: () => page.open(".Settings$WifiSettingsActivity") }),
        item("Hotspot & tethering", { onTap: () => page.open(".TetherSettings") }),
        switchRow("Airplane mode", connectivity.airplane, () => {
          connectivity.airplane = !connectivity.airplane;
        }),
      ];
    },
  ),
  ".TetherSettings": settingsPage("Hotspot & tethering", ["TETHER_SETTINGS"], (page) => [
    item(HOTSPOT, {
      summary: page.phone.connectivity.hotspot.enabled ? "On" : "Not sharing internet or content with other devices",
      onTap: () => page.open(".Settings$WifiTetherSettingsActivity"),
    }),
  ]),
  ".Settings$WifiTetherSettingsActivity": settingsPage(HOTSPOT, [], ({ phone: { connectivity } }) => [
    switchRow(`Use ${HOTSPOT}`, connectivity.hotspot.enabled, () => {
      if (!connectivity.airplane) connectivity.hotspot.request(!connectivity.hotspot.enabled);
    }),
    item("Hotspot name", { summary: "AndroidAP" }),
  ]),
};
