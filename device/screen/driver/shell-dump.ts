import { randomUUID } from "node:crypto";
import { Fault, isFault } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { sh } from "../../adb/command.ts";
import { words as helperWords } from "../../helper/faults.ts";
import { HELPER_PACKAGE } from "../../helper/install.ts";
import type { Phone } from "../../phones/phone.ts";
import { DUMP_LIMITS, parseDump } from "../dump.ts";
import type { Screen } from "../tree.ts";
import { type Focus, focusCommand, parseFocus } from "./system.ts";

const words = defineMessages("shellDump", {
  otherApp: {
    en: "Android keeps giving the screen of {got} while {wanted} has the focus.",
    id: "Android terus memberikan layar {got}, padahal fokus ada pada {wanted}.",
  },
});

const ATTEMPTS = 3;
// The tool itself waits 10 s for a quiet screen.
const TIMEOUT_MS = 20_000;
const RETRY_WITHIN_MS = 8000;

/** The screen by `uiautomator dump`. Only one may run at a time, and none beside the helper. */
export async function dumpScreen(phone: Phone, signal?: AbortSignal): Promise<Screen> {
  const start = performance.now();
  for (let attempt = 1; ; attempt++) {
    try {
      return await dumpOnce(phone, signal);
    } catch (error) {
      // A screen that never idles costs 10 s a time, so it gets fewer attempts than a brief gap does.
      const spent = attempt === ATTEMPTS || performance.now() - start > RETRY_WITHIN_MS;
      if (spent || !isFault(error, "failed", "refused")) throw error;
      // The slot's holder may be a helper of ours that an earlier run left behind. Any other is left alone.
      if (error.code === "refused") await phone.adb.shell(sh`am force-stop ${HELPER_PACKAGE}`, { signal });
    }
  }
}

async function dumpOnce(phone: Phone, signal?: AbortSignal): Promise<Screen> {
  // A failed dump exits with 0 and leaves an old file in place, so each has a name of its own.
  const file = `/data/local/tmp/antrean-${randomUUID()}.xml`;
  const focus = focusCommand(phone.facts.apiLevel);
  const command = sh`uiautomator dump ${file}; cat ${file} 2>/dev/null; rm -f ${file}; echo; echo ${file}; ${focus}`;
  const options = { signal, timeoutMs: TIMEOUT_MS, maxBytes: DUMP_LIMITS.bytes * 2 };
  const { stdout, stderr } = await phone.adb.shell(command, options);
  // The screen's own text must not be able to pass for the window manager's.
  const end = stdout.lastIndexOf(file);
  const dump = stdout.slice(0, end);
  if (!dump.includes("<")) await checkSlot(phone, signal);
  // Xiaomi prints a stack trace beside a good dump, so stderr counts only when there is none.
  const screen = parseDump(dump.includes("<") ? dump : `${stderr}\n${dump}`);
  return withFocus(screen, parseFocus(stdout.slice(end)));
}

async function checkSlot(phone: Phone, signal?: AbortSignal): Promise<void> {
  const { stdout } = await phone.adb.shell(sh`dumpsys accessibility`, { signal });
  if (stdout.includes("Ui Automation[")) throw new Fault("refused", helperWords.slotTaken());
}

function withFocus(dumped: Screen, { window, app, size }: Focus): Screen {
  // A dump reaches only as far as its window, which for a dialog is less than the display.
  const fits = size && size.width >= dumped.width && size.height >= dumped.height;
  const screen = { ...dumped, ...(fits && size), app: dumped.app || window || app || "" };
  if (!window || screen.windows.some(({ root }) => (root.packageName || screen.app) === window)) return screen;
  throw new Fault("failed", words.otherApp({ got: screen.app, wanted: window }));
}
