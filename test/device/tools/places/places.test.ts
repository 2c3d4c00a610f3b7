import { expect, test } from "vitest";
import { createReader } from "../../../../core/agent/reader/reader.ts";
import { catalogue } from "../../../../device/tools/catalogue.ts";
import { parsePosition } from "../../../../device/tools/places/position.ts";
import type { Intent } from "../../../../device/virtual/ui/app.ts";
import { taskFor } from "../../../core/agent/reader/bench.ts";
import { startTools } from "../../../support/tools.ts";

const PINBOARD = "org.example.pinboard";
const HOSTILE = "-n 'a' \"b\" $(reboot) `id` & c=d#e,\nError: f: 🙂";

test("only a link that merely shows something opens unasked", async () => {
  const { call, virtual } = await startTools();
  const open = (url: string) => call("link_open", { url }, { approve: false });
  for (const url of ["tel:112", "TEL:112", "sms:112", "mailto:a@example.com", "pinboard://pay?amount=5"]) {
    const card = await open(url);
    expect([card.status, card.steps[0]?.risk], url).toEqual(["waiting_approval", "external"]);
  }
  for (const url of [
    "intent://a#Intent;scheme=tel;end",
    "javascript:alert(1)",
    "not a link",
    "https://a.example/\nb",
  ]) {
    expect((await open(url)).status, url).toBe("failed");
  }
  expect(virtual.ran("am start")).toEqual([]);
  expect((await open("pinboard://board")).steps[0]?.prepared?.preview).toMatchObject({
    app: PINBOARD,
    package: PINBOARD,
  });
  expect((await open("HTTPS://Exаmple.com/$(id)'")).preview?.effect).toBe("Open https://xn--exmple-4nf.com/$(id)'");
  expect(virtual.tasks.top.intent.data).toBe("https://xn--exmple-4nf.com/$(id)'");
});

test("hostile text reaches the app as it is", async () => {
  const { call, virtual } = await startTools();
  const given = async (tool: string, input: Record<string, unknown>): Promise<Intent> => {
    expect((await call(tool, input)).outcome, tool).toBe("confirmed");
    return virtual.tasks.top.intent;
  };
  const parameter = ({ data = "" }: Intent, name: string) => new URL(data).searchParams.get(name);
  expect((await given("web_search", { query: HOSTILE })).extras).toEqual({ query: HOSTILE });
  expect(parameter(await given("map_search", { query: HOSTILE }), "q")).toBe(HOSTILE);
  expect(parameter(await given("map_directions", { to: HOSTILE }), "destination")).toBe(HOSTILE);
  expect((await given("share_text", { text: HOSTILE, app: PINBOARD })).extras).toEqual({
    "android.intent.extra.TEXT": HOSTILE,
  });
  await virtual.files.writeFile("/sdcard/Download/it's, 🙂.pdf", "x");
  expect(await given("share_file", { path: "Download/it's, 🙂.pdf" })).toMatchObject({ type: "application/pdf" });
  expect(virtual.ran("reboot")).toEqual([]);
});

test("where the phone would show its chooser, the person is asked, and the card shows the whole text", async () => {
  const { call, reply, virtual } = await startTools();
  const doubt = await call("share_text", { text: "Line one\nLine two" });
  expect(doubt.question).toMatch(/Several apps/);
  expect(await reply(doubt, "Pinboard")).toMatchObject({ cards: 1, preview: { after: "Line one\nLine two" } });
  expect(virtual.ui.foreground).toBe(PINBOARD);
  expect((await call("share_text", { text: "a", app: "settings" })).summary).toMatch(/Settings cannot do this/);
});

test("after a lost reply, an app that was in front already proves nothing", async () => {
  const { call, virtual } = await startTools();
  for (const status of ["completed", "waiting_clarification"]) {
    virtual.faults.inject({ on: "am start", kind: "drop-reply" });
    expect((await call("link_open", { url: "pinboard://pin" })).status).toBe(status);
  }
  expect(virtual.ran("am start")).toHaveLength(2);
});

test("a page that the phone lacks gives way to the app's own", async () => {
  const { call, virtual } = await startTools();
  await call("settings_open", { page: "overlay", app: "pinboard" });
  expect(virtual.tasks.top.intent).toMatchObject({
    action: "android.settings.APPLICATION_DETAILS_SETTINGS",
    data: `package:${PINBOARD}`,
  });
});

test("the newest exact position is taken, in any language's numbers, and a hidden one is an error", () => {
  const dump = (...rows: string[]) => ["Location Manager State:", ...rows].join("\n");
  const rows = [
    "  last location=Location[network 1.000100,2.000100 hAcc=40.0 et=+1h0m0s0ms]",
    "  last location=Location[fused -6,175392,106,827153 hAcc=14,5 et=+1h59m0s500ms alt=10,0 mock]",
    "  last coarse location=Location[network 1.000000,2.000000 hAcc=2000.0 et=+2h0m0s0ms]",
  ];
  expect(parsePosition(dump(...rows), "7200.50 1.00\n")).toEqual({
    ...{ latitude: -6.175392, longitude: 106.827153, accuracyMetres: 14.5 },
    ...{ ageSeconds: 60, provider: "fused", mock: true },
  });
  expect(parsePosition(dump(), "1.00 1.00\n")).toBeNull();
  expect(() => parsePosition(dump("  gps: Location[gps 37****,-122**** hAcc=5 et=+1s]"), "1.00 1.00\n")).toThrow(
    /not recognised/,
  );
  expect(() => parsePosition("", "1.00 1.00\n")).toThrow(/not recognised/);
});

const reader = createReader(catalogue);

test.for([
  ["open https://example.com/a?b=1&c=2.", "link_open", { url: "https://example.com/a?b=1&c=2" }],
  ["buka detik.com di chrome", "link_open", { url: "detik.com", app: "chrome" }],
  ["open org.example.net", "app_open", { app: "org.example.net" }],
  ["pasang build/app-debug.apk", "app_install", { path: "build/app-debug.apk" }],
  ["close WhatsApp", "app_stop", { app: "WhatsApp" }],
  ["close the shade", "shade_set", { show: "closed" }],
  ["open notifications", "shade_set", { show: "notifications" }],
  ["open wifi settings", "settings_open", { page: "wifi" }],
  ["turn off notifications for Instagram", "permission_revoke", { app: "Instagram", permission: "notifications" }],
  ["stop TikTok from running in the background", "access_set", { app: "TikTok", access: "background", mode: "deny" }],
  ["who can read my contacts?", "permission_audit", { permission: "contacts" }],
  ["show WhatsApp notifications", "notification_list", { app: "WhatsApp" }],
  ["hapus notifikasi", "notification_dismiss", {}],
  ["stop the music", "media_control", { action: "stop" }],
  ["lagu berikutnya", "media_control", { action: "next" }],
  ["navigate to Kota Tua by bus", "map_directions", { to: "Kota Tua", mode: "transit" }],
  ["cari SPBU terdekat", "map_search", { query: "SPBU" }],
  ["google nasi goreng recipe", "web_search", { query: "nasi goreng recipe" }],
] as const)("“%s” is read as %s", async ([request, tool, input]) => {
  expect(await taskFor(request, reader).next()).toMatchObject({ kind: "step", call: { tool, input } });
});
