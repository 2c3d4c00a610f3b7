import { launcher } from "../apps/launcher.ts";
import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines, type Output, operands, option, type Reply, type Terminal } from "../shell/table.ts";
import type { App } from "../ui/app.ts";
import { KEYBOARD, SYSTEM_UI } from "../ui/ui.ts";
import { readManifest } from "./manifest.ts";

interface Package {
  name: string;
  path: string;
  system: boolean;
  versionCode: number;
  versionName: string;
  enabled: boolean;
  stopped: boolean;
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

const failure = (reason: string): Output => ({ stdout: `Failure [${reason}]\n`, exitCode: 1 });

export class Packages {
  readonly #phone: VirtualPhone;
  readonly installed = new Map<string, Package>();

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
    for (const name of SYSTEM_PACKAGES) this.register(name, { system: true });
    this.addApp(launcher, { system: true });
  }

  register(name: string, details: Partial<Package> = {}): Package {
    const path = details.system ? `/system/app/${name}/${name}.apk` : `/data/app/~~dmlydHVhbA==/${name}-1==/base.apk`;
    const defaults = { system: false, versionCode: 1, versionName: "1.0", enabled: true, stopped: false };
    const entry = { name, path, ...defaults, ...details };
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
      "pm install": (args, terminal) => this.#install(args, terminal),
      "pm uninstall": (args) => this.#uninstall(named(args), args.includes("--user")),
      "pm clear": (args) => this.#clear(named(args)),
      "dumpsys package": ([name = ""]) => this.#dump(name),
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

  async #install(args: string[], terminal: Terminal): Promise<Reply> {
    const { files, faults, props } = this.#phone;
    const [path = ""] = operands(args, "--user", "-S", "-i");
    const size = option(args, "-S");
    const apk = size ? await terminal.read(Number(size)) : await files.readFileBuffer(path).catch(() => undefined);
    if (!apk)
      return { stderr: lines(`Error: Unable to open file: ${path}`, `Error: Can't open file: ${path}`), exitCode: 255 };
    const manifest = await Promise.try(readManifest, apk).catch(() => undefined);
    if (!manifest?.package) return failure("INSTALL_PARSE_FAILED_NOT_APK: Failed to parse base.apk");
    if (!props.installViaUsb) return failure("INSTALL_FAILED_USER_RESTRICTED: Install canceled by user");
    if (faults.installFailure) return failure(faults.installFailure);

    const { package: packageName, versionName = "null" } = manifest;
    const versionCode = Number(manifest.versionCode ?? 0);
    const previous = this.installed.get(packageName);
    if (previous && previous.versionCode > versionCode && !args.includes("-d")) {
      return failure("INSTALL_FAILED_VERSION_DOWNGRADE");
    }
    this.forceStop(packageName);
    const entry = this.register(packageName, { versionCode, versionName, stopped: true, app: previous?.app });
    await files.writeFile(entry.path, apk);
    this.#phone.record("install", { packageName });
    return "Success\n";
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
    this.#phone.record("clear-data", { packageName: found.name });
    return "Success\n";
  }

  #dump(name: string): string {
    const found = this.installed.get(name);
    if (!found) return `Unable to find package: ${name}\n`;
    return lines(
      "Packages:",
      `  Package [${name}] (5c1e3a7):`,
      `    codePath=${found.path.replace(/\/[^/]*$/, "")}`,
      `    versionCode=${found.versionCode} minSdk=26 targetSdk=${this.#phone.api}`,
      `    versionName=${found.versionName}`,
      `    flags=[ ${found.system ? "SYSTEM " : ""}HAS_CODE ALLOW_CLEAR_USER_DATA ]`,
      `    User 0: installed=true hidden=false suspended=false stopped=${found.stopped} notLaunched=false enabled=${found.enabled ? 0 : 3} instant=false virtual=false`,
    );
  }
}
