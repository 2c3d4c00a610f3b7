import { expect, test } from "vitest";
import { createReader } from "../../../../core/agent/reader/reader.ts";
import { catalogue } from "../../../../device/tools/catalogue.ts";
import { requestsIn, taskFor } from "./bench.ts";

const reader = createReader(catalogue);

/** How the answer begins, with the whole catalogue. */
const ANSWERS = {
  "media_control action=pause": "pause | jeda | matikan musik | turn the music off",
  "media_control action=play": "unpause | play some music | nyalakan musik",
  "volume_set percent=0": "matikan suara | turn the sound off | turn the volume all the way down",
  "? How loud": "unmute | nyalakan suara",
  "ringer_set mode=silent": "mute my phone | silent hp",
  "ringer_set mode=normal": "unmute the phone",
  "brightness_set percent=100": "brightness all the way up | kecerahan paling tinggi",
  "screen_key key=back": "back",
  "screen_key key=home": "home",
  time_get: "what's today's date | hari apa sekarang | hari ini tanggal berapa",
  "timer_set seconds=300": "pasang pengatur waktu 5 menit",
  battery_get: "lagi dicas nggak",
  wifi_status: "am I connected to wifi",
  "wifi_set enabled=false": "wifi-nya tolong dimatiin | kill wifi | kill the Wi-Fi",
  "bluetooth_set enabled=false": "kill bluetooth",
  "dnd_set mode=off": "kill dnd",
  "app_stop app=wifi analyzer": "kill wifi analyzer",
  "bluetooth_set enabled=true": "tolong dinyalakan bluetoothnya | idupin bluetooth",
  "call_start to=Martin": "teleponin Martin",
  sms_list: "bacain pesan terakhir | tampilin sms",
  "screen_tap text=This": "tap This",
  "! I did not understand": "close this app | tutup aplikasi ini | call her back | open it | close all apps | resume",
  "! I understood the start": "turn off wifi and pause",
};

const cases = Object.entries(ANSWERS).flatMap(([answer, line]) => requestsIn([line]).map((said) => [said, answer]));

test.for(cases)("%j gives %j", async ([request = "", answer = ""]) => {
  expect((await taskFor(request, reader).run()).slice(0, answer.length)).toBe(answer);
});
