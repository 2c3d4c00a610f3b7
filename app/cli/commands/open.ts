import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { helpWords } from "../../../core/wording/cli/help.ts";
import { hostWords } from "../../../core/wording/cli/host.ts";
import { desktopLauncher, hostNode } from "../../api/connect/installation.ts";
import { DESKTOP_READY } from "../../api/desktop.ts";
import type { Cli } from "../cli.ts";
import { type CommandSpec, EXIT } from "../command.ts";

function hasDisplay({ DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, SSH_CONNECTION }: NodeJS.ProcessEnv): boolean {
  if (process.platform === "darwin" || process.platform === "win32") return !SSH_CONNECTION;
  return Boolean(DISPLAY || WAYLAND_DISPLAY || WSL_DISTRO_NAME);
}

export const open: CommandSpec<{ browser?: boolean }, []> = {
  usage: "open",
  about: helpWords.open(),
  examples: ["open", "open --demo --browser"],
  options: [{ flags: "--browser", about: helpWords.browser() }],
  async run(cli, { browser }) {
    const api = await cli.api();
    const shows = !cli.json && hasDisplay(process.env);
    if (shows && !browser && (await showInDesktopApp(cli))) return EXIT.done;
    const { url } = await api.host.signInLink();
    cli.print({ url }, () => [url]);
    if (!cli.json) cli.note((shows ? hostWords.opening : hostWords.openYourself)({ command: cli.suggest("shutdown") }));
    if (shows) await showInBrowser(url);
    return EXIT.done;
  },
};

/** False where there is no Electron, or it cannot be downloaded or started. */
async function showInDesktopApp(cli: Cli): Promise<boolean> {
  const launcher = desktopLauncher();
  if (!launcher) return false;
  cli.note(hostWords.startingDesktop());
  const child = spawn(hostNode(), [...launcher, ...(cli.place.demo ? ["--demo"] : [])], {
    // An editor's terminal may have set it, and Electron would then show no window.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    stdio: ["ignore", "pipe", "ignore"],
    detached: true,
    windowsHide: true,
  });
  const shown = await new Promise<boolean>((resolve) => {
    createInterface(child.stdout).on("line", (line) => line === DESKTOP_READY && resolve(true));
    // A second instance brings up the first one's window, and ends.
    child.on("exit", (code) => resolve(code === 0)).on("error", () => resolve(false));
  });
  child.stdout.destroy();
  child.unref();
  return shown;
}

async function showInBrowser(url: string): Promise<void> {
  const { default: openUrl } = await import("open");
  // The link has been printed, so a browser that does not start costs only a click.
  await openUrl(url).catch(() => {});
}
