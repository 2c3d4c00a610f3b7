import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../../core/store/open.ts";
import { ManualClock } from "../../support/clock.ts";
import { startTestHost } from "../../support/host.ts";

const schemaOf = (sqlite: Sqlite.Database) => sqlite.prepare("SELECT sql FROM sqlite_schema ORDER BY name").all();
const present = openDatabase(":memory:");
const formats = Array.from({ length: Number(present.pragma("user_version", { simple: true })) }, (_, at) => at + 1);

test.for(formats)("a data folder of format %i opens whole, and its tasks go on", async (format) => {
  const sample = (ending: string) => readFileSync(join(import.meta.dirname, "formats", `${format}.${ending}`));
  const { writtenAt, tasks } = JSON.parse(String(sample("json")));
  const clock = new ManualClock();
  const running = await startTestHost({ clock, phones: [{ serial: "sample" }] });
  onTestFinished(running.close);
  await running.host.close();
  const path = join(running.home, "antrean.db");
  writeFileSync(path, gunzipSync(sample("db.gz")));
  const opened = openDatabase(path);
  expect(schemaOf(opened), "Add a migration, and run scripts/soak/write-format-sample.ts").toEqual(schemaOf(present));
  opened.close();
  clock.jump(writtenAt - clock.now());
  await running.restart();

  const { api } = running.host;
  const found = await api.tasks.list({});
  expect(found).toMatchObject(tasks);
  const [picture] = found.flatMap(({ steps }) => steps.flatMap((step) => step.attachments));
  expect((await api.attachments.get({ attachment: picture?.id ?? "" })).base64.length).toBeGreaterThan(100);
  expect(await api.memory.list()).toMatchObject([{ text: "Budi is my brother" }]);
  expect(await api.rules.list()).toMatchObject([{ tools: ["dnd_set"] }]);
  expect(await api.restores.list()).toHaveLength(1);
  expect((await api.settings.get()).theme).toBe("dark");
  const [followUp, waiting] = found;
  await api.approvals.approve({ approval: waiting?.approval?.id ?? "" });
  expect((await api.tasks.wait({ task: followUp?.id ?? "" })).status).toBe("completed");
  expect(running.phone.bluetooth.enabled).toBe(true);
});
