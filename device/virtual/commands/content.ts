import type { VirtualPhone } from "../phone.ts";
import { Calendar } from "../providers/calendar.ts";
import { CallLog } from "../providers/call-log.ts";
import { Contacts } from "../providers/contacts.ts";
import { Media } from "../providers/media.ts";
import { type Cursor, type Provider, type Request, Thrown, type Values } from "../providers/provider.ts";
import { Sms } from "../providers/sms.ts";
import { shellHolds } from "../shell/permissions.ts";
import { type Commands, lines, type Reply } from "../shell/table.ts";

const FLAGS = {
  query: ["--uri", "--user", "--projection", "--where", "--sort"],
  insert: ["--uri", "--user", "--bind"],
  update: ["--uri", "--user", "--bind", "--where"],
  delete: ["--uri", "--user", "--where"],
};

type Verb = keyof typeof FLAGS;

class BadArgument extends Error {}

/** From Android 11 a backslash makes the next character plain, and any other colon separates. */
function splitBinding(binding: string, api: number): string[] {
  if (api < 30) return /^([^:]*):([^:]*):(.*)$/s.exec(binding)?.slice(1) ?? [];
  const parts = [""];
  for (const [whole, escaped] of binding.matchAll(/\\(.?)|./gs)) {
    if (whole === ":") parts.push("");
    else parts[parts.length - 1] += escaped ?? whole;
  }
  return parts;
}

function bind(values: Values, binding: string, api: number): void {
  const parts = splitBinding(binding, api);
  if (parts.length !== 3) throw new BadArgument(`Binding not well formed: ${binding}`);
  const [column = "", type = "", value = ""] = parts;
  if (type === "s") values[column] = value;
  else if (type === "b") values[column] = Number(value.toLowerCase() === "true");
  else if (!/^[ilfd]$/.test(type)) throw new BadArgument(`Unsupported type: ${type}`);
  else if (!/^-?\d+(\.\d+)?$/.test(value) || (type === "i" && Math.abs(Number(value)) >= 2 ** 31)) {
    throw new BadArgument(`For input string: "${value}"`);
  } else values[column] = Number(value);
}

function parse(verb: Verb, args: string[], api: number): Request & { authority: string } {
  const given = new Map<string, string>();
  const values: Values = {};
  for (let at = 0; at < args.length; at += 2) {
    const [flag = "", value] = [args[at], args[at + 1]];
    if (!FLAGS[verb].includes(flag)) throw new BadArgument(`Unsupported argument: ${flag}`);
    if (!value || value.startsWith("--")) throw new BadArgument(`No value for argument: ${flag}`);
    if (flag === "--bind") bind(values, value, api);
    else given.set(flag, value);
  }
  const uri = URL.parse(given.get("--uri") ?? "");
  if (!uri) throw new BadArgument("Content provider URI not specified. Did you specify --uri argument?");
  if (FLAGS[verb].includes("--bind") && Object.keys(values).length === 0) {
    throw new BadArgument("Bindings not specified. Did you specify --bind argument(s)?");
  }
  return {
    authority: uri.host,
    path: uri.pathname.replace(/^\/|\/$/g, ""),
    parameters: uri.searchParams,
    projection: given.get("--projection")?.split(/\s*:\s*/),
    where: given.get("--where"),
    sort: given.get("--sort"),
    values,
  };
}

/** Nothing is escaped, so a value can pass for a column or a row. */
function print({ columns, rows }: Cursor): string {
  const cell = (value: unknown, at: number): string => `${columns[at]}=${value ?? "NULL"}`;
  return rows.map((row, at) => `Row: ${at} ${row.map(cell).join(", ")}\n`).join("") || "No result found.\n";
}

/** The `content` tool and the providers behind it. Every failure exits with 0. */
export class Content {
  readonly #phone: VirtualPhone;
  readonly #providers: Map<string, Provider>;
  readonly contacts = new Contacts();
  readonly calendar: Calendar;
  readonly callLog: CallLog;

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
    this.calendar = new Calendar(phone);
    this.callLog = new CallLog(phone);
    this.#providers = new Map<string, Provider>([
      ["com.android.contacts", this.contacts],
      ["com.android.calendar", this.calendar],
      ["call_log", this.callLog],
      ["sms", new Sms(phone)],
      ["media", new Media(phone)],
    ]);
  }

  commands(): Commands {
    return { content: ([verb = "", ...args]) => this.#run(verb, args) };
  }

  async #run(verb: string, args: string[]): Promise<Reply> {
    let authority = "";
    try {
      if (!Object.hasOwn(FLAGS, verb)) throw new BadArgument(`Unsupported operation: ${verb}`);
      const request = parse(verb as Verb, args, this.#phone.api);
      ({ authority } = request);
      const provider = this.#open(authority);
      if (verb === "query") return print(await provider.query(request));
      provider.write(verb as Exclude<Verb, "query">, request);
      this.#phone.record("content", { verb, authority, path: request.path, values: request.values });
    } catch (error) {
      const { message } = error as Error;
      if (error instanceof BadArgument) {
        return lines("usage: adb shell content [subcommand] [options]", "", `[ERROR] ${message}`);
      }
      const thrown = error instanceof Thrown ? message : `android.database.sqlite.SQLiteException: ${message}`;
      const frame = "\tat com.android.commands.content.Content.main(Content.java:735)";
      return { stderr: lines(`Error while accessing provider:${authority}`, thrown, frame) };
    }
  }

  #open(authority: string): Provider {
    const provider = this.#providers.get(authority);
    if (!provider) throw new Thrown(`java.lang.IllegalStateException: Could not find provider: ${authority}`);
    const { permissions, className } = provider;
    if (permissions.some((permission) => shellHolds(this.#phone.api, permission))) return provider;
    const denial = `Permission Denial: opening provider ${className} from (null) (pid=4242, uid=2000)`;
    throw new Thrown(`java.lang.SecurityException: ${denial} requires ${permissions.join(" or ")}`);
  }
}
