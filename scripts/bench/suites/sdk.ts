import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "../../../app/sdk/sdk.ts";
import { VirtualPhone } from "../../../device/virtual/phone.ts";
import { listenAsServer } from "../../../device/virtual/wire/server.ts";
import { median, type Row, time } from "../measure.ts";

const RUNS = 300;
const WARM_UPS = 100;

/** The host is a process of its own, and the phone is in this one, behind the virtual adb server. */
export async function measure(): Promise<Row[]> {
  const server = await listenAsServer([new VirtualPhone()]);
  const home = mkdtempSync(join(tmpdir(), "antrean-bench-"));
  process.env.ADB_SERVER_SOCKET = `tcp:127.0.0.1:${server.port}`;
  delete process.env.ANDROID_SERIAL;
  const antrean = await connect({ home });
  try {
    const phone = antrean.conversation("bench");
    const typical = async (work: () => unknown): Promise<number> => median(await time(RUNS, work, WARM_UPS));
    const beside = { name: "an API call that does nothing", value: await typical(() => antrean.api.host.status()) };
    const row = async (work: string, call: () => unknown): Promise<Row> => ({
      work,
      ours: await typical(call),
      unit: "ms",
      beside,
    });
    await phone.call("app_open", { app: "Notes" });
    return [
      await row("SDK: a read by shell, journalled", () => phone.call("battery_get")),
      await row("SDK: a locator's text, journalled", () => phone.locator("New note").text()),
    ];
  } finally {
    await antrean.shutDown();
    await server.close();
    rmSync(home, { recursive: true, force: true });
  }
}
