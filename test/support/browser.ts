import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContextOptions, chromium } from "playwright-core";
import { startTestHost, type TestHostOptions } from "./host.ts";

const root = join(import.meta.dirname, "../..");
const OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

export interface AppOptions extends TestHostOptions {
  browser?: BrowserContextOptions;
}

/** Builds the page as it ships, and starts one Chromium for any number of hosts. */
export async function startBrowser(executablePath: string) {
  const pageFolder = mkdtempSync(join(tmpdir(), "antrean-page-"));
  const build = ["node_modules/vite/bin/vite.js", "build", "--outDir", pageFolder, "--logLevel", "error"];
  execFileSync(process.execPath, build, { cwd: root, env: { ...process.env, NODE_ENV: "production" } });
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", ...OFFLINE] });

  /** A new host, and a window that is signed in to it. `close` fails if the page threw or broke its security policy. */
  async function openApp({ browser: window, ...options }: AppOptions = {}) {
    const host = await startTestHost({ pageFolder, ...options });
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...window });
    context.setDefaultTimeout(20_000);
    const errors: string[] = [];
    context.on("weberror", (error) => errors.push(String(error.error().stack)));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    const page = await context.newPage();
    await page.goto((await host.api.host.signInLink()).url);
    await page.getByRole("navigation").waitFor();
    return {
      host,
      context,
      page,
      async close() {
        await context.close();
        await host.close();
        if (errors.length > 0) throw new Error(`The page had errors:\n${errors.join("\n")}`);
      },
    };
  }

  return {
    pageFolder,
    openApp,
    async close() {
      await browser.close();
      rmSync(pageFolder, { recursive: true, force: true });
    },
  };
}

export type TestBrowser = Awaited<ReturnType<typeof startBrowser>>;
export type App = Awaited<ReturnType<TestBrowser["openApp"]>>;
