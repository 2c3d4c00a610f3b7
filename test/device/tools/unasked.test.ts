import { expect, test } from "vitest";
import { asksByDefault } from "../../../core/contract/vocabulary.ts";
import { catalogue } from "../../../device/tools/catalogue.ts";
import type { VirtualPhone } from "../../../device/virtual/phone.ts";
import { samples, stage } from "../../support/samples.ts";

/** The tools that may run with no approval. Add one only if it changes nothing and tells nothing private. */
const UNASKED = {
  sound: "dnd_get ringer_get volume_get",
  radios: "wifi_get bluetooth_get mobile_data_get airplane_get nfc_get location_get hotspot_get connectivity_check",
  display:
    "brightness_get rotation_get dark_mode_get timeout_get animations_get font_size_get resolution_get density_get",
  power: "battery_get battery_saver_get stay_awake_get torch_get lock_get doze_list",
  system: "device_get ram_get health_check",

  screen:
    "screen_read screen_capture screen_find screen_wait screen_scroll_to screen_hide_keyboard screen_pinch app_list app_current app_open",

  apps: "app_search app_get app_default_list app_language_get app_store_search media_get shade_set",
  permissions: "permission_list permission_audit access_list access_audit settings_open",
  places: "link_open web_search map_search map_directions",

  clock: "time_get alarm_get storage_get",

  flows: "",
};
const reviewed = new Set(Object.values(UNASKED).flatMap((names) => names.match(/\w+/g) ?? []));

/** These are declared to ask, and their samples run unasked because the screen shows them to be plain navigation. */
const JUDGED = ["screen_scroll", "screen_swipe"];

/** What the log holds after mere asking. Any other kind of entry is an effect. */
const LOOKING = ["open", "command", "helper"];
/** What moving about the screen leaves in it as well. */
const NAVIGATING = "activity foreground finish tap swipe pinch key shade power lock helper-notice".split(" ");
/** Programs that give a person's own data. */
const PRIVATE = [
  /^content (query|read)/,
  /^(logcat|bugreport|screenrecord|cmd notification (list|get)|cmd wifi list)/,
  /^dumpsys (dropbox|location|usagestats|notification --noredact)/,
  /^(cat|ls|find|stat) .*\/(sdcard|storage)/,
];

function effects(virtual: VirtualPhone, allowed: string[]) {
  const ofHelper = (entry: object) => /antrean[.-]helper/.test(JSON.stringify(entry));
  return virtual.log.filter((entry) => !allowed.includes(entry.kind) && !ofHelper(entry));
}

test("the tools that are declared to run unasked are exactly the reviewed ones", () => {
  const declared = [...catalogue.values()].filter(({ risk }) => !asksByDefault(risk)).map(({ name }) => name);
  expect(declared.sort()).toEqual([...reviewed].sort());
});

test.concurrent.for([...samples])(
  "%s changes nothing and tells nothing private without an approval",
  async ([name, sample], { onTestFinished }) => {
    const { virtual, phone, call, input, did, close } = await stage(sample);
    onTestFinished(close);
    const tool = catalogue.get(name);
    const { status, output, summary } = await call(name, input, { approve: false });
    const moves = tool?.risk === "navigate" || tool?.holds === "screen" || tool?.needsScreen?.(phone);
    expect(effects(virtual, moves ? [...LOOKING, ...NAVIGATING] : LOOKING)).toEqual([]);

    if (status === "waiting_approval") {
      expect(output).toBeUndefined();
      expect(await did()).toBeFalsy();
      return;
    }
    expect(status, summary ?? "").toBe("completed");
    expect([...reviewed, ...JUDGED]).toContain(name);
    expect(virtual.ran().filter((line) => PRIVATE.some((pattern) => pattern.test(line)))).toEqual([]);
  },
);
