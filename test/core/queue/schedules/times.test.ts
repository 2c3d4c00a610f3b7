import { describe, expect, test } from "vitest";
import { dueTimes, readTiming } from "../../../../core/queue/schedules/times.ts";

const NOW = Date.UTC(2027, 0, 4, 9);

function next(when: string, zone: string, after: string, count: number) {
  const times = dueTimes(readTiming(when, zone, NOW), Date.parse(after)).take(count);
  return times.map((time) => new Date(time).toISOString().slice(5, 16)).toArray();
}

test.each([
  ["every weekday at 7:30", "30 7 * * 1,2,3,4,5"],
  ["Every day at 7pm.", "0 19 * * *"],
  ["every morning at 7", "0 7 * * *"],
  ["daily at 12 am", "0 0 * * *"],
  ["every day at noon", "0 12 * * *"],
  ["every day at 8am and 8pm", "0 8,20 * * *"],
  ["on Mondays and Thursdays at 18:00", "0 18 * * 1,4"],
  ["every mon, wed and fri at 6:15 am", "15 6 * * 1,3,5"],
  ["every Friday to Monday at 21", "0 21 * * 0,1,5,6"],
  ["every week on Sunday at 9am", "0 9 * * 0"],
  ["every 15 minutes", "*/15 * * * *"],
  ["every half hour on weekends", "*/30 * * * 0,6"],
  ["hourly", "0 * * * *"],
  ["every 6 hours", "0 */6 * * *"],
  ["every month on the 1st and 15th at 9:00", "0 9 1,15 * *"],
  ["the last day of every month at 5 pm", "0 17 L * *"],
  ["setiap hari jam 7 pagi", "0 7 * * *"],
  ["tiap hari kerja pukul 07.30", "30 7 * * 1,2,3,4,5"],
  ["setiap hari Minggu jam 8 malam", "0 20 * * 0"],
  ["setiap Senin sampai Jumat jam setengah 7 pagi", "30 6 * * 1,2,3,4,5"],
  ["setiap akhir pekan jam 1 siang", "0 13 * * 0,6"],
  ["setiap jam", "0 * * * *"],
  ["setiap jam 7 pagi", "0 7 * * *"],
  ["setiap 2 jam sekali", "0 */2 * * *"],
  ["setiap tanggal 25 jam 9 pagi", "0 9 25 * *"],
  [" 30  7 * * MON-FRI ", "30 7 * * MON-FRI"],
  ["@daily", "0 0 * * *"],
])("%s is %s", (when, cron) => {
  expect(readTiming(when, "asia/jakarta", NOW)).toEqual({ cron, zone: "Asia/Jakarta" });
});

test.each([
  ["every day at 7", /before or after noon/],
  ["setiap hari jam 7", /before or after noon/],
  ["setiap minggu jam 7 pagi", /every week or every Sunday/],
  ["every week at 9am", /which days/],
  ["monthly at 9am", /which days/],
  ["every Monday", /what time/],
  ["every morning", /what time/],
  ["Monday at 9am", /just once/],
  ["every other day at 9am", /Could not read "other day/],
  ["every 2 weeks on Monday at 9am", /Could not read/],
  ["every day at 9am except Sunday", /Could not read/],
  ["every 1st Monday at 9am", /Could not read/],
  ["every 10 minutes from 9am to 5pm", /Could not read/],
  ["every Friday at midnight", /on the day named or on the one after/],
  ["setiap malam minggu jam 8", /on the day named or on the one after/],
  ["every 7 minutes", /7 does not divide 60/],
  ["every 0 minutes", /0 does not divide/],
  ["every month on the 31st at 9am", /Not every month/],
  ["every day at 7:30 and 19:45", /share their minutes/],
  ["61 * * * *", /not a valid cron line/],
  ["* * * * * *", /not a valid cron line/],
  ["0 0 30 2 *", /never comes/],
])("%s is refused", (when, cause) => {
  expect(() => readTiming(when, "UTC", NOW)).toThrow(cause);
});

test("an unknown zone is refused", () => {
  expect(() => readTiming("hourly", "Mars/Olympus", NOW)).toThrow(/not a time zone/);
});

describe("where the clocks change", () => {
  const zone = "America/New_York";

  test("a time of day keeps to the wall clock", () => {
    expect(next("30 7 * * *", zone, "2027-03-13T00:00Z", 2)).toEqual(["03-13T12:30", "03-14T11:30"]);
    expect(next("0 9 1 * *", zone, "2027-03-02T00:00Z", 1)).toEqual(["04-01T13:00"]);
  });

  test("a skipped time comes once, as they change", () => {
    expect(next("30 2 * * *", zone, "2027-03-13T12:00Z", 2)).toEqual(["03-14T07:00", "03-15T06:30"]);
    expect(next("0 2,3 * * *", zone, "2027-03-13T12:00Z", 2)).toEqual(["03-14T07:00", "03-15T06:00"]);
  });

  test("a repeated time comes once, also when asked from within the repeated hour", () => {
    expect(next("30 1 * * *", zone, "2027-11-06T12:00Z", 2)).toEqual(["11-07T05:30", "11-08T06:30"]);
    expect(next("30 1 * * *", zone, "2027-11-07T06:10Z", 1)).toEqual(["11-08T06:30"]);
  });

  test("what runs in every hour keeps its pace", () => {
    const autumn = ["11-07T05:30", "11-07T06:00", "11-07T06:30", "11-07T07:00"];
    expect(next("every 30 minutes", zone, "2027-11-07T05:00Z", 4)).toEqual(autumn);
    expect(next("hourly", zone, "2027-03-14T05:30Z", 3)).toEqual(["03-14T06:00", "03-14T07:00", "03-14T08:00"]);
  });
});
