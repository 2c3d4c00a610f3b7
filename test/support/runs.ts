import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Api } from "../../app/api/contract.ts";
import type { RunEvent } from "../../app/api/operations/runs.ts";
import type { RunView } from "../../app/api/run.ts";
import { VirtualPhone } from "../../device/virtual/phone.ts";
import { button, field, scaffold, text } from "../../device/virtual/ui/widgets.ts";

const SHOP = "org.example.shop";

/** A phone with a shop in front. It shows its `banner`, and counts the orders that were paid. */
export class ShopPhone extends VirtualPhone {
  banner = "Welcome";
  orders = 0;

  constructor(serial: string) {
    super({ serial });
    this.packages.addApp({
      packageName: SHOP,
      label: "Shop",
      activities: {
        ".Main": {
          render: (page) =>
            scaffold(page, "Shop", [
              text(this.banner),
              text(`Orders: ${this.orders}`),
              field(page, "user", { hint: "User" }),
              field(page, "password", { hint: "Password", password: true }),
              button("Pay now", () => this.orders++),
            ]),
        },
      },
    });
    this.tasks.launch(SHOP);
  }

  /** Changes the banner, and tells whoever watches the screen. */
  announce(banner: string) {
    this.banner = banner;
    this.tasks.home();
    this.tasks.launch(SHOP);
  }
}

export const flow = (...commands: string[]) => `appId: ${SHOP}\n---\n${commands.map((each) => `- ${each}\n`).join("")}`;
export const PAY = "tapOn: Pay now";
export const waitFor = (label: string, timeout = 100) =>
  `extendedWaitUntil: {visible: "${label}", timeout: ${timeout}}`;
/** Holds a flow until the phone announces "Go". */
export const HOLD = waitFor("Go", 600_000);

/** A new folder with these files. Its name has a space, as people's have. */
export function workspace(parent: string, files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(parent, "my flows "));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Starts a run, and reads its stream only as far as a test asks. */
export async function startRun(api: Api, folder: string, input: Partial<Parameters<Api["runs"]["start"]>[0]> = {}) {
  const leave = new AbortController();
  const stream = await api.runs.start({ folder, paths: ["."], ...input }, { signal: leave.signal });
  const events: RunEvent[] = [];
  async function until(test: (event: RunEvent) => unknown) {
    for (;;) {
      const { value, done } = await stream.next();
      if (done) throw new Error(`The run ended first: ${JSON.stringify(events.at(-1))}`);
      events.push(value);
      if (test(value)) return value;
    }
  }
  const run = async (test: (run: RunView) => boolean) =>
    ((await until((event) => event.type === "run" && test(event.run))) as { run: RunView }).run;
  return {
    id: (await run(() => true)).id,
    events,
    until,
    leave: () => leave.abort(),
    holding: (device?: string) =>
      until(
        (event) =>
          event.type === "activity" && event.doing?.includes("Go") && (device ?? event.device) === event.device,
      ),
    end: () => run(({ status }) => status !== "running"),
  };
}

export const statusesOf = ({ flows }: RunView) => flows.map(({ name, status }) => `${name} ${status}`);
