import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { Fault, isFault } from "../../core/contract/fault.ts";
import { sh } from "../adb/command.ts";
import type { ShellResult } from "../adb/link.ts";
import type { Phone } from "../phones/phone.ts";
import { installFault, installRemedy, words } from "./faults.ts";

export const HELPER_PACKAGE = "app.antrean.helper";

const STAGED_APK = "/data/local/tmp/antrean-helper.apk";
const NOTIFY = "android.permission.POST_NOTIFICATIONS";
// Long enough for a person to answer the prompt that some makers show.
const INSTALL_LIMIT_MS = 60_000;

/** Found from the package's root, since this module's own place changes when it is bundled. */
export function apkPath(): string {
  return join(dirname(findPackageJSON(import.meta.url) ?? ""), "device", "helper", "helper.apk");
}

/** Makes sure that the phone has exactly the bundled APK. Says whether it had to be installed. */
export async function ensureInstalled(phone: Phone, onInstalling: () => void): Promise<boolean> {
  const apk = await readFile(apkPath());
  const path = await installedPath(phone);
  if (path) {
    const { stdout } = await phone.adb.shell(sh`sha256sum ${path}`);
    if (stdout.startsWith(createHash("sha256").update(apk).digest("hex"))) return false;
  }
  onInstalling();
  // Every build has a key of its own, so Android would refuse an update. A copy under another user counts too.
  await phone.adb.shell(sh`pm uninstall ${HELPER_PACKAGE}`);
  await phone.adb.push(Readable.from([apk]), STAGED_APK);
  await installStaged(phone);
  // Some makers refuse this. Only the Stop notification is then missing, and `showTask` says so.
  const { apiLevel, user } = phone.facts;
  if (apiLevel >= 33) await phone.adb.shell(sh`pm grant --user ${user} ${HELPER_PACKAGE} ${NOTIFY}`);
  return true;
}

/** Says whether there was one to remove. */
export async function uninstall(phone: Phone): Promise<boolean> {
  if (!(await installedPath(phone))) return false;
  const result = await phone.adb.shell(sh`pm uninstall ${HELPER_PACKAGE}`);
  if (await installedPath(phone)) throw new Fault("failed", words.removeFailed({ cause: outputOf(result) }));
  return true;
}

async function installedPath({ adb, facts }: Phone): Promise<string | undefined> {
  const { stdout } = await adb.shell(sh`pm path --user ${facts.user} ${HELPER_PACKAGE}`);
  return /^package:(.+?)\r?$/m.exec(stdout)?.[1];
}

async function installStaged({ adb, facts }: Phone): Promise<void> {
  const command = sh`pm install -r --user ${facts.user} ${STAGED_APK}; rm -f ${STAGED_APK}`;
  const result = await adb.shell(command, { timeoutMs: INSTALL_LIMIT_MS }).catch(async (error: unknown) => {
    if (!isFault(error, "lost")) throw error;
    // This fails in its turn if the phone has gone, which tells that apart from a prompt that nobody answered.
    await adb.shell(sh`rm -f ${STAGED_APK}`);
    throw new Fault("permission", words.installUnanswered({ remedy: installRemedy(facts.manufacturer) }));
  });
  if (!/^Success/m.test(result.stdout)) throw installFault(outputOf(result), facts.manufacturer);
}

function outputOf({ stdout, stderr }: ShellResult): string {
  return `${stdout}\n${stderr}`.trim().slice(0, 500);
}
