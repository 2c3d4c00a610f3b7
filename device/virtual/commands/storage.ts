import { posix } from "node:path";
import type { VirtualPhone } from "../phone.ts";
import { type Commands, lines, type Output, operands, option } from "../shell/table.ts";

/** toybox's `stat` and `df`, which differ from just-bash's. */
export class Storage {
  readonly #phone: VirtualPhone;
  /** Of the data partition, which shared storage lies on. */
  totalKilobytes = 115_249_236;
  usedKilobytes = 41_380_512;

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  commands(): Commands {
    return { stat: (args) => this.#stat(args), df: (args) => this.#df(operands(args)) };
  }

  async #stat(args: string[]): Promise<Output> {
    const { files } = this.#phone;
    const format = option(args, "-c") ?? "  File: %n\n  Size: %s\t %F";
    const output = { stdout: "", stderr: "", exitCode: 0 };
    for (const name of operands(args, "-c")) {
      const path = posix.resolve("/", name);
      const found = await (args.includes("-L") ? files.stat(path) : files.lstat(path)).catch(() => undefined);
      if (!found) {
        output.stderr += `stat: '${name}': No such file or directory\n`;
        output.exitCode = 1;
        continue;
      }
      const { isDirectory, isSymbolicLink, size, mode, mtime } = found;
      const file = size === 0 ? "regular empty file" : "regular file";
      const fields: Record<string, string | number> = {
        n: name,
        s: isDirectory ? 3452 : size,
        Y: Math.floor(mtime.getTime() / 1000),
        a: (mode & 0o777).toString(8),
        f: ((isDirectory ? 0o040000 : isSymbolicLink ? 0o120000 : 0o100000) | (mode & 0o777)).toString(16),
        F: isDirectory ? "directory" : isSymbolicLink ? "symbolic link" : file,
        "%": "%",
      };
      output.stdout += lines(format.replace(/%(.)/g, (_, letter: string) => String(fields[letter] ?? "?")));
    }
    return output;
  }

  #df(paths: string[]): string {
    const { totalKilobytes: total, usedKilobytes: used } = this;
    const figures = `${total} ${used}  ${total - used}  ${Math.ceil((100 * used) / total)}%`;
    const rows = (paths.length > 0 ? paths : ["/data", "/sdcard"]).map((path) =>
      path.startsWith("/data") ? `/dev/block/dm-5 ${figures} /data` : `/dev/fuse       ${figures} /storage/emulated`,
    );
    return lines("Filesystem      1K-blocks     Used Available Use% Mounted on", ...rows);
  }
}
