import { sleep } from "../../../core/contract/clock.ts";
import { Fault } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { isDisplaced, type ScreenRequest } from "../../../core/contract/phones.ts";
import { type ActContext, INCIDENTAL } from "../../../core/contract/tool.ts";
import { sh } from "../../adb/command.ts";
import type { Phone } from "../../phones/phone.ts";
import { run } from "../../phones/refusal.ts";
import { isLauncher } from "../volatile.ts";
import { ScreenDriver } from "./driver.ts";
import { KEY_CODES } from "./keys.ts";
import { launch, launchers } from "./launch.ts";
import { sendByShell } from "./shell-input.ts";
import { type Readiness, readReadiness } from "./system.ts";

const words = defineMessages("ready", {
  wake: { en: "Wake the screen", id: "Nyalakan layar" },
  dismiss: { en: "Dismiss the lock screen", id: "Singkirkan layar kunci" },
  bringBack: { en: "Bring {app} back to the front", id: "Tampilkan kembali {app}" },
  pin: {
    en: "The phone is locked. Unlock it with its PIN, pattern or fingerprint, and the task will go on.",
    id: "Ponsel terkunci. Buka dengan PIN, pola, atau sidik jari, lalu tugas akan berlanjut.",
  },
  dark: {
    en: "The screen did not come on. Press the phone's power button, and the task will go on.",
    id: "Layar tidak menyala. Tekan tombol daya ponsel, lalu tugas akan berlanjut.",
  },
});

const CHECKS = 15;
const CHECK_EVERY_MS = 100;

/** Lights the screen and lifts a lock that takes no credential. Any other lock is a `permission` fault. */
export async function wakeAndUnlock(context: ActContext<Phone>, found: Readiness, retry: boolean): Promise<void> {
  const { phone } = context;
  let state = found;
  if (retry && state.needsCredential) throw new Fault("permission", words.pin());
  if (!state.awake) {
    await context.send(words.wake(), () => sendByShell(phone, { type: "key", code: KEY_CODES.wake }), INCIDENTAL);
    state = await readUntil(context, ({ awake }) => awake);
    if (!state.awake) throw new Fault("permission", words.dark());
  }
  if (state.locked && !state.needsCredential) {
    await context.send(words.dismiss(), () => run(phone, sh`wm dismiss-keyguard`), INCIDENTAL);
    state = await readUntil(context, ({ locked }) => !locked);
  }
  if (state.locked) throw new Fault("permission", words.pin());
}

// Waking and unlocking are animated, and no event reaches the shell when they end.
async function readUntil(context: ActContext<Phone>, test: (state: Readiness) => boolean): Promise<Readiness> {
  for (let check = 1; ; check++) {
    const state = await readReadiness(context.phone);
    if (test(state) || check === CHECKS) return state;
    await sleep(context.clock, CHECK_EVERY_MS, context.signal);
  }
}

/** An app that cannot be brought back, such as a permission dialog, is left to the step's recheck. */
export async function bringBack(
  context: ActContext<Phone>,
  request: NonNullable<ScreenRequest["bringBack"]>,
): Promise<void> {
  const { phone, signal } = context;
  const driver = phone.service(ScreenDriver);
  const front = await driver.front(signal);
  if (!isDisplaced(request, front)) return;
  const { app } = request;
  const component = (await launchers(phone)).get(app);
  if (!component && !isLauncher(app)) return;
  const goHome = (): Promise<void> => sendByShell(phone, { type: "key", code: KEY_CODES.home });
  await context.send(words.bringBack({ app }), component ? () => launch(phone, component) : goHome, INCIDENTAL);
  // The helper's last screen may still be the other app's. A dump waits for the transition by itself.
  if (driver.route.name === "shell") return;
  await driver.watch(({ screen }) => screen.app !== front, { ...context, timeoutMs: CHECKS * CHECK_EVERY_MS });
}
