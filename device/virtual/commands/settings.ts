import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines, type Reply } from "../shell/table.ts";

type Namespace = "system" | "secure" | "global";

function isNamespace(word: string): word is Namespace {
  return word === "system" || word === "secure" || word === "global";
}

/** The settings provider. Like Android's, it stores any key, whether or not something reads it. */
export class Settings {
  readonly #phone: VirtualPhone;
  readonly #tables: Record<Namespace, Map<string, string>> = {
    system: new Map(),
    secure: new Map(),
    global: new Map(),
  };
  /** Keys, as `NAMESPACE/KEY`, that the system writes back when the shell changes them. */
  readonly guarded = new Set<string>();

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
    this.seed("global", { adb_enabled: 1, airplane_mode_on: 0, device_name: phone.profile.model });
    this.seed("secure", { android_id: Buffer.from(phone.serial.padStart(8).slice(-8)).toString("hex") });
  }

  get(namespace: Namespace, key: string): string | undefined {
    return this.#tables[namespace].get(key);
  }

  put(namespace: Namespace, key: string, value: string | number): void {
    this.seed(namespace, { [key]: value });
    this.#phone.record("setting", { namespace, key, value: String(value) });
  }

  /** Stores values with no log entry: defaults, and the system's own copies of its state. */
  seed(namespace: Namespace, values: Record<string, string | number>): void {
    for (const [key, value] of Object.entries(values)) this.#tables[namespace].set(key, String(value));
  }

  commands(): Commands {
    return { settings: (args) => this.#run(args.filter((word, at) => word !== "--user" && args[at - 1] !== "--user")) };
  }

  #run([verb = "", table = "", key, value]: string[]): Reply {
    const bad = (text: string): Reply => ({ stderr: lines(text), exitCode: 255 });
    const namespace = table.toLowerCase();
    if (!["get", "put", "delete", "list"].includes(verb)) return bad(`Invalid command: ${verb}`);
    if (!isNamespace(namespace)) return bad(`Invalid namespace '${table}'`);
    if (verb === "list") return lines(...[...this.#tables[namespace]].map((pair) => pair.join("=")).sort());
    if (key === undefined) return bad("Bad arguments");
    if (verb === "get") return lines(this.get(namespace, key) ?? "null");
    const guarded = this.guarded.has(`${namespace}/${key}`);
    if (verb === "delete") {
      const existed = guarded || this.#tables[namespace].delete(key);
      this.#phone.record("setting", { namespace, key, value: null });
      return `Deleted ${Number(existed)} rows\n`;
    }
    if (value === undefined) return bad("Bad arguments");
    if (key === "location_providers_allowed") this.#allowProvider(value);
    else if (!guarded) this.put(namespace, key, value);
  }

  /** This one key takes `+NAME` or `-NAME`, and ignores anything else. */
  #allowProvider(change: string): void {
    const allowed = new Set(this.get("secure", "location_providers_allowed")?.match(/\w+/g));
    if (change.startsWith("+")) allowed.add(change.slice(1));
    if (change.startsWith("-")) allowed.delete(change.slice(1));
    this.put("secure", "location_providers_allowed", [...allowed].join());
  }
}
