import type { Page } from "playwright-core";
import { describe, expect } from "vitest";
import { column, field, button as onPhone } from "../../device/virtual/ui/widgets.ts";
import {
  armed,
  ask,
  button,
  card,
  composer,
  decide,
  expectAccessible,
  fact,
  link,
  reaches,
  shows,
  soon,
  task,
  test,
} from "./fixture.ts";

/** Presses Tab until a control with this name has the focus. */
async function tabTo(page: Page, name: string, key = "Tab") {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press(key);
    const focused = await page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);
    if (focused === name) return;
  }
  throw new Error(`The keyboard never reached ${name}`);
}

describe("the approval card", () => {
  test("takes no click when it has just appeared or moved, nor a press that began before", async ({ open }) => {
    const { page, host } = await open();
    await link(page, "Needs you").click();
    // In the page itself, so that the click comes in the very frame of the change however slow the machine is.
    const clickWhenCardsAre = (count: number) =>
      page.evaluate(
        (wanted) =>
          new Promise<void>((resolve) => {
            const watcher = new MutationObserver(() => {
              const buttons = [...document.querySelectorAll("button")].filter((each) => each.textContent === "Approve");
              if (buttons.length !== wanted) return;
              watcher.disconnect();
              buttons.at(-1)?.click();
              resolve();
            });
            watcher.observe(document.body, { childList: true, subtree: true });
          }),
        count,
      );
    await page.setViewportSize({ width: 1280, height: 1100 });
    const first = await host.api.tasks.run({ request: "turn on do not disturb" });
    await card(page).waitFor();
    await Promise.all([
      clickWhenCardsAre(2),
      page.title().then(() => host.api.tasks.run({ request: "turn off wifi" })),
    ]);
    const approve = await armed(button(task(page, "turn off wifi"), "Approve"));
    await Promise.all([clickWhenCardsAre(1), page.title().then(() => host.api.tasks.close({ task: first.id }))]);

    await approve.evaluate((pressed) => {
      document.body.style.paddingLeft = "5px";
      pressed.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
    });
    await soon(() => approve.isEnabled()).toBe(true);
    await approve.dispatchEvent("click");
    // Nor when it has just been uncovered.
    await page.keyboard.press("Control+K");
    await soon(() => page.locator("button", { hasText: /^Approve$/ }).isEnabled()).toBe(false);
    await page.keyboard.press("Escape");
    await button(page, "Details").click();
    await shows(card(page), "wifi_set");
    expect((await host.api.tasks.list({}))[0]?.status).toBe("waiting_approval");
    expect(host.phone.wifi.enabled).toBe(true);

    await decide(page, "Approve");
    await soon(() => host.phone.wifi.enabled).toBe(false);
  });

  test("shows hostile text as text, and keeps its buttons in view under 200 lines", async ({ open }) => {
    const { page, host } = await open({ browser: { viewport: { width: 1024, height: 700 }, colorScheme: "dark" } });
    const label = '<img src="/planted.png"> Pay \u202e001 שלום 12 34';
    const paid: string[] = [];
    host.phone.packages.addApp({
      packageName: "com.example.shop",
      label: "Shop",
      activities: {
        ".Main": {
          render: (shop) => column([field(shop, "memo"), onPhone(label, () => paid.push(label), { id: "pay" })]),
        },
      },
    });
    host.phone.tasks.launch("com.example.shop");
    const requested: string[] = [];
    page.on("request", (request) => requested.push(request.url()));
    const name = "<b>invoice</b>\u202efdp.exe";
    const lines = Array.from({ length: 200 }, (_, line) => `line ${line + 1}`).join("\n");

    const tap = await host.api.tasks.call({ conversation: name, tool: "screen_tap", input: { id: "pay" } });
    await link(page, /invoice/).click();
    expect(await fact(card(page), "Conversation")).toBe("<b>invoice</b>U+202Efdp.exe");
    expect(await fact(card(page), "Target")).toContain('<img src="/planted.png"> Pay');
    expect(await page.locator("body").textContent()).not.toContain("\u202e");
    // Numbers after right-to-left letters would be drawn in reverse order, were the letters not isolated.
    const drawnAt = await card(page)
      .locator("dd")
      .first()
      .evaluate((target) => {
        const rest = target.querySelector("bdi")?.nextSibling as Text;
        return ["12", "34"].map((digits) => {
          const range = new Range();
          range.setStart(rest, rest.data.indexOf(digits));
          range.setEnd(rest, rest.data.indexOf(digits) + 2);
          const { top, left } = range.getBoundingClientRect();
          return top * 10_000 + left;
        });
      });
    expect(drawnAt).toEqual(drawnAt.toSorted((a, b) => a - b));
    await card(page).getByRole("img", { name: "The screen, with the target outlined" }).waitFor();
    await armed(button(page, "Approve"));
    await expectAccessible(page);
    await host.api.tasks.close({ task: tap.id });

    await host
      .agent("writer")
      .tasks.call({ conversation: "Long", tool: "screen_type", input: { text: lines, id: "memo" } });
    await link(page, "Long").click();
    await shows(card(page), "line 200");
    const body = card(page).getByRole("group", { name: "What would happen" });
    expect(await body.evaluate(({ scrollHeight, clientHeight }) => scrollHeight / clientHeight)).toBeGreaterThan(5);
    const [approve, box, top] = await Promise.all(
      [button(page, "Approve"), composer(page), card(page)].map((each) => each.boundingBox()),
    );
    expect(top?.y).toBeGreaterThan(40);
    expect((approve?.y ?? 0) + (approve?.height ?? 0)).toBeLessThan(box?.y ?? 0);
    expect(requested.filter((url) => url.includes("planted"))).toEqual([]);
    expect(paid).toEqual([]);
  });

  test("allows for a task or always, undoes, and revokes the rule", async ({ open }) => {
    const { page, host } = await open();
    const both = await ask(page, "set brightness to 70% then set brightness to 80%");
    await decide(both, "Other ways to approve");
    await page.getByRole("menuitem", { name: "Allow for this task" }).click();
    await reaches(both, "Completed");

    const quiet = await ask(page, "turn on do not disturb");
    await decide(quiet, "Other ways to approve");
    await page.getByRole("menuitem", { name: "Always allow…" }).click();
    await shows(quiet, "From now on dnd_set runs without asking");
    await decide(quiet, "Always allow");
    await reaches(quiet, "Completed");
    expect(host.phone.dnd.mode).toBe("priority");
    await button(quiet, "Undo").click();
    await soon(() => host.phone.dnd.mode).toBe("off");

    await link(page, "Settings").click();
    await link(page, "Standing rules").click();
    await button(page, "Revoke").click();
    await shows(page, "No standing rules");
    expect((await host.api.tasks.run({ request: "turn on do not disturb" })).status).toBe("waiting_approval");
  });

  test("everything works from the keyboard alone", async ({ open }) => {
    const { page, host } = await open();
    const { keyboard } = page;
    await composer(page).waitFor();
    await keyboard.type("turn off wifi\n");
    const radio = task(page, "turn off wifi");
    await card(radio).waitFor();
    await tabTo(page, "Deny with a note", "Shift+Tab");
    await soon(() => button(page, "Deny").isEnabled()).toBe(true);
    await keyboard.press("Enter");
    await keyboard.insertText("turn on do not disturb instead");
    await keyboard.press("Enter");
    await shows(card(radio), "Do Not Disturb");
    // The focus fell back to the task, not onto the new card's buttons.
    expect(await page.evaluate(() => document.activeElement?.tagName)).toBe("ARTICLE");
    await tabTo(page, "Approve");
    await soon(() => button(page, "Approve").isEnabled()).toBe(true);
    await keyboard.press("Enter");
    await reaches(radio, "Completed");
    expect([host.phone.wifi.enabled, host.phone.dnd.mode]).toEqual([true, "priority"]);

    await keyboard.press("Control+Shift+O");
    await shows(page, "What should the phone do?");
    await keyboard.type("/brightness_set");
    await page.getByRole("option", { name: "brightness_set", selected: true }).waitFor();
    await expectAccessible(page);
    await keyboard.press("Enter");
    await button(page, "Run").waitFor();
    await expectAccessible(page);
    await keyboard.type("55\n");
    await shows(card(page), "55%");
    await keyboard.press("Control+Period");
    await reaches(page.getByRole("article"), "Stopped");

    await keyboard.press("Control+K");
    await page.getByRole("combobox").waitFor();
    await keyboard.type("wifi");
    await soon(() => page.getByRole("option").count()).toBe(1);
    await keyboard.press("Enter");
    await reaches(radio, "Completed");
    await keyboard.press("Control+I");
    await shows(page, "Nothing needs you");
  });
});
