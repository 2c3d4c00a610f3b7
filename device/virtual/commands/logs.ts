import { crc32 } from "node:zlib";
import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines, operands, option, type Reply } from "../shell/table.ts";

const PRIORITIES = "VDIWEFS";

interface Line {
  buffer: string;
  time: number;
  pid: number;
  priority: string;
  tag: string;
  text: string;
}

/** Android's log buffers, which `logcat` prints. They are apart from the phone's `log` of what really ran. */
export class Logs {
  readonly #phone: VirtualPhone;
  lines: Line[] = [];

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
    this.write("I", "SystemServer", "Entered the Android system server!", { buffer: "system" });
  }

  write(priority: string, tag: string, message: string, { buffer = "main", pid = 1000 } = {}): void {
    const time = this.#phone.now();
    for (const text of message.split("\n")) this.lines.push({ buffer, time, pid, priority, tag, text });
  }

  /** What an uncaught exception leaves. */
  crash(packageName: string, exception: string, pid = 4321): void {
    const frames = [
      `${packageName}.MainActivity.onCreate(MainActivity.java:42)`,
      "android.os.Looper.loop(Looper.java:294)",
    ];
    const trace = [
      "FATAL EXCEPTION: main",
      `Process: ${packageName}, PID: ${pid}`,
      exception,
      ...frames.map((at) => `\tat ${at}`),
    ];
    this.write("E", "AndroidRuntime", trace.join("\n"), { buffer: "crash", pid });
  }

  /** Undefined unless the app has an activity. */
  pidOf(packageName: string): number | undefined {
    const runs = this.#phone.tasks.stacks.flat().some((page) => page.app.packageName === packageName);
    return runs ? 2000 + (crc32(packageName) % 30_000) : undefined;
  }

  #pidof(name: string): Reply {
    const pid = this.pidOf(name);
    return pid === undefined ? { exitCode: 1 } : lines(String(pid));
  }

  commands(): Commands {
    return { logcat: (args) => this.#logcat(args), pidof: ([name = ""]) => this.#pidof(name) };
  }

  #logcat(args: string[]): Reply {
    if (args.includes("-c")) {
      this.lines = [];
      return this.#phone.record("log-cleared");
    }
    const named = args.flatMap((word, at) => (args[at - 1] === "-b" ? word.split(",") : []));
    const buffers = named.length > 0 ? named : ["main", "system", "crash"];
    const filters = new Map(operands(args, "-b", "-v", "-t").map((spec) => spec.split(":") as [string, string]));
    const least = (tag: string): number => PRIORITIES.indexOf(filters.get(tag) ?? filters.get("*") ?? "V");
    const begun = new Set<string>();
    // The count of -t is taken before the filters.
    const shown = this.lines
      .filter(({ buffer }) => buffers.includes(buffer) || buffers.includes("all"))
      .slice(-Number(option(args, "-t") ?? 0))
      .filter(({ priority, tag }) => PRIORITIES.indexOf(priority) >= least(tag));
    return shown
      .map(({ buffer, time, pid, priority, tag, text }) => {
        const divider = !begun.has(buffer) && `--------- beginning of ${buffer}`;
        begun.add(buffer);
        const [stamp, id] = [new Date(time).toISOString().slice(5, -1).replace("T", " "), String(pid).padStart(5)];
        return lines(divider, `${stamp} ${id} ${id} ${priority} ${tag.padEnd(8)}: ${text}`);
      })
      .join("");
  }
}
