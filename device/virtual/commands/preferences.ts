import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines, operands, option, type Reply } from "../shell/table.ts";

const PREFIX = "android.app.role.";

/** What an activity must take for its app to qualify for each role. */
const ROLES: Record<string, string> = {
  ASSISTANT: "android.intent.action.ASSIST",
  BROWSER: "https://",
  DIALER: "tel:",
  HOME: "android.intent.category.HOME",
  SMS: "sms:",
};

/** The default apps, and each app's own language. */
export class Preferences {
  readonly #phone: VirtualPhone;
  /** Packages by role, such as `BROWSER`. */
  readonly roles = new Map<string, string>();
  /** Language tags, joined by commas, by package. */
  readonly locales = new Map<string, string>();

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
    this.roles.set("BROWSER", "org.chromium.webview_shell").set("DIALER", "com.android.dialer");
    this.roles.set("HOME", "com.android.launcher3").set("SMS", phone.messages.packageName);
  }

  commands(): Commands {
    const { api, packages } = this.#phone;
    const ofApp = (work: (packageName: string, args: string[]) => Reply) => (args: string[]) => {
      const [packageName = ""] = args;
      if (packages.installed.has(packageName)) return work(packageName, args);
      return { stderr: `Unknown package ${packageName} for userId 0\n` };
    };
    return {
      "dumpsys role": api >= 29 && (() => this.#dump()),
      "cmd role add-role-holder": api >= 29 && ((args) => this.#hold(operands(args, "--user"))),
      "cmd role clear-role-holders":
        api >= 29 && ((args) => void this.roles.delete(operands(args, "--user")[0]?.slice(PREFIX.length) ?? "")),
      "cmd locale get-app-locales":
        api >= 33 && ofApp((name) => `Locales for ${name} for user 0 are [${this.locales.get(name) ?? ""}]\n`),
      "cmd locale set-app-locales":
        api >= 33 &&
        ofApp((packageName, args) => {
          const locales = option(args, "--locales") ?? "";
          this.locales.set(packageName, locales);
          this.#phone.record("app-locales", { packageName, locales });
        }),
    };
  }

  #hold([name = "", packageName = ""]: string[]): Reply {
    const role = name.slice(PREFIX.length);
    const needed = ROLES[role] ?? "";
    const activities = Object.values(this.#phone.packages.installed.get(packageName)?.app?.activities ?? {});
    const qualifies = activities.some(({ actions, data }) => actions?.includes(needed) || data?.test(needed));
    if (!qualifies && this.roles.get(role) !== packageName) {
      const thrown = "java.util.concurrent.ExecutionException: java.lang.RuntimeException: Failed";
      return { stderr: lines("Error: see logcat for details.", thrown), exitCode: 255 };
    }
    this.roles.set(role, packageName);
    this.#phone.record("role", { role, packageName });
  }

  #dump(): string {
    const entries = Object.keys(ROLES).flatMap((role) => {
      const holder = this.roles.get(role);
      return ["      {", `        name=${PREFIX}${role}`, !!holder && `        holders=${holder}`, "      }"];
    });
    const head = ["ROLE STATE (dumpsys role):", "{", "  user_states={", "    user_id=0", "    roles=["];
    return lines(...head, ...entries, "    ]", "  }", "}");
  }
}
