import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { VirtualPhone } from "../../../../device/virtual/phone.ts";
import { buildApk } from "../../../support/apk.ts";
import type { Samples } from "../../../support/samples.ts";

const PINBOARD = "org.example.pinboard";
const MAPS = "org.example.maps";
const BROWSER = "org.chromium.webview_shell";
const SHOP = "org.example.shop";
const CAMERA = "android.permission.CAMERA";

const entry = (virtual: VirtualPhone, name: string) => virtual.packages.installed.get(name);
const showing =
  (app: string, text: string) =>
  ({ ui }: VirtualPhone) =>
    ui.foreground === app && ui.texts().includes(text);

export const samples: Samples = {
  app_install: {
    setUp(_, folder) {
      writeFileSync(join(folder, "shop.apk"), buildApk({ package: SHOP, versionCode: 7, versionName: "0.7" }));
      writeFileSync(join(folder, "id.apk"), buildApk({ package: SHOP, versionCode: 7, split: "config.id" }));
    },
    input: { path: "shop.apk", splits: ["id.apk"] },
    shows: { package: SHOP, versionCode: 7, versionName: "0.7" },
    did: (virtual) => entry(virtual, SHOP)?.splits.join() === "base,config.id",
    refusedAt: "pm install-commit",
    notSimple: "Each APK is copied, and then written into an install session.",
  },
  app_stop: {
    setUp: ({ tasks }) => tasks.launch(PINBOARD),
    input: { app: PINBOARD },
    did: ({ tasks }) => tasks.stackOf(PINBOARD).length === 0,
    refusedAt: "am force-stop",
  },
  app_clear_data: {
    input: ({ notes }) => ({ app: notes.packageName }),
    did: ({ notes }) => notes.notes.length === 0,
    refusedAt: "pm clear",
  },
  app_uninstall: { input: { app: PINBOARD }, did: (virtual) => !entry(virtual, PINBOARD), refusedAt: "pm uninstall" },
  app_store_search: {
    input: { query: "train times" },
    did: showing(BROWSER, "https://play.google.com/store/search?q=train%20times&c=apps"),
    refusedAt: "am start",
  },
  intent_start: {
    input: { component: `${PINBOARD}/.Share`, extras: { "android.intent.extra.TEXT": "Hello" } },
    did: showing(PINBOARD, "Hello"),
    refusedAt: "am start",
  },

  permission_grant: {
    input: { app: PINBOARD, permission: "camera" },
    shows: { granted: [CAMERA], denied: [] },
    did: (virtual) => entry(virtual, PINBOARD)?.granted.has(CAMERA) === true,
    refusedAt: "pm grant",
  },
  permission_revoke: {
    input: { app: MAPS, permission: "location" },
    did: (virtual) => entry(virtual, MAPS)?.granted.size === 0,
    undone: (virtual) => entry(virtual, MAPS)?.granted.size === 2,
    refusedAt: "pm revoke",
  },

  link_open: {
    input: { url: "example.com/a?b=1&c=2" },
    shows: { app: BROWSER },
    did: showing(BROWSER, "https://example.com/a?b=1&c=2"),
    refusedAt: "am start",
  },
  web_search: { input: { query: "train times" }, did: showing(BROWSER, "train times"), refusedAt: "am start" },
};
