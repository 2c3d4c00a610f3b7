import { randomUUID } from "node:crypto";
import { type IFileSystem, InMemoryFs, MountableFs } from "just-bash/browser";

const ONE_PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/** The phone's files, all in memory. Shared storage is mounted under both of its names. */
export function createFiles(): IFileSystem {
  const base = new InMemoryFs();
  for (const folder of ["/data/local/tmp", "/storage/emulated"]) base.mkdirSync(folder, { recursive: true });
  base.writeFileSync("/proc/sys/kernel/random/boot_id", `${randomUUID()}\n`);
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
