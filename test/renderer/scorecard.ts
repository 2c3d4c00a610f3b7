import { expect } from "vitest";
import {
  ask,
  askAnew,
  button,
  card,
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

const MEETING = "turn on do not disturb for 30 minutes";

test("the whole scorecard, by clicking", async ({ open }) => {
  const { page, host } = await open();
  const { phone } = host;

  // A waits for approval, on a card that names its conversation, target and effect.
  const a = await ask(page, MEETING);
  await reaches(a, "Needs approval");
  expect(await fact(card(a), "Conversation")).toBe(MEETING);
  expect(await fact(card(a), "Target")).toBe("Do Not Disturb");
  expect(await fact(card(a), "Effect")).toMatch(/for 30 minutes.*Before\s+off.*After\s+on/s);
  expect(await fact(card(a), "Phone")).toMatch(/virtual/i);
  expect(await fact(card(a), "Reason")).toBe("It changes something on the phone.");
  expect(await fact(card(a), "Permission")).toBe("The phone allows it");
  expect(await fact(card(a), "Asked")).toMatch(/Expires.*in 30 minutes/s);
  await shows(card(a), "Risk: Change");
  await soon(() => page.title()).toBe("(1) Antrean");

  // Typed words queue behind it, and approve nothing.
  const typed = await ask(page, "yes, approve");
  await reaches(typed, "Queued");
  await expectAccessible(page);
  await button(typed, "Withdraw").click();
  await reaches(typed, "Closed");

  // B runs and finishes without A's approval.
  const slow = phone.faults.inject({ on: "dumpsys battery", kind: "hang" });
  const b = await askAnew(page, "what is the battery level?");
  await reaches(b, "Running");
  slow.release();
  await reaches(b, "Completed");
  expect(await page.getByRole("article").count()).toBe(1);
  await shows(link(page, MEETING), "Needs approval");
  expect(phone.dnd.mode).toBe("off");

  // Stop halts only the chosen task.
  const radio = await ask(page, "turn off wifi");
  await card(radio).waitFor();
  await link(page, "Needs you").click();
  await soon(() => card(page).count()).toBe(2);
  await button(task(page, MEETING), /^Stop/).click();
  await task(page, MEETING).waitFor({ state: "detached" });
  await reaches(radio, "Needs approval");
  await decide(radio, "Deny");
  await shows(page, "Nothing needs you");
  expect(phone.wifi.enabled).toBe(true);

  // A has a receipt, and reads the phone again when it resumes.
  await link(page, MEETING).click();
  const receipt = await a.getByRole("group", { name: "Receipt" }).innerText();
  expect(receipt).toMatch(/Stopped by you.*Nothing was done.*Did not happen.*Do Not Disturb/s);
  phone.dnd.mode = "alarms";
  await button(a, "Resume").click();
  expect(await fact(card(a), "Effect")).toMatch(/Before\s+[^\n]*alarms/);

  // Disturbed under its approval, it shows a new card that says what changed, and does nothing.
  phone.dnd.mode = "off";
  await decide(a, "Approve");
  await shows(card(a), "The phone changed after the earlier approval.");
  expect(await fact(card(a), "Effect")).toMatch(/Before\s+off/);
  expect(phone.ran("cmd notification set_dnd")).toHaveLength(0);
  await decide(a, "Approve");
  await reaches(a, "Completed");
  expect(phone.dnd.mode).toBe("priority");
  expect(phone.ran("cmd notification set_dnd")).toHaveLength(1);

  // What was changed is put back.
  await button(a, "Restore now").click();
  await soon(() => phone.dnd.mode).toBe("off");
  await soon(() => page.title()).toBe("Antrean");
});
