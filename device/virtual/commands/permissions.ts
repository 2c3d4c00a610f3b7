import type { VirtualPhone } from "../phone.ts";
import { type Commands, exception, lines, operands, type Reply } from "../shell/table.ts";
import type { Package } from "./packages.ts";

/** The dangerous permissions, by the API level that brought them. */
const RUNTIME: Record<number, string> = {
  23: `CAMERA RECORD_AUDIO ACCESS_FINE_LOCATION ACCESS_COARSE_LOCATION READ_CONTACTS WRITE_CONTACTS GET_ACCOUNTS
    READ_CALENDAR WRITE_CALENDAR READ_PHONE_STATE CALL_PHONE READ_CALL_LOG WRITE_CALL_LOG SEND_SMS RECEIVE_SMS READ_SMS
    READ_EXTERNAL_STORAGE WRITE_EXTERNAL_STORAGE BODY_SENSORS`,
  29: "ACCESS_BACKGROUND_LOCATION ACCESS_MEDIA_LOCATION ACTIVITY_RECOGNITION",
  31: "BLUETOOTH_SCAN BLUETOOTH_CONNECT BLUETOOTH_ADVERTISE",
  33: "POST_NOTIFICATIONS READ_MEDIA_IMAGES READ_MEDIA_VIDEO READ_MEDIA_AUDIO NEARBY_WIFI_DEVICES",
};
const SINCE = new Map<string, number>(
  Object.entries(RUNTIME).flatMap(([api, names]) =>
    names.split(/\s+/).map((name) => [`android.permission.${name}`, Number(api)] as const),
  ),
);

export function isRuntime(permission: string, api: number): boolean {
  return api >= (SINCE.get(permission) ?? Number.POSITIVE_INFINITY);
}

/** Runtime permissions, and `dumpsys package`, which shows them. */
export class Permissions {
  readonly #phone: VirtualPhone;

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  commands(): Commands {
    return {
      "pm grant": (args) => this.#change("grant", operands(args, "--user")),
      "pm revoke": (args) => this.#change("revoke", operands(args, "--user")),
      "dumpsys package": ([name = "packages"]) => {
        const { installed } = this.#phone.packages;
        if (name === "shared-users") return "";
        const one = installed.get(name);
        if (!one && name !== "packages") return `Unable to find package: ${name}\n`;
        const entries = (one ? [one] : [...installed.values()]).map((each) => this.#dump(each, each === one));
        return `Packages:\n${entries.join("")}`;
      },
    };
  }

  #change(verb: "grant" | "revoke", [packageName = "", permission = ""]: string[]): Reply {
    const { api, packages, props, tasks } = this.#phone;
    const refuse = (text: string): Reply => exception(api, verb, `java.lang.SecurityException: ${text}`);
    const reject = (text: string): Reply => exception(api, verb, `java.lang.IllegalArgumentException: ${text}`);
    if (!props.securityDebugging) {
      const needed = `android.permission.${verb.toUpperCase()}_RUNTIME_PERMISSIONS`;
      return refuse(`${verb}RuntimePermission: Neither user 2000 nor current process has ${needed}.`);
    }
    const found = packages.installed.get(packageName);
    if (!found) return api >= 34 ? undefined : reject(`Unknown package: ${packageName}`);
    if (SINCE.has(permission) && !isRuntime(permission, api)) return reject(`Unknown permission: ${permission}`);
    if (!found.requested.includes(permission)) {
      return refuse(`Package ${packageName} has not requested permission ${permission}`);
    }
    if (!SINCE.has(permission)) return refuse(`Permission ${permission} is not a changeable permission type`);
    if (found.fixed.has(permission)) return;
    if (verb === "grant") found.granted.add(permission);
    // Android kills an app that loses a permission.
    else if (found.granted.delete(permission)) tasks.remove(packageName);
    this.#phone.record("permission", { packageName, permission, granted: verb === "grant" });
  }

  #dump(found: Package, alone: boolean): string {
    const { api } = this.#phone;
    const { name, requested, granted, fixed } = found;
    const time = new Date(found.installedAt).toISOString().slice(0, 19).replace("T", " ");
    const section = (indent: string, heading: string, rows: string[]): string[] =>
      rows.length > 0 ? [indent + heading, ...rows.map((row) => `${indent}  ${row}`)] : [];
    const install = requested.filter((each) => !SINCE.has(each)).map((each) => `${each}: granted=true`);
    // Up to Android 9, a permission that is not held and has no flags is left out.
    const runtime = requested
      .filter((each) => isRuntime(each, api) && (api >= 29 || granted.has(each) || fixed.has(each)))
      .map((each) => {
        const flags = fixed.has(each) ? "SYSTEM_FIXED" : api >= 29 && "USER_SENSITIVE_WHEN_GRANTED";
        return `${each}: granted=${granted.has(each)}${flags ? `, flags=[ ${flags}${api < 29 ? " " : ""}]` : ""}`;
      });
    return lines(
      `  Package [${name}] (5c1e3a7):`,
      `    ${api >= 34 ? "appId" : "userId"}=${found.uid}`,
      `    codePath=${found.path.replace(/\/[^/]*$/, "")}`,
      `    versionCode=${found.versionCode} minSdk=26 targetSdk=${api}`,
      `    versionName=${found.versionName}`,
      `    splits=[${found.splits.join(", ")}]`,
      `    flags=[ ${found.system ? "SYSTEM " : ""}HAS_CODE ALLOW_CLEAR_USER_DATA ]`,
      api < 33 && `    firstInstallTime=${time}`,
      `    lastUpdateTime=${time}`,
      ...section("    ", "requested permissions:", alone ? requested : []),
      ...section("    ", "install permissions:", install),
      `    User 0: ceDataInode=860283 installed=true hidden=false suspended=false stopped=${found.stopped} notLaunched=false enabled=${found.enabled ? 0 : 3} instant=false virtual=false`,
      api >= 33 && `      firstInstallTime=${time}`,
      ...section("      ", "runtime permissions:", runtime),
    );
  }
}
