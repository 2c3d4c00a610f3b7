import type { VirtualPhone } from "../phone.ts";
import { type Commands, exception, operands, option, type Reply } from "../shell/table.ts";

/** What only test runners ask of a phone: a false location, and the death of a background process. */
export class Testing {
  readonly #phone: VirtualPhone;
  /** The location providers that a test has replaced, each with its last fix as `LATITUDE,LONGITUDE`. */
  readonly testProviders = new Map<string, string | undefined>();

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  commands(): Commands {
    return {
      "am kill": (args) => this.#kill(operands(args, "--user")[0] ?? ""),
      "cmd location providers": this.#phone.api >= 31 && ((args) => this.#providers(args)),
    };
  }

  /** An app in front is left alone. */
  #kill(packageName: string): void {
    const { tasks, ui } = this.#phone;
    if (ui.foreground === packageName || tasks.stackOf(packageName).length === 0) return;
    tasks.remove(packageName);
    this.#phone.record("kill", { packageName });
  }

  #providers([verb = "", provider = "", ...rest]: string[]): Reply {
    if (verb === "add-test-provider") return void this.testProviders.set(provider, undefined);
    if (verb === "remove-test-provider") return void this.testProviders.delete(provider);
    if (!/^set-test-provider-(enabled|location)$/.test(verb))
      return { stdout: `Unknown command: ${verb}\n`, exitCode: 255 };
    if (!this.testProviders.has(provider)) {
      const thrown = `java.lang.IllegalArgumentException: ${provider} provider is not a test provider`;
      return exception(this.#phone.api, "providers", thrown);
    }
    const location = option(rest, "--location");
    if (location === undefined) return;
    this.testProviders.set(provider, location);
    this.#phone.record("mock-location", { provider, location });
  }
}
