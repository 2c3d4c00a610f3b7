import { helpWords } from "../../../core/wording/cli/help.ts";
import { hostWords } from "../../../core/wording/cli/host.ts";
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
  async run(cli) {
    const { url } = await (await cli.api()).host.signInLink();
    const shows = !cli.json && hasDisplay(process.env);
    cli.print({ url }, () => [url]);
    if (!cli.json) cli.note((shows ? hostWords.opening : hostWords.openYourself)({ command: cli.suggest("shutdown") }));
    if (shows) await showInBrowser(url);
    return EXIT.done;
  },
};

async function showInBrowser(url: string): Promise<void> {
  const { default: openUrl } = await import("open");
  // The link has been printed, so a browser that does not start costs only a click.
  await openUrl(url).catch(() => {});
}
