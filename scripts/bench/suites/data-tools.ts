import { fork } from "node:child_process";
import { once } from "node:events";
import { rm, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PhoneDirectory } from "../../../device/phones/directory.ts";
import { ScreenKeeper } from "../../../device/screen/driver/keeper.ts";
import { catalogue } from "../../../device/tools/catalogue.ts";
import { serverAt } from "../../../test/support/adb.ts";
import { startQueue } from "../../../test/support/queue.ts";
import { startVirtual } from "../../../test/support/virtual.ts";
import { median, type Row, time } from "../measure.ts";

const RECORDS = 10_000;
const FILE_BYTES = 500_000_000;
const RUNS = 7;

/** The phone lives in a process of its own, so that neither its work nor its memory counts as the host's. */
async function servePhone(): Promise<void> {
  const { phone, port, serial } = await startVirtual();
  for (let at = 0; at < RECORDS; at++) {
    const address = `+1 555 ${String(at).padStart(7, "0")}`;
    phone.content.contacts.add({ name: `Person ${at} Example`, phones: [address] });
    phone.messages.messages.push({
      address,
      body: `Parcel ${at} arrives tomorrow between ten and noon.`,
      box: "inbox",
      date: at,
    });
  }
  process.once("disconnect", () => process.exit());
  process.send?.({ port, serial });
}

if (process.argv[2] === "--phone") await servePhone();

type Call = (tool: string, input: Record<string, unknown>) => Promise<unknown>;

async function search(call: Call, work: string, tool: string, query: string, matches: number): Promise<Row[]> {
  const cpu: number[] = [];
  const whole = await time(RUNS, async () => {
    const before = process.cpuUsage();
    const { total } = (await call(tool, { query })) as { total: number };
    const { user, system } = process.cpuUsage(before);
    cpu.push((user + system) / 1000);
    if (total !== matches) throw new Error(`${tool} found ${total}, not ${matches}`);
  });
  return [
    { work: `${work}: the host's processor time`, ours: median(cpu.slice(-RUNS)), unit: "ms", goal: { atMost: 200 } },
    { work: "The same from call to answer, with the virtual phone's work", ours: median(whole), unit: "ms" },
  ];
}

async function transfer(call: Call, tool: string, input: Record<string, unknown>, before: number): Promise<Row[]> {
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, process.memoryUsage.rss());
  }, 5);
  const [ms = 0] = await time(1, () => call(tool, input), 0).finally(() => clearInterval(sampler));
  return [
    {
      work: `${tool} of 500 MB: memory added to the host`,
      ours: (peak - before) / 1e6,
      unit: "MB",
      goal: { atMost: 50 },
    },
    { work: "Its time, with both checksums", ours: ms, unit: "ms" },
  ];
}

export async function measure(): Promise<Row[]> {
  const child = fork(import.meta.filename, ["--phone"]);
  const [{ port, serial }] = await once(child, "message");
  const directory = new PhoneDirectory({ servers: [serverAt(port)] });
  const phones = new ScreenKeeper(directory);
  const bench = startQueue({ catalogue, phones, device: await directory.resolve(serial) });
  const { folder } = bench;
  const call: Call = async (tool, input) => {
    const task = await bench.approve(await bench.call(tool, input, { folder }));
    if (task.status !== "completed") throw new Error(`${tool}: ${JSON.stringify(task.summary)}`);
    return bench.steps(task).at(-1)?.output;
  };
  try {
    // Transfers go first, since a search would leave them a heap that has grown already.
    await writeFile(join(folder, "big.bin"), "");
    await call("file_push", { from: "big.bin", to: "warm.bin" });
    await truncate(join(folder, "big.bin"), FILE_BYTES);
    const before = process.memoryUsage.rss();
    const rows = await transfer(call, "file_push", { from: "big.bin" }, before);
    await rm(join(folder, "big.bin"));
    return [
      ...rows,
      ...(await transfer(call, "file_pull", { from: "Download/big.bin" }, before)),
      ...(await search(call, "Find one of 10,000 contacts", "contact_search", "person 7777", 1)),
      ...(await search(call, "A search that all 10,000 contacts match", "contact_search", "person", RECORDS)),
      ...(await search(call, "Find one of 10,000 messages", "sms_search", "parcel 7777", 1)),
      ...(await search(call, "A search that all 10,000 messages match", "sms_search", "noon", RECORDS)),
    ];
  } finally {
    await bench.close();
    phones.close();
    directory.close();
    child.kill();
  }
}
