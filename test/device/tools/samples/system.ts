import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Samples } from "../../../support/samples.ts";

const holds = (path: string, mark: string) => existsSync(path) && readFileSync(path).includes(mark);

export const samples: Samples = {
  device_get: {
    shows: ({ profile: { model, release, api } }) => ({ model, release, apiLevel: api, uptimeSeconds: 273_600 }),
    refusedAt: "getprop",
  },
  ram_get: { shows: { totalMB: 7680, availableMB: 3072 }, refusedAt: "cat /proc/meminfo" },
  health_check: {
    shows: { battery: { percent: 85 }, ram: { totalMB: 7680 }, connectivity: { status: "online" } },
    refusedAt: "dumpsys battery",
  },
  log_read: {
    setUp: ({ logs }) => logs.write("W", "Shop", "Slow query", { pid: 77 }),
    input: { level: "warning" },
    shows: { total: 1, items: [{ level: "warning", tag: "Shop", pid: 77, message: "Slow query" }] },
    refusedAt: "logcat",
  },
  crash_list: {
    setUp: ({ logs }) => logs.crash("org.example.shop", "java.lang.IllegalStateException: no cart"),
    shows: {
      items: [{ kind: "exception", process: "org.example.shop", cause: "java.lang.IllegalStateException: no cart" }],
    },
    refusedAt: "logcat",
  },
  screen_record: {
    input: { seconds: 5, file: "demo.mp4" },
    did: async ({ files }, folder) =>
      holds(join(folder, "demo.mp4"), "ftyp") && (await files.readdir("/data/local/tmp")).length === 0,
    refusedAt: "screenrecord",
    notSimple: "It moves a file",
  },
  bugreport_save: {
    input: { file: "report.zip" },
    did: (_virtual, folder) => holds(join(folder, "report.zip"), "bugreport-virtual"),
    refusedAt: "bugreportz",
    notSimple: "It moves a file",
  },
  shell_run: {
    input: { command: "settings put global example 1 && echo 'it is done'" },
    outcome: "unconfirmed",
    shows: { exitCode: 0, stdout: "it is done\n" },
    did: ({ settings }) => settings.get("global", "example") === "1",
  },
};
