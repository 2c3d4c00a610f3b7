import { basename, dirname, resolve } from "node:path";
import type { FlowFile } from "../../contract/flow-steps.ts";
import { loadWords, runWords } from "../../wording/flows.ts";
import type { CommandName } from "../commands.ts";
import { Failure, mistake } from "../failure.ts";
import type { Handlers } from "./options.ts";
import { act, demand, look, placeOf, type Turn } from "./run.ts";
import { lookupMs } from "./screen-commands.ts";

const ROTATIONS = {
  PORTRAIT: "portrait",
  LANDSCAPE_LEFT: "landscape",
  UPSIDE_DOWN: "reverse_portrait",
  LANDSCAPE_RIGHT: "reverse_landscape",
};

async function appOf({ run, appId, command }: Turn, named?: string): Promise<string> {
  const app = named ?? (await run.variables.expand(appId ?? ""));
  if (app !== "" && app !== "undefined") return app;
  const [, name] = /^\$\{(\w+)\}$/.exec(String(command.options.appId ?? appId)) ?? [];
  throw mistake(name ? runWords.unsetApp({ name }) : runWords.noApp());
}

function onApp(action: "stop" | "kill" | "clear"): Handlers<"stopApp">["stopApp"] {
  return async ({ appId }, turn) => act(turn, "flow_app", { package: await appOf(turn, appId), action });
}

/** A file that the flow names, from the flow's own folder. */
function fileOf({ run, flow, command }: Turn, name: string): FlowFile {
  if (flow.folder === undefined) throw mistake(loadWords.noFolder({ name: command.name }));
  const path = resolve(flow.folder, name);
  return run.file(dirname(path), basename(path));
}

async function read<Output>(turn: Turn, tool: string): Promise<Output> {
  return demand<Output>(turn, await turn.run.standard(tool, {}, placeOf(turn)));
}

const isDark = async (turn: Turn): Promise<boolean> =>
  (await read<{ mode: string }>(turn, "dark_mode_get")).mode === "on";
const setDark = (turn: Turn, on: boolean): Promise<object> => act(turn, "dark_mode_set", { mode: on ? "on" : "off" });

function moveThrough(turn: Turn, points: number[][], metresPerSecond?: number): Promise<object> {
  turn.run.mocksLocation = true;
  return act(turn, "flow_location", { points, metresPerSecond });
}

const RECORD_SECRETS = "ANTREAN_RECORD_SECRETS";

/** Nothing can be covered in a video, so a flow with a secret keeps none unless the person asks. It warns if so. */
function withholdsVideo({ run, end }: Turn): boolean {
  const hasSecret = run.secrets.length > 0 || run.usedStoredSecret;
  if (!hasSecret || (run.isTrusted && run.variables.get(RECORD_SECRETS)?.toLowerCase() === "true")) return false;
  end.cause = runWords.noVideo({ variable: RECORD_SECRETS });
  return true;
}

async function stopRecording(turn: Turn): Promise<void> {
  const { run } = turn;
  if (run.recording === undefined) return;
  const file = run.outputFile(`${run.recording}.mp4`);
  run.recording = undefined;
  await look(turn, "flow_record_stop", withholdsVideo(turn) ? { discard: true } : { file });
}

export const phoneCommands = {
  launchApp: async ({ appId, clearState, stopApp, permissions, arguments: extras }, turn) =>
    act(turn, "flow_launch", {
      package: await appOf(turn, appId),
      clear: clearState,
      stop: stopApp,
      permissions,
      extras,
    }),
  stopApp: onApp("stop"),
  killApp: onApp("kill"),
  clearState: onApp("clear"),
  // Only iOS has a keychain.
  clearKeychain: async () => {},
  setPermissions: async ({ appId, permissions }, turn) =>
    look(turn, "flow_permissions", { package: await appOf(turn, appId), permissions }),
  async openLink({ link, browser, autoVerify }, turn) {
    return act(turn, "flow_link", {
      link,
      browser,
      preferred: autoVerify && turn.appId ? await appOf(turn) : undefined,
    });
  },
  openBrowser: ({ link }, turn) => act(turn, "flow_link", { link, browser: true }),
  setLocation: ({ latitude, longitude }, turn) => moveThrough(turn, [[latitude, longitude]]),
  travel: ({ points, speed }, turn) =>
    moveThrough(
      turn,
      points.map((point) => point.split(",").map(Number)),
      speed,
    ),
  setOrientation: ({ orientation }, turn) => act(turn, "rotation_set", { mode: ROTATIONS[orientation] }),
  setAirplaneMode: ({ value }, turn) => act(turn, "airplane_set", { enabled: value === "enabled" }),
  toggleAirplaneMode: async (_options, turn) =>
    act(turn, "airplane_set", { enabled: !(await read<{ enabled: boolean }>(turn, "airplane_get")).enabled }),
  setDarkMode: ({ value }, turn) => setDark(turn, value === "enabled"),
  toggleDarkMode: async (_options, turn) => setDark(turn, !(await isDark(turn))),
  async assertDarkMode(_options, turn) {
    if (!(await isDark(turn))) throw new Failure(runWords.lightMode());
  },
  async assertLightMode(_options, turn) {
    if (await isDark(turn)) throw new Failure(runWords.darkMode());
  },
  takeScreenshot: ({ path, cropOn, optional }, turn) =>
    look(turn, "flow_screenshot", {
      file: turn.run.outputFile(`${path}.png`),
      cropOn,
      timeoutMs: lookupMs(turn, optional),
    }),
  assertScreenshot({ path, cropOn, thresholdPercentage: percent, optional }, turn) {
    const name = /\.(png|jpe?g|gif|tiff|webp)$/i.test(path) ? path : `${path}.png`;
    const references = [turn.flow.folder && fileOf(turn, name), turn.run.outputFile(name)].filter(Boolean);
    return look(turn, "flow_screenshot", { references, percent, cropOn, timeoutMs: lookupMs(turn, optional) });
  },
  async startRecording({ path }, turn) {
    await stopRecording(turn);
    if (withholdsVideo(turn)) return;
    await look(turn, "flow_record_start");
    turn.run.recording = path;
  },
  stopRecording: (_options, turn) => stopRecording(turn),
  addMedia: ({ files }, turn) => act(turn, "flow_media", { files: files.map((name) => fileOf(turn, name)) }),
} satisfies Partial<Handlers<CommandName>>;
