import { randomUUID } from "node:crypto";
import { strToU8, zipSync } from "fflate";
import type { VirtualPhone } from "../phone.ts";
import { isWritable } from "../shell/files.ts";
import { pause } from "../shell/program.ts";
import { type Commands, lines, operands, option, type Reply, type Terminal } from "../shell/table.ts";

const REPORTS = "/data/user_de/0/com.android.shell/files/bugreports";
/** The first box of an MP4 file, and an empty one. There is no video. */
const MP4 = Buffer.from("\0\0\0\x18ftypmp42\0\0\0\0isommp42\0\0\0\x08free", "latin1");

/** Restarts, Doze's exemptions, recordings and bug reports. */
export class System {
  readonly #phone: VirtualPhone;
  /** The apps that the person has exempted from battery optimisation. */
  readonly dozeExempt = new Set<string>();
  /** How long a restart keeps the phone away. */
  rebootMs = 50;
  /** The recordings under way, with their command lines. */
  readonly #recorders = new Map<AbortController, string>();

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  commands(): Commands {
    return {
      reboot: () => this.#reboot(),
      "svc power reboot": () => this.#reboot(),
      "dumpsys deviceidle whitelist": (args) => this.#exempt(args),
      screenrecord: (args, terminal) => this.#record(args, terminal),
      pkill: (args) => this.#interrupt(args),
      bugreportz: (args, terminal) => this.#report(args.includes("-p"), terminal),
    };
  }

  #reboot(): void {
    const phone = this.#phone;
    phone.record("reboot");
    phone.connection = "unplugged";
    phone.after(this.rebootMs, async () => {
      await phone.files.writeFile("/proc/sys/kernel/random/boot_id", `${randomUUID()}\n`);
      await phone.files.writeFile("/proc/uptime", "21.07 80.11\n");
      phone.tasks.home();
      phone.lock.showing = true;
      phone.connection = "device";
    });
  }

  #exempt(args: string[]): string {
    const { installed } = this.#phone.packages;
    if (args.length === 0) {
      const own = [...this.dozeExempt].map((name, at) => `user,${name},${10100 + at}`);
      return lines("system-excidle,com.android.shell,2000", "system,com.android.shell,2000", ...own);
    }
    const replies = args.map((word) => {
      const name = word.slice(1);
      if (word.startsWith("-")) return this.dozeExempt.delete(name) && `Removed: ${name}`;
      if (!word.startsWith("+")) return `Package must be prefixed with +, -, or =: ${word}`;
      if (!installed.has(name)) return `Unknown package: ${name}`;
      this.dozeExempt.add(name);
      return `Added: ${name}`;
    });
    this.#phone.record("doze", { exempt: [...this.dozeExempt] });
    return lines(...replies);
  }

  async #record(args: string[], terminal: Terminal): Promise<Reply> {
    const [path] = operands(args, "--time-limit", "--size", "--bit-rate");
    const seconds = Number(option(args, "--time-limit") ?? 180);
    if (path === undefined) return { stderr: "Must specify output file (see --help).\n", exitCode: 2 };
    if (!(seconds >= 1 && seconds <= 180)) {
      return { stderr: `Time limit ${seconds}s outside acceptable range [1,180]\n`, exitCode: 2 };
    }
    if (!isWritable(path)) return { stderr: `Unable to open '${path}': Permission denied\n`, exitCode: 1 };
    await this.#phone.files.writeFile(path, MP4);
    this.#phone.record("recording", { path, seconds });
    if (!this.#phone.delays.gesturesTakeTime) return;
    const recorder = new AbortController();
    this.#recorders.set(recorder, ["screenrecord", ...args].join(" "));
    await pause(1000 * seconds, { ...terminal, signal: AbortSignal.any([terminal.signal, recorder.signal]) });
    this.#recorders.delete(recorder);
  }

  /** A recording is the only process here that takes a signal. */
  #interrupt(args: string[]): Reply {
    const pattern = new RegExp(operands(args)[0] ?? "^$");
    const found = [...this.#recorders].filter(([, line]) => pattern.test(args.includes("-f") ? line : "screenrecord"));
    for (const [recorder] of found) recorder.abort();
    return { exitCode: Number(found.length === 0) };
  }

  async #report(progress: boolean, terminal: Terminal): Promise<Reply> {
    const { files, profile, logs } = this.#phone;
    const name = `bugreport-virtual-${randomUUID().slice(0, 8)}`;
    const path = `${REPORTS}/${name}.zip`;
    if (progress) terminal.write(lines(`BEGIN:${path}`, "PROGRESS:1250/5000", "PROGRESS:5000/5000"));
    const text = lines(`== dumpstate: ${profile.model}`, ...logs.lines.map((line) => line.text));
    await files.mkdir(REPORTS, { recursive: true });
    await files.writeFile(path, zipSync({ [`${name}.txt`]: strToU8(text) }));
    this.#phone.record("bugreport", { path });
    // The last line has no newline.
    return `OK:${path}`;
  }
}
