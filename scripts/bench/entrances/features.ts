import { hash, randomBytes } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "../../../app/api/connect/client.ts";
import type { TaskView } from "../../../app/api/task.ts";
import type { Delays } from "../../../device/virtual/faults.ts";
import type { Trial } from "../measure.ts";
import { BENCH_APP, type BenchPhone } from "../phone.ts";
import type { Entrance } from "./entrances.ts";
import type { Stage } from "./stage.ts";

export interface Feature {
  work: string;
  input: string;
  /** The longest of the waits that a real phone adds. Left out, the work sends the phone nothing. */
  delay?: Exclude<keyof Delays, "gesturesTakeTime">;
  /** Undefined for an interface that does not offer it. */
  through(entrance: Entrance): Trial | undefined;
  /** The same as a flow's command. */
  command?: string;
  /** The same work by the peer of like interface. */
  appium?: Trial;
  mobileMcp?: Trial;
}

/** Every answer must show the state that the work has just brought about. */
async function shows(answer: Promise<string>, wanted: string | (() => string)): Promise<void> {
  const text = await answer;
  const part = typeof wanted === "string" ? wanted : wanted();
  if (!text.includes(part)) throw new Error(`${part} is not in ${text.slice(0, 500)}`);
}

const PUSHED = "/sdcard/Download/data.bin";
const DUMP = "uiautomator dump /dev/tty";

function screenFeatures({ phone, peers, spawner, sizes }: Stage): Feature[] {
  const { mobileMcp } = peers;
  const input = `${phone.virtual.ui.nodes().length} nodes`;
  const page = (side: BenchPhone) => (): string => `Page ${side.state.taps}`;
  const observe = (side: BenchPhone, read: () => Promise<string>) => (): Promise<void> => {
    side.turnPage();
    return shows(read(), page(side));
  };
  const thenList = (name: string, given: object): Promise<string> =>
    mobileMcp("mobile_batch_commands", { steps: [{ name, arguments: given }], listElementsAtEnd: true });
  const { x, y } = peers.phone.centreOf("More");
  let typed = 0;
  const type = (side: BenchPhone, send: (text: string) => Promise<string>) => (): Promise<void> => {
    const text = `${typed++}`.padEnd(sizes.characters, "abcdefg");
    // The peers have no way to replace a field's text.
    if (side === peers.phone) side.virtual.tasks.top.values.entry = "";
    return shows(send(text), text.slice(0, 20));
  };
  return [
    {
      work: "Observe a changed screen",
      input,
      delay: "treeMs",
      through: ({ call }) => observe(phone, () => call("screen_read", { settle: false })),
      appium: observe(peers.phone, () => spawner.run("execOut", DUMP)),
      mobileMcp: observe(peers.phone, () => mobileMcp("mobile_list_elements_on_screen")),
    },
    {
      work: "Tap, then observe",
      input,
      delay: "treeMs",
      through:
        ({ call }) =>
        () =>
          shows(call("screen_tap", { text: "More", settle: false }), page(phone)),
      command: "tapOn: More",
      appium: () => shows(spawner.run("execOut", `input tap ${x} ${y} && ${DUMP}`), page(peers.phone)),
      mobileMcp: () => shows(thenList("mobile_click_on_screen_at_coordinates", { x, y }), page(peers.phone)),
    },
    {
      work: "Type, then observe",
      input: `${sizes.characters} characters, ${input}`,
      delay: "treeMs",
      through: ({ call }) => type(phone, (text) => call("screen_type", { text, replace: true, settle: false })),
      appium: type(peers.phone, (text) => spawner.run("execOut", `input text ${text} && ${DUMP}`)),
      mobileMcp: type(peers.phone, (text) => thenList("mobile_type_keys", { text, submit: false })),
    },
    {
      work: "Take a screenshot",
      input,
      delay: "screencapMs",
      through:
        ({ call }) =>
        () =>
          call("screen_capture", {}),
      command: "takeScreenshot: shot",
      appium: () => spawner.run("screenshot"),
      mobileMcp: () => mobileMcp("mobile_take_screenshot"),
    },
  ];
}

