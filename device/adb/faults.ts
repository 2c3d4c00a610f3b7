import { Fault } from "../../core/contract/fault.ts";
import { defineMessages } from "../../core/contract/message.ts";
import type { Channel } from "./channel.ts";

const words = defineMessages("adbLink", {
  offline: {
    en: "The phone {serial} is not connected. Check its cable or its Wi-Fi.",
    id: "Ponsel {serial} tidak tersambung. Periksa kabel atau Wi-Fi-nya.",
  },
  unauthorized: {
    en: 'The phone {serial} has not authorised this computer. Unlock it and accept "Allow USB debugging?".',
    id: 'Ponsel {serial} belum mengizinkan komputer ini. Buka kuncinya, lalu setujui "Izinkan debugging USB?".',
  },
  noUsbAccess: {
    en: "This computer's user may not open the USB device {serial}. Install Android's udev rules, join the plugdev group, and plug the phone in again.",
    id: "Pengguna komputer ini tidak boleh membuka perangkat USB {serial}. Pasang aturan udev Android, masuk ke grup plugdev, lalu colokkan lagi ponselnya.",
  },
  twins: {
    en: "Several phones have the serial {serial}, so adb cannot tell them apart. Leave one on USB, and connect the others over Wi-Fi.",
    id: "Beberapa ponsel memiliki serial {serial}, jadi adb tidak dapat membedakannya. Biarkan satu di USB, dan sambungkan yang lain lewat Wi-Fi.",
  },
  otherMode: {
    en: "The phone {serial} is in {mode} mode. Restart it into Android.",
    id: "Ponsel {serial} berada dalam mode {mode}. Mulai ulang ke Android.",
  },
  dropped: {
    en: "The connection to {serial} ended before its whole reply came.",
    id: "Sambungan ke {serial} terputus sebelum balasannya lengkap.",
  },
  late: { en: "The phone {serial} did not answer in time.", id: "Ponsel {serial} tidak menjawab tepat waktu." },
});

/** Why nothing can be sent, from adb's word for the phone's state or from its refusal. */
export function unreachable(serial: string, adbSays = ""): Fault {
  if (/unauthorized|authorizing/.test(adbSays)) return new Fault("permission", words.unauthorized({ serial }));
  if (/(no|insufficient) permissions/.test(adbSays)) return new Fault("permission", words.noUsbAccess({ serial }));
  if (adbSays.startsWith("more than one")) return new Fault("offline", words.twins({ serial }));
  const otherMode = /^(recovery|bootloader|sideload|rescue)$/.test(adbSays);
  return new Fault("offline", otherMode ? words.otherMode({ serial, mode: adbSays }) : words.offline({ serial }));
}

/** What to throw when a channel ends after its request went out. */
export function interruption(channel: Channel, serial: string, cause?: unknown): unknown {
  try {
    channel.throwIfCancelled();
  } catch (reason) {
    return reason;
  }
  if (cause instanceof Fault) return cause;
  return new Fault("lost", channel.timedOut ? words.late({ serial }) : words.dropped({ serial }), { cause });
}
