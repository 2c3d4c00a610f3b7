import type { VirtualPhone } from "../phone.ts";
import { type Commands, exception, lines, type Output, operands, option, type Reply } from "../shell/table.ts";
import { readManifest } from "./manifest.ts";
import { failure } from "./packages.ts";
import { isRuntime } from "./permissions.ts";

interface Session {
  flags: string[];
  apks: Uint8Array[];
}

const unopened = (path: string): Output => ({
  stderr: lines(`Error: Unable to open file: ${path}`, `Error: Can't open file: ${path}`),
  exitCode: 255,
});

/** `pm install`, and the sessions that install an app with its splits. */
export class Installer {
  readonly #phone: VirtualPhone;
  /** Those that have been neither committed nor abandoned. */
  readonly sessions = new Map<string, Session>();
  #count = 1;

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  commands(): Commands {
    const { files, api } = this.#phone;
    const read = (path: string): Promise<Uint8Array | undefined> => files.readFileBuffer(path).catch(() => undefined);
    const inSession =
      (verb: string, work: (session: Session, words: string[]) => Reply | Promise<Reply>) => (args: string[]) => {
        const [id = "", ...words] = operands(args, "-S");
        const session = this.sessions.get(id);
        if (!session) return exception(api, verb, `java.lang.SecurityException: Caller has no access to session ${id}`);
        if (verb !== "install-write") this.sessions.delete(id);
        return work(session, words);
      };
    return {
      "pm install": async (flags, terminal) => {
        const [path = ""] = operands(flags, "--user", "-S", "-i");
        const size = option(flags, "-S");
        const apk = await (size ? terminal.read(Number(size)) : read(path));
        return apk ? this.#commit({ flags, apks: [apk] }) : unopened(path);
      },
      "pm install-create": (flags) => {
        const id = String(735_100_000 + this.#count++);
        this.sessions.set(id, { flags, apks: [] });
        return `Success: created install session [${id}]\n`;
      },
      "pm install-write": inSession("install-write", async ({ apks }, [, path = ""]) => {
        const apk = await read(path);
        if (!apk) return unopened(path);
        apks.push(apk);
        return `Success: streamed ${apk.length} bytes\n`;
      }),
      "pm install-commit": inSession("install-commit", (session) => this.#commit(session)),
      "pm install-abandon": inSession("install-abandon", () => "Success\n"),
    };
  }

  async #commit({ flags, apks }: Session): Promise<Reply> {
    const { files, faults, props, packages, api } = this.#phone;
    const parts = await Promise.try(() => apks.map((apk) => ({ apk, ...readManifest(apk) }))).catch(() => []);
    const packageName = parts[0]?.root.package;
    if (!packageName) return failure("INSTALL_PARSE_FAILED_NOT_APK: Failed to parse base.apk");
    const base = parts.find(({ root }) => !root.split);
    if (!base) return failure("INSTALL_FAILED_INVALID_APK: Full install must include a base package");
    const stranger = parts.find(({ root }) => root.package !== packageName)?.root.package;
    if (stranger) return failure(`INSTALL_FAILED_INVALID_APK: package ${stranger} inconsistent with ${packageName}`);
    if (!props.installViaUsb) return failure("INSTALL_FAILED_USER_RESTRICTED: Install canceled by user");
    if (faults.installFailure) return failure(faults.installFailure);

    const versionCode = Number(base.root.versionCode ?? 0);
    const previous = packages.installed.get(packageName);
    if (previous && previous.versionCode > versionCode && !flags.includes("-d")) {
      return failure("INSTALL_FAILED_VERSION_DOWNGRADE");
    }
    packages.forceStop(packageName);
    if (previous) await files.rm(previous.path, { force: true });
    const requested = base.permissions;
    const kept = requested.filter((name) =>
      flags.includes("-g") ? isRuntime(name, api) : previous?.granted.has(name),
    );
    const entry = packages.register(packageName, {
      ...previous,
      ...{
        versionCode,
        versionName: base.root.versionName ?? "null",
        stopped: true,
        requested,
        granted: new Set(kept),
      },
      // Every installation gets a new folder.
      path: `/data/app/~~dmlydHVhbA==/${packageName}-${++this.#count}==/base.apk`,
      splits: parts.map(({ root }) => root.split ?? "base"),
    });
    await files.writeFile(entry.path, base.apk);
    this.#phone.record("install", { packageName });
    return "Success\n";
  }
}
