import { launcher } from "../apps/launcher.ts";
import type { VirtualPhone } from "../phone.ts";
import { type Commands, exception, lines, type Output, operands, type Reply } from "../shell/table.ts";
import type { App } from "../ui/app.ts";
import { KEYBOARD, SYSTEM_UI } from "../ui/ui.ts";

export interface Package {
  name: string;
  uid: number;
  path: string;
  system: boolean;
  versionCode: number;
  versionName: string;
  enabled: boolean;
  stopped: boolean;
  splits: string[];
  installedAt: number;
  /** What its manifest asks for. */
  requested: string[];
  /** The runtime permissions that it holds. */
  granted: Set<string>;
  /** Those that the system or a policy has fixed as they are. */
  fixed: Set<string>;
  /** Its services' class names, by the action that binds each. */
  services: Record<string, string>;
  /** Its screens. An installed APK has none, since its code does not run. */
  app?: App | undefined;
}

const SYSTEM_PACKAGES = [
  "android",
  "com.android.shell",
  "com.android.phone",
  "com.android.providers.settings",
  SYSTEM_UI,
  KEYBOARD,
];
const FEATURES = ["bluetooth", "screen.landscape", "screen.portrait", "telephony", "touchscreen", "wifi"].map(
  (name) => `android.hardware.${name}`,
);

export const failure = (reason: string): Output => ({ stdout: `Failure [${reason}]\n`, exitCode: 1 });

export class Packages {
  readonly #phone: VirtualPhone;
  readonly installed = new Map<string, Package>();
  #nextUid = 10_100;

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
    for (const name of SYSTEM_PACKAGES) this.register(name, { system: true });
    this.addApp(launcher, { system: true });
  }

  register(name: string, details: Partial<Package> = {}): Package {
    const path = details.system ? `/system/app/${name}/${name}.apk` : `/data/app/~~dmlydHVhbA==/${name}-1==/base.apk`;
    const defaults = { system: false, versionCode: 1, versionName: "1.0", enabled: true, stopped: false };
    const asks = { requested: details.app?.permissions ?? [], services: details.app?.services ?? {} };
    const fresh = { splits: ["base"], granted: new Set<string>(), fixed: new Set<string>() };
    const identity = { name, path, uid: this.#nextUid++, installedAt: this.#phone.now() };
    const entry = { ...identity, ...defaults, ...asks, ...fresh, ...details };
    this.installed.set(name, entry);
    this.#phone.changed();
    return entry;
  }

  /** Installs an app with screens, and gives it an icon in the launcher. */
  addApp<Added extends App>(app: Added, details: Partial<Package> = {}): Added {
    this.#phone.tasks.remove(app.packageName);
    this.register(app.packageName, { ...details, app });
    return app;
  }

  launchable(): App[] {
    return [...this.installed.values()].flatMap(({ app, enabled }) =>
      app && enabled && app !== launcher ? [app] : [],
    );
  }

  forceStop(packageName: string): void {
    const found = this.installed.get(packageName);
    if (!found) return;
    found.stopped = true;
    this.#phone.tasks.remove(packageName);
    this.#phone.record("force-stop", { packageName });
  }

  commands(): Commands {
    const named = (args: string[]): Package | undefined => this.installed.get(operands(args, "--user")[0] ?? "");
    return {
      "pm list": ([what, ...args]) => this.#list(what, args),
      "pm has-feature": ([name = ""]) => ({
        stdout: `${FEATURES.includes(name)}\n`,
        exitCode: Number(!FEATURES.includes(name)),
      }),
      "pm path": (args) => {
        const found = named(args);
        return found ? `package:${found.path}\n` : { exitCode: 1 };
      },
      "pm uninstall": (args) => this.#uninstall(named(args), args.includes("--user")),
      "pm clear": (args) => this.#clear(named(args)),
      "pm enable": (args) => this.#enable(operands(args, "--user")[0] ?? "", true),
      "pm disable-user": (args) => this.#enable(operands(args, "--user")[0] ?? "", false),
    };
  }

  #list(what: string | undefined, args: string[]): Reply {
    if (what === "features") return lines(...FEATURES.map((name) => `feature:${name}`));
    if (what === "users") return lines("Users:", "\tUserInfo{0:Owner:c13} running");
    if (what !== "packages") return { stdout: `Error: unknown list type '${what}'\n`, exitCode: 255 };
    const [filter = ""] = operands(args, "--user");
    const has = (flag: string): boolean => args.includes(flag);
    const chosen = [...this.installed.values()].filter(
      ({ name, system, enabled }) => name.includes(filter) && !has(system ? "-3" : "-s") && !has(enabled ? "-d" : "-e"),
    );
    const row = ({ name, path, versionCode }: Package): string =>
      `package:${has("-f") ? `${path}=` : ""}${name}${has("--show-versioncode") ? ` versionCode:${versionCode}` : ""}`;
    return lines(...chosen.map(row));
  }

  async #uninstall(found: Package | undefined, forUser: boolean): Promise<Reply> {
    if (!found && forUser) return failure("not installed for 0");
    if (!found || (found.system && !forUser)) return failure("DELETE_FAILED_INTERNAL_ERROR");
    this.forceStop(found.name);
    this.installed.delete(found.name);
    await this.#phone.files.rm(found.path, { force: true });
    this.#phone.record("uninstall", { packageName: found.name });
    return "Success\n";
  }

  #clear(found: Package | undefined): Reply {
    if (!found) return { stderr: "Failed\n", exitCode: 1 };
    this.forceStop(found.name);
    found.app?.clearData?.();
    found.granted = found.granted.intersection(found.fixed);
    this.#phone.record("clear-data", { packageName: found.name });
    return "Success\n";
  }

  #enable(packageName: string, enabled: boolean): Reply {
    const found = this.installed.get(packageName);
    const unknown = `java.lang.IllegalArgumentException: Unknown package: ${packageName}`;
    if (!found) return exception(this.#phone.api, enabled ? "enable" : "disable-user", unknown);
    found.enabled = enabled;
    if (!enabled) this.#phone.tasks.remove(packageName);
    this.#phone.record("package-enabled", { packageName, enabled });
    return `Package ${packageName} new state: ${enabled ? "enabled" : "disabled-user"}\n`;
  }
}
