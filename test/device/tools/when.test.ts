import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { phoneTime, resolveWhen } from "../../../device/tools/when.ts";
import { startTools } from "../../support/tools.ts";

// A Saturday, and the day before the clocks go forward.
const now = Temporal.ZonedDateTime.from("2027-03-27T20:00[Europe/Berlin]");

test.for([
  ["21:00", "2027-03-27T21:00+01:00"],
  ["7:00", "2027-03-28T07:00+02:00"],
  ["today 07:00", "2027-03-27T07:00+01:00"],
  ["Tomorrow 02:30", "2027-03-28T03:30+02:00"],
  ["saturday", "2027-03-27T00:00+01:00"],
  ["saturday 19:00", "2027-04-03T19:00+02:00"],
  ["monday 09:00", "2027-03-29T09:00+02:00"],
  ["+600m", "2027-03-28T07:00+02:00"],
  ["-2d", "2027-03-25T00:00+01:00"],
  ["01-05", "2028-01-05T00:00+01:00"],
  ["02-29 08:00", "2028-02-29T08:00+01:00"],
  ["2026-12-31 23:59", "2026-12-31T23:59+01:00"],
])("%s", ([when = "", expected]) => {
  const { at, hasTime } = resolveWhen(when, now);
  expect(at.toString({ smallestUnit: "minute", timeZoneName: "never" })).toBe(expected);
  expect(hasTime).toBe(/:|m$/.test(when));
});

test.for(["", "soon", "25:00", "2027-02-30", "13-01", "tomorrow 7"])("%j is refused", (when) => {
  expect(() => resolveWhen(when, now)).toThrow(/is no day or time/);
});

test("the time zone is the phone's", async () => {
  const { phone, virtual } = await startTools();
  virtual.props.values.set("persist.sys.timezone", "Asia/Jayapura");
  expect((await phoneTime(phone)).offset).toBe("+09:00");
});
