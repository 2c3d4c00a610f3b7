import { expect, test } from "vitest";
import { startTools } from "../../../support/tools.ts";
import { hurried } from "./hurried.ts";

const NOON = Date.UTC(2027, 2, 15, 12);

async function oldPhone(hours = "12", options = {}) {
  const tools = await startTools({ profile: "api30" }, options);
  tools.virtual.now = () => NOON;
  tools.virtual.props.values.set("persist.sys.timezone", "UTC");
  tools.virtual.settings.put("system", "time_12_24", hours);
  return tools;
}

test.for([
  ["12", "tomorrow 00:05", 0, 5],
  ["12", "today 18:30", 18, 30],
  ["24", "today 18:30", 18, 30],
] as const)("on a %s-hour clock, the alarm of %s is set and undone alone", async ([hours, at, hour, minute]) => {
  const { virtual, call, undo } = await oldPhone(hours);
  virtual.clock.addAlarm({ hour: 6, minute: 30, label: "18:30", days: [] });
  const done = await call("alarm_set", { at, label: "Run" });
  expect(done.outcome, done.summary ?? "").toBe("confirmed");
  expect(done.preview?.effect).not.toContain("Run");
  expect(done.preview?.warnings).toEqual([expect.stringContaining("tap there"), expect.stringContaining("label")]);
  expect(virtual.clock.alarms[1]).toMatchObject({ hour, minute, enabled: true });
  expect((await undo(done)).outcome).toBe("confirmed");
  expect(virtual.clock.alarms.map(({ enabled }) => enabled)).toEqual([true, false]);
});

test("a repeat is refused before any card, and two alarms of one time are left alone", async () => {
  const { virtual, call } = await oldPhone("12", { clock: hurried() });
  expect(await call("alarm_set", { at: "06:30", repeat: "daily" })).toMatchObject({ status: "failed", cards: 0 });
  for (const label of ["a", "b"]) virtual.clock.addAlarm({ hour: 6, minute: 30, label, days: [] });
  expect(await call("alarm_dismiss")).toMatchObject({
    status: "failed",
    summary: expect.stringContaining("nothing was changed"),
  });
  expect(virtual.clock.alarms.map(({ enabled }) => enabled)).toEqual([true, true]);
});

test("a timer starts beside a running one, whatever was left on the keypad", async () => {
  const { virtual, call } = await oldPhone();
  virtual.clock.addTimer(60, "");
  await call("timer_set", { seconds: 5 });
  virtual.tasks.top.values.digits = "7";
  await call("timer_set", { seconds: 3725 });
  expect(virtual.clock.timers.map(({ seconds }) => seconds)).toEqual([60, 5, 3725]);
});
