import { describe, expect, onTestFinished } from "vitest";
import { call, type Script, startModelServer } from "../support/model-servers.ts";
import { ask, button, card, expectAccessible, fact, link, reaches, shows, soon, task, test } from "./fixture.ts";

async function serving(script: Script) {
  const server = await startModelServer("openai-compatible", script);
  onTestFinished(server.close);
  return server;
}

describe("models", () => {
  test("a model is saved and tested in Settings, and its key does not stay in the page", async ({ open }) => {
    const server = await serving(() => call("echo", { word: "ready" }));
    const { page, host } = await open();
    await link(page, "Settings").click();
    await link(page, /^Model$/).click();
    await page.getByLabel("Provider").first().selectOption("openai-compatible");
    await page.getByLabel("Model name").fill("local");
    await page.getByLabel(/^Address/).fill(server.url);
    await page.getByLabel("API key").fill("sk-mistyped");
    await button(page, "Save and test").click();
    await shows(page.getByRole("alert"), /refused the key/);
    await page.getByLabel("API key").fill(server.key);
    await button(page, "Save and test").click();
    await shows(page, /can call tools/);
    await shows(page, "Saved in a file that only you can read");
    expect(await page.getByLabel("API key").inputValue()).toBe("");
    expect((await page.content()) + (await page.evaluate("JSON.stringify(localStorage)"))).not.toContain(server.key);
    await expectAccessible(page);
    await host.api.settings.update({ language: "id" });
    await button(page, "Hapus model dan kunci").waitFor();
    expect(await page.getByText(/can call tools/).count()).toBe(0);
    await button(page, "Hapus model dan kunci").click();
    await soon(() => host.api.models.get()).toBeNull();
  });

  test("facts and secrets are added, changed and deleted", async ({ open }) => {
    const { page, host } = await open();
    const facts = async () => (await host.api.memory.list()).map(({ text }) => text);
    await link(page, "Settings").click();
    await link(page, "Memory").click();
    await page.getByLabel("New fact").fill("My sister is <b>Rina</b>");
    await button(page, "Remember").click();
    await button(page, "Edit: My sister is <b>Rina</b>").click();
    await page.getByLabel("Fact", { exact: true }).fill("My sister is Rini");
    await button(page, "Save").click();
    await soon(facts).toEqual(["My sister is Rini"]);
    await expectAccessible(page);
    await button(page, "Delete: My sister is Rini").click();
    await shows(page, "Nothing is remembered");

    await link(page, "Secrets").click();
    await page.getByLabel("Name", { exact: true }).fill("door");
    await page.getByLabel("Value").fill(" 4711 ");
    await button(page, "Save secret").click();
    await button(page, "Delete door").waitFor();
    expect(await host.host.services.secrets.read("door")).toBe(" 4711 ");
    await soon(() => page.getByLabel("Value").inputValue()).toBe("");
    await expectAccessible(page);
    await button(page, "Delete door").click();
    await button(page.getByRole("dialog"), "Delete").click();
    await shows(page, "No secrets");
  });

  test("a task shows its plan, workers, reply as it comes, tokens, and what was sent", async ({ open }) => {
    const server = await serving([
      call("plan_set", { steps: ["Ask a worker", "Report"], done: 1 }),
      call("workers_start", { requests: ["Look at the battery"] }),
      call("battery_get"),
      "85%",
      { text: "The battery stands at", ending: "hang" },
      "Hello.",
    ]);
    const { page, host } = await open({ env: server.env });
    await host.api.memory.add({ text: "SHARED-FACT" });
    const shown = await ask(page, "have a worker look around");
    await shows(shown, "The battery stands at");
    await shows(shown.getByRole("list", { name: "Plan" }), "Ask a worker");
    const worker = button(shown, /^Look at the battery.*Completed/);
    await worker.click();
    await shows(task(page, "Look at the battery"), "battery_get");
    await worker.click();
    await shows(shown, /local · [\d,]+ tokens in, \d+ out/);
    await button(shown, "What was sent to the model").click();
    const dialog = page.getByRole("dialog");
    await shows(dialog, "Request 3 of 3");
    await shows(dialog, "SHARED-FACT");
    await shows(dialog, "No whole reply has come.");
    await button(dialog, "Earlier request").click();
    await shows(dialog, 'workers_start {"requests":["Look at the battery"]}');
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await button(shown, /^Stop.*have a worker/).click();
    await reaches(shown, "Stopped");

    await button(page, "Conversation actions").click();
    await page.getByRole("menuitem", { name: "Turn memory off" }).click();
    await shows(page, "Memory off");
    await reaches(await ask(page, "say something kind"), "Completed");
    expect(server.requests.at(-1)?.raw).not.toContain("SHARED-FACT");
  });

  test("a child's card names both tasks, and warns of a step that came after reading the phone", async ({ open }) => {
    const server = await serving([
      call("workers_start", { requests: ["Look around"] }),
      call("screen_read"),
      call("bluetooth_set", { enabled: true }),
    ]);
    const { page, host } = await open({ env: server.env });
    host.phone.tasks.launch("com.android.settings");
    const request = "see what is going on";
    await host.api.tasks.run({ request, allow: ["change"], allowApps: ["com.android.settings"], detach: true });
    await link(page, "Needs you").click();
    await shows(card(page), "Look around");
    expect(await fact(card(page), "Part of")).toBe(request);
    await shows(card(page), "Look twice before you approve");
    await shows(card(page), "Your request did not name this");
    await expectAccessible(page);
    await link(page, request).click();
    await card(task(page, request).getByRole("list", { name: "Child tasks" })).waitFor();
    expect(host.phone.bluetooth.enabled).toBe(false);
  });
});
