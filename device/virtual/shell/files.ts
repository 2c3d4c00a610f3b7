import { randomUUID } from "node:crypto";
import { type IFileSystem, InMemoryFs, MountableFs } from "just-bash/browser";

const ONE_PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const MEMORY = `MemTotal:        7864320 kB
MemFree:          412340 kB
MemAvailable:    3145728 kB
Buffers:            4200 kB
Cached:          2810444 kB
SwapTotal:       3145724 kB
SwapFree:        2097148 kB
`;

/** The phone's files, all in memory. Shared storage is mounted under both of its names. */
export function createFiles(): IFileSystem {
  const base = new InMemoryFs();
  for (const folder of ["/data/local/tmp", "/storage/emulated"]) base.mkdirSync(folder, { recursive: true });
  base.writeFileSync("/proc/sys/kernel/random/boot_id", `${randomUUID()}\n`);
  base.writeFileSync("/proc/uptime", "273600.52 1843200.07\n");
  base.writeFileSync("/proc/meminfo", MEMORY);
  const shared = new InMemoryFs();
  for (const folder of ["/DCIM", "/Documents", "/Download", "/Pictures"]) shared.mkdirSync(folder);
  shared.writeFileSync("/Documents/packing-list.txt", "Passport\nCharger\nUmbrella\n");
  shared.writeFileSync("/DCIM/Camera/IMG_20260104_171500.png", Buffer.from(ONE_PIXEL, "base64"));
  const mounts = ["/sdcard", "/storage/emulated/0"].map((mountPoint) => ({ mountPoint, filesystem: shared }));
  return new MountableFs({ base, mounts });
}

/** Whether Android would let the shell create this file. */
export function isWritable(path: string): boolean {
  return /^\/(sdcard|storage\/emulated\/0|data\/local\/tmp)\//.test(path);
}
