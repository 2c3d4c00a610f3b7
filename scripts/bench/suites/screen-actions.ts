import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import which from "which";
import { systemClock } from "../../../core/contract/clock.ts";
import type { ActContext, Report } from "../../../core/contract/tool.ts";
import type { Phone } from "../../../device/phones/phone.ts";
import { catalogue } from "../../../device/tools/catalogue.ts";
import { connectBehindRealAdb } from "../../../test/support/adb.ts";
import { importPeer, median, type Row, time } from "../measure.ts";
import { benchPhone } from "../phone.ts";

const RUNS = 60;
const ROUNDS = 3;

interface AppiumSupport {
  logger: { log: { level: string } };
}

interface AppiumAdb {
  ADB: { createADB(options: object): Promise<{ shell(command: string[]): Promise<string> }> };
}

/** A tool's whole work, selector, risk and view included, without the queue's journal: the peer has none. */
function caller(phone: Phone): (tool: string, input: object) => Promise<Report> {
  const unused = (): Promise<never> => Promise.reject(new Error("These tools need no secret and attach nothing"));
  const context: ActContext<Phone> = {
    phone,
    signal: new AbortController().signal,
    clock: systemClock,
    task: { id: "bench", conversation: "bench", folder: null },
    mayRead: () => true,
    progress() {},
    attach: unused,
    secret: unused,
    send: (_description, action) => action(),
  };
  return async (name, given) => {
    const tool = catalogue.get(name);
    if (!tool) throw new Error(`There is no tool ${name}`);
    const input = tool.input.parse(given);
    const prepared = await tool.prepare(input, context);
    const report =
      "question" in prepared ? undefined : ((await tool.act({ ...prepared, input }, context)) ?? undefined);
    if (report?.outcome !== "confirmed") throw new Error(`${name} gave ${JSON.stringify(report)}`);
    return report;
  };
}

async function appiumShell(port: number, sdk: string): Promise<(line: string) => Promise<string>> {
  // It looks for adb only inside an SDK folder.
  mkdirSync(join(sdk, "platform-tools"));
  symlinkSync(which.sync("adb"), join(sdk, "platform-tools", "adb"));
  process.env.ANDROID_HOME = sdk;
  const { logger } = await importPeer<AppiumSupport>("./node_modules/@appium/support/build/lib/index.js");
  logger.log.level = "silent";
  // The package offers its entry to `import` alone, so it is named by its path.
  const { ADB } = await importPeer<AppiumAdb>("./node_modules/appium-adb/build/lib/index.js");
  const options = { remoteAdbHost: "127.0.0.1", remoteAdbPort: port, adbPort: port };
  const adb = await ADB.createADB({ ...options, suppressKillServer: true });
  return (line) => adb.shell([line]);
}

export async function measure(): Promise<Row[]> {
  const skip = (reason?: unknown): never => {
    throw new Error(String(reason));
  };
  const [ours, theirs] = [benchPhone(), benchPhone()];
  const link = await connectBehindRealAdb({ skip }, ours.virtual);
  const peer = await connectBehindRealAdb({ skip }, theirs.virtual);
  const sdk = mkdtempSync(join(tmpdir(), "antrean-sdk-"));
  try {
    const call = caller(link.phone);
    const shell = await appiumShell(peer.port, sdk);
    for (const { virtual } of [ours, theirs]) virtual.finger.tapOn("entry");
    await call("screen_read", {});
    const { left = 0, top = 0 } = theirs.virtual.ui.find("More")?.bounds ?? {};
    const turnPage = ({ state, virtual }: typeof ours): void => {
      state.taps++;
      virtual.changed();
    };
    let typed = 0;
    const works: [string, () => unknown, () => unknown][] = [
      [
        "Observe a changed screen",
        () => Promise.all([turnPage(ours), call("screen_read", { settle: false })]),
        () => Promise.all([turnPage(theirs), shell("uiautomator dump /sdcard/a.xml && cat /sdcard/a.xml")]),
      ],
      [
        "Tap (ours finds, judges and guards it, and returns the next screen)",
        () => call("screen_tap", { text: "More", settle: false }),
        () => shell(`input tap ${left + 10} ${top + 10}`),
      ],
      [
        "Type (ours reads it back, and returns the screen)",
        () => call("screen_type", { text: `hello world ${typed++}`, replace: true, settle: false }),
        () => {
          theirs.virtual.tasks.top.values.entry = "";
          return shell(`input text hello%sworld%s${typed++}`);
        },
      ],
    ];
    const rows: Row[] = [];
    for (const [work, mine, other] of works) {
      const samples: [number[], number[]] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        samples[0].push(...(await time(RUNS, mine, 20)));
        samples[1].push(...(await time(RUNS, other)));
      }
      const beside = { name: "appium-adb shell()", value: median(samples[1]) };
      rows.push({ work, ours: median(samples[0]), unit: "ms", beside, goal: { lead: 3 } });
    }
    return [...rows, ...(await settledTap(ours, call))];
  } finally {
    await Promise.all([link.close(), peer.close()]);
    rmSync(sdk, { recursive: true });
  }
}

async function settledTap(
  { virtual, state }: ReturnType<typeof benchPhone>,
  call: ReturnType<typeof caller>,
): Promise<Row[]> {
  const taps = 15;
  const requests = (): number =>
    Object.entries(virtual.companion.requests).reduce((sum, [op, count]) => sum + (op === "ping" ? 0 : count), 0) +
    virtual.logged("open").length;
  state.delayMs = 100;
  await call("screen_read", {});
  const before = requests();
  const samples = await time(taps, () => call("screen_tap", { text: "More" }), 0);
  return [
    {
      work: "A guarded tap with its settled screen",
      ours: (requests() - before) / taps,
      unit: "round trips",
      goal: { atMost: 1 },
    },
    {
      work: "Tap until settled, on a screen that changes 100 ms after the tap",
      ours: median(samples),
      unit: "ms",
      goal: { atMost: 270 },
    },
  ];
}
