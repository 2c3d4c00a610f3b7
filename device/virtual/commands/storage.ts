import { posix } from "node:path";
import type { VirtualPhone } from "../phone.ts";
import { runProgram } from "../shell/program.ts";
import { type Commands, lines, type Output, operands, option, type Terminal } from "../shell/table.ts";

const FIND_OPTIONS = ["-mindepth", "-maxdepth", "-type", "-name", "-iname"];

/** As `fnmatch` has it, where a wildcard takes a line break too. */
function wildcard(pattern: string, flags: string): RegExp {
  const source = pattern.replace(/\\?./gsu, (piece) => {
    if (piece === "*" || piece === "?") return piece === "*" ? ".*" : ".";
    return `\\u{${piece
      .replace(/^\\(?=.)/s, "")
      .codePointAt(0)
      ?.toString(16)}}`;
  });
  return new RegExp(`^${source}$`, `su${flags}`);
}

/** toybox's `stat`, `find` and `df`, which differ from just-bash's. */
export class Storage {
  readonly #phone: VirtualPhone;
  /** Of the data partition, which shared storage lies on. */
  totalKilobytes = 115_249_236;
  usedKilobytes = 41_380_512;

  constructor(phone: VirtualPhone) {
    this.#phone = phone;
  }

  commands(): Commands {
    return {
      stat: (args) => this.#stat(args),
      find: (args, terminal) => this.#find(args, terminal),
      df: (args) => this.#df(operands(args)),
    };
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

  /** One starting point, conditions that must all hold, and at most an `-exec PROGRAM … {} +`. */
  async #find([start = ".", ...args]: string[], terminal: Terminal): Promise<Output> {
    const { files, table } = this.#phone;
    const execAt = args.includes("-exec") ? args.indexOf("-exec") : args.length;
    const pairs = args.slice(0, execAt).flatMap((flag, at) => (at % 2 ? [] : [[flag, args[at + 1] ?? ""] as const]));
    const bad = pairs.find(([flag]) => !FIND_OPTIONS.includes(flag));
    if (bad) return { stderr: `find: bad arg '${bad[0]}'\n`, exitCode: 1 };
    if (!(await files.exists(start))) return { stderr: `find: '${start}': No such file or directory\n`, exitCode: 1 };
    const { "-mindepth": least = 0, "-maxdepth": most = Infinity, "-type": type } = Object.fromEntries(pairs);
    const names = pairs
      .filter(([flag]) => flag.endsWith("name"))
      .map(([flag, glob]) => wildcard(glob, flag === "-iname" ? "i" : ""));
    const found: string[] = [];
    const visit = async (path: string, depth: number): Promise<void> => {
      const { isDirectory, isSymbolicLink } = await files.lstat(posix.resolve("/", path));
      const fits = !type || type === (isDirectory ? "d" : isSymbolicLink ? "l" : "f");
      if (depth >= Number(least) && fits && names.every((name) => name.test(posix.basename(path)))) found.push(path);
      if (!isDirectory || depth >= Number(most)) return;
      for (const name of await files.readdir(path)) await visit(`${path.replace(/\/$/, "")}/${name}`, depth + 1);
    };
    await visit(start, 0);
    if (execAt === args.length || found.length === 0) return { stdout: found.map((path) => `${path}\n`).join("") };
    const argv = [...args.slice(execAt + 1, -2), ...found];
    return runProgram(this.#phone, argv, terminal, () => table.run(argv, terminal));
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
