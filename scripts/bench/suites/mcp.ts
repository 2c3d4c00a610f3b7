import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { VirtualPhone } from "../../../device/virtual/phone.ts";
import { cliInNewHome } from "../../../test/support/cli.ts";
import { type Mcp, mcpOver, mcpOverStdio } from "../../../test/support/mcp.ts";
import { startBehindRealAdb } from "../../../test/support/virtual.ts";
import { median, peerPath, type Row, time } from "../measure.ts";
import { BENCH_APP, benchPhone } from "../phone.ts";

const RUNS = 20;
const ROUNDS = 5;
const WARM_UPS = 100;
const PEER = "mobile-mcp, legacy mode";
const NOTES = "com.example.android.notepad";

type Call = (tool: string, input?: Record<string, unknown>) => Promise<string>;
type Side = ReturnType<typeof benchPhone> & { call: Call };

function caller(mcp: Mcp, always: object): Call {
  return async (tool, input) => {
    const { text, isError, approval } = await mcp.call(tool, { ...always, ...input });
    if (isError || approval) throw new Error(`${tool} gave ${text}`);
    return text;
  };
}

function centreOf(virtual: VirtualPhone, label: string): { x: number; y: number } {
  const bounds = virtual.ui.find(label)?.bounds;
  if (!bounds) throw new Error(`The screen has no ${label}`);
  return { x: Math.round((bounds.left + bounds.right) / 2), y: Math.round((bounds.top + bounds.bottom) / 2) };
}

/** Every answer must show the state that the work has just brought about. */
async function shows(answer: Promise<string>, wanted: () => string): Promise<void> {
  const text = await answer;
  if (!text.includes(wanted())) throw new Error(`${wanted()} is not in ${text}`);
}

async function timings(ours: Side, theirs: Side): Promise<Row[]> {
  const pageOf = (side: Side) => (): string => `Page ${side.state.taps}`;
  const turnPage = ({ state, virtual }: Side): void => {
    state.taps++;
    virtual.changed();
  };
  const list = (): Promise<string> => theirs.call("mobile_list_elements_on_screen");
  const more = centreOf(theirs.virtual, "More");
  for (const { virtual } of [ours, theirs]) virtual.tasks.top.focus = "entry";
  let typed = 0;
  const lastTyped = (): string => `hello world ${typed}`;
  const works: [string, () => unknown, () => unknown][] = [
    [
      "MCP: observe a changed screen",
      () => Promise.all([turnPage(ours), shows(ours.call("screen_read", { settle: false }), pageOf(ours))]),
      () => Promise.all([turnPage(theirs), shows(list(), pageOf(theirs))]),
    ],
    [
      "MCP: tap, then observe",
      () => shows(ours.call("screen_tap", { text: "More", settle: false }), pageOf(ours)),
      () => shows(theirs.call("mobile_click_on_screen_at_coordinates", more).then(list), pageOf(theirs)),
    ],
    [
      "MCP: type, then observe",
      () =>
        shows(ours.call("screen_type", { text: `hello world ${++typed}`, replace: true, settle: false }), lastTyped),
      () => {
        theirs.virtual.tasks.top.values.entry = "";
        return shows(
          theirs.call("mobile_type_keys", { text: `hello world ${++typed}`, submit: false }).then(list),
          lastTyped,
        );
      },
    ],
  ];
  const rows: Row[] = [];
  for (const [work, mine, other] of works) {
    const samples: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const warmUps = round === 0 ? WARM_UPS : 3;
      samples[0].push(...(await time(RUNS, mine, warmUps)));
      samples[1].push(...(await time(RUNS, other, warmUps)));
    }
    const beside = { name: PEER, value: median(samples[1]) };
    rows.push({ work, ours: median(samples[0]), unit: "ms", beside, goal: { lead: 2 } });
  }
  return rows;
}

/** Writes a note, opens it again and deletes it. After each step, both sides know what the screen shows. */
const JOURNEY = [
  ...[{ open: NOTES }, { tap: "New note" }, { tap: "title" }, { type: "Shopping" }, { tap: "body" }],
  ...[{ type: "Milk and tea" }, { tap: "Save" }, { tap: "Shopping" }, { tap: "menu_delete" }, { tap: "button1" }],
];

async function journey(ours: Side, theirs: Side): Promise<Row> {
  const said: [string[], string[]] = [[], []];
  for (const { open, tap, type } of JOURNEY) {
    if (open) {
      said[0].push(await ours.call("app_open", { app: open }));
      said[1].push(await theirs.call("mobile_launch_app", { packageName: open }));
    } else if (tap) {
      said[0].push(await ours.call("screen_tap", { point: centreOf(ours.virtual, tap) }));
      said[1].push(await theirs.call("mobile_click_on_screen_at_coordinates", centreOf(theirs.virtual, tap)));
    } else {
      said[0].push(await ours.call("screen_type", { text: type }));
      said[1].push(await theirs.call("mobile_type_keys", { text: type, submit: false }));
    }
    said[1].push(await theirs.call("mobile_list_elements_on_screen"));
  }
  if ([ours, theirs].some(({ virtual }) => virtual.logged("note-deleted").length !== 1)) {
    throw new Error("The journey did not reach its end");
  }
  const beside = { name: PEER, value: said[1].join("").length };
  const work = "MCP: characters returned over a ten-step journey";
  return { work, ours: said[0].join("").length, unit: "characters", beside, goal: { lead: 3 } };
}

function startPeer(adbPort: number, home: string): Promise<Mcp> {
  const switches = { MOBILEMCP_LEGACY_ROBOT: "1", MOBILEMCP_DISABLE_TELEMETRY: "1" };
  const env = { ...switches, HOME: home, ANDROID_ADB_SERVER_PORT: String(adbPort) };
  const args = [peerPath("./node_modules/@mobilenext/mobile-mcp/lib/index.js")];
  return mcpOver(new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" }));
}

export async function measure(): Promise<Row[]> {
  const skip = (reason?: unknown): never => {
    throw new Error(String(reason));
  };
  const phones = [benchPhone(), benchPhone()] as const;
  await using cleanUp = new AsyncDisposableStack();
  const close = (part: { close(): Promise<unknown> }): Promise<void> => part.close().then(() => {});
  const link = cleanUp.adopt(await startBehindRealAdb({ skip }, phones[0].virtual), close);
  const peerLink = cleanUp.adopt(await startBehindRealAdb({ skip }, phones[1].virtual), close);
  const cli = cleanUp.adopt(cliInNewHome(link.port), close);
  const home = cleanUp.adopt(mkdtempSync(join(tmpdir(), "antrean-peer-")), (path) => rmSync(path, { recursive: true }));
  const mcp = cleanUp.adopt(await mcpOverStdio(cli.env, ["--allow-app", `${BENCH_APP},${NOTES}`]), close);
  const peer = cleanUp.adopt(await startPeer(peerLink.port, home), close);
  for (const _app of [BENCH_APP, NOTES]) await cli.run("approve", (await mcp.call("screen_read")).approval);

  const ours = { ...phones[0], call: caller(mcp, {}) };
  const theirs = { ...phones[1], call: caller(peer, { device: peerLink.serial }) };
  const listLength = async ({ client }: Mcp): Promise<number> => JSON.stringify(await client.listTools()).length;
  const beside = { name: PEER, value: await listLength(peer) };
  return [
    ...(await timings(ours, theirs)),
    { work: "MCP: the tool list", ours: await listLength(mcp), unit: "characters", beside, goal: { atMost: 13_000 } },
    await journey(ours, theirs),
  ];
}
