import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { test as base, expect } from "vitest";
import { type App, type AppOptions, startBrowser, type TestBrowser } from "../support/browser.ts";
import { needProgram } from "../support/needs.ts";

let browser: Promise<TestBrowser> | undefined;

export async function closeBrowser() {
  await (await browser)?.close();
}

/** `open` gives a window on a host of its own, with one virtual phone unless told. */
export const test = base.extend<{ open(options?: AppOptions): Promise<App> }>({
  async open({ skip }, use) {
    const chromium = needProgram({ skip }, "chromium");
    browser ??= startBrowser(chromium);
    const { openApp } = await browser;
    const apps: App[] = [];
    await use(async (options) => {
      const app = await openApp(options);
      apps.push(app);
      return app;
    });
    for (const app of apps) await app.close();
  },
});

export const soon = <Value>(read: () => Value | Promise<Value>) => expect.poll(read, { timeout: 20_000 });

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const card = (within: Page | Locator) => within.getByRole("group", { name: "Approval", exact: true });
export const composer = (page: Page) => page.getByRole("textbox", { name: "Request", exact: true });
export const task = (page: Page, request: string) => page.getByRole("article", { name: request, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole("navigation").getByRole("link", { name });

export const shows = (within: Page | Locator, text: string | RegExp) => within.getByText(text).first().waitFor();

/** Waits until the task shows a status, in words. */
export const reaches = (shown: Locator, status: string) =>
  shown.locator("header").getByText(status, { exact: true }).waitFor();

/** Types a request into the open conversation, and gives its task. */
export async function ask(page: Page, request: string) {
  await composer(page).fill(request);
  await button(page, "Send").click();
  await task(page, request).last().waitFor();
  await soon(() => composer(page).inputValue()).toBe("");
  return task(page, request).last();
}

export async function askAnew(page: Page, request: string) {
  await link(page, "New conversation").click();
  await page.getByRole("heading", { name: "New conversation" }).waitFor();
  return ask(page, request);
}

/** The value beside a name on a card. */
export const fact = (within: Locator, name: string) => within.locator(`dt:text-is("${name}") + dd`).first().innerText();

/** Scrolls a decision's button into view, and waits until it has stood there long enough to take a press. */
export async function armed(control: Locator) {
  await control.scrollIntoViewIfNeeded();
  await control.click({ trial: true });
  return control;
}

export async function decide(within: Page | Locator, name: string) {
  await (await armed(button(within, name))).click();
}

export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(`"axe" in window`))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ["violations"] })`);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
  ).toEqual([]);
}