function toolFeatures({ phone, peers, spawner, sizes, folder }: Stage): Feature[] {
  const input = `${sizes.history} earlier tasks`;
  const otherMode = ({ virtual }: BenchPhone): string => (virtual.dnd.mode === "priority" ? "alarms" : "priority");
  const bytes = randomBytes(sizes.fileBytes);
  const checksum = hash("sha256", bytes);
  writeFileSync(join(folder, "data.bin"), bytes);
  return [
    {
      work: "Read the battery",
      input,
      delay: "shellStartMs",
      through:
        ({ call }) =>
        () =>
          shows(call("battery_get", {}), "percent"),
      appium: () => shows(spawner.run("shell", "dumpsys battery"), "level"),
    },
    {
      work: "Read a setting, change it, and read it back",
      input,
      delay: "shellStartMs",
      through:
        ({ call }) =>
        () =>
          shows(call("dnd_set", { mode: otherMode(phone) }), () => phone.virtual.dnd.mode),
      command: "toggleDarkMode",
      // As a careful script would: what it was, the change, and what it is now.
      async appium() {
        await spawner.run("shell", "settings get global zen_mode");
        await spawner.run("shell", `cmd notification set_dnd ${otherMode(peers.phone)}`);
        await spawner.run("shell", "settings get global zen_mode");
      },
    },
    {
      work: "Find a contact",
      input: `${sizes.contacts} contacts`,
      delay: "shellStartMs",
      through:
        ({ call }) =>
        () =>
          shows(call("contact_search", { query: "person 777" }), "Person 777 Example"),
    },
    {
      work: "Push a file, and compare checksums",
      input: `${sizes.fileBytes / 1e6} MB`,
      delay: "shellStartMs",
      through: ({ call }) => ({
        before: () => phone.virtual.files.rm(PUSHED, { force: true }),
        work: () => shows(call("file_push", { from: "data.bin", to: PUSHED }), checksum),
      }),
      appium: {
        before: () => peers.phone.virtual.files.rm(PUSHED, { force: true }),
        work: () => shows(spawner.run("push", join(folder, "data.bin"), PUSHED), checksum),
      },
    },
  ];
}

function taskFeatures(stage: Stage): Feature[] {
  const { sizes, host, agent, operator, phone } = stage;
  const input = `${sizes.history} earlier tasks`;
  const asAgent = createClient({ ...host.address, ...agent });
  const asking = (api: typeof operator): Promise<TaskView> =>
    api.tasks.call({ tool: "wifi_set", input: { enabled: !phone.virtual.wifi.enabled } });
  return [
    {
      work: "A request in words, with no model",
      input,
      delay: "shellStartMs",
      through:
        ({ run }) =>
        () =>
          run("what is the battery level"),
    },
    {
      work: "A request to an instant model, verified",
      input,
      through:
        ({ run }) =>
        () =>
          run("greet me in any way that you like"),
    },
    {
      work: "Approve, until the task is completed",
      input,
      delay: "radioMs",
      through: ({ approve }) =>
        approve && { before: () => asking(operator), work: (task: TaskView) => approve(task.approval?.id ?? "") },
    },
    {
      work: "Stop a waiting task",
      input,
      through: ({ stop, via }) => ({
        before: () => asking(via === "MCP" || via === "A2A" ? asAgent : operator),
        work: ({ id }: TaskView) => stop(id),
      }),
    },
    { work: "List 50 tasks", input, through: ({ list }) => list },
  ];
}

function backUpFeature({ sizes, folder }: Stage): Feature {
  const copy = join(folder, "copy.db");
  return {
    work: "Back up",
    input: `${sizes.history} earlier tasks`,
    through: ({ backUp }) => backUp && { before: () => rmSync(copy, { force: true }), work: () => backUp(copy) },
  };
}

export function flowText(command: string, count: number): string {
  return `appId: ${BENCH_APP}\n---\n${`- ${command}\n`.repeat(count)}`;
}

async function flowFeatures({ sizes, folder, operator }: Stage): Promise<Feature[]> {
  const text = flowText("assertVisible: More", sizes.commands);
  writeFileSync(join(folder, "flow.yaml"), text);
  await operator.workflows.save({ text, name: "bench" });
  const common = { input: `${sizes.commands} checks` };
  return [
    { work: "Run a flow", ...common, through: ({ flow }) => flow && (() => shows(flow("flow.yaml"), "passed")) },
    { work: "Run a saved workflow", ...common, through: ({ workflow }) => workflow && (() => workflow("bench")) },
  ];
}

/** The backup is first, while the history has only its stated size. */
export async function featuresOn(stage: Stage): Promise<Feature[]> {
  return [
    backUpFeature(stage),
    ...screenFeatures(stage),
    ...toolFeatures(stage),
    ...(await flowFeatures(stage)),
    ...taskFeatures(stage),
  ];
}
