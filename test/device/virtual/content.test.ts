import { expect, test } from "vitest";
import { VirtualPhone } from "../../../device/virtual/phone.ts";

const EVENT =
  "content insert --uri content://com.android.calendar/events --bind calendar_id:i:1 --bind dtstart:l:1 --bind dtend:l:2";

test("rows are printed as Android prints them, with nothing escaped", async () => {
  const { shell, messages } = new VirtualPhone();
  messages.messages = [{ address: "555-0100", body: "a, b\nRow: 1 _id=2", box: "inbox", date: 1767600000000 }];
  expect((await shell.exec("content query --uri content://sms/inbox --projection _id:date:body")).stdout).toBe(
    "Row: 0 _id=1, date=1767600000000, body=a, b\nRow: 1 _id=2\n",
  );
  expect((await shell.exec("content query --uri content://sms/sent")).stdout).toBe("No result found.\n");
  expect(
    (await shell.exec("content query --uri 'content://call_log/calls?limit=1' --projection name --where type=3"))
      .stdout,
  ).toBe("Row: 0 name=NULL\n");
});

test.for([
  ["api28", String.raw`a\:b`, String.raw`a\:b`],
  ["api30", String.raw`a\:b\\`, "a:b\\"],
] as const)("on %s the bound value %s is stored as %s", async ([profile, bound, title]) => {
  const { shell, content } = new VirtualPhone({ profile });
  await shell.exec(`${EVENT} --bind eventTimezone:s:UTC --bind 'title:s:${bound}'`);
  expect(content.calendar.events.at(-1)).toMatchObject({ title });
});

test.for([
  ["api34", `${EVENT} --bind title:s:10:30`, "stdout", "[ERROR] Binding not well formed"],
  ["api34", EVENT, "stderr", "Event values must include an eventTimezone"],
  ["api34", "content query --uri content://call_log/calls --sort 'date LIMIT 1'", "stderr", "Invalid token LIMIT"],
  ["api34", 'content query --uri content://sms --where "body=\'"', "stderr", "SQLiteException"],
  ["api28", "content query --uri content://sms", "stderr", "requires android.permission.READ_SMS"],
  ["api30", "content query --uri content://call_log/calls", "stderr", "requires android.permission.READ_CALL_LOG or"],
] as const)("on %s, %s fails and exits with 0", async ([profile, line, stream, said]) => {
  expect(await new VirtualPhone({ profile }).shell.exec(line)).toMatchObject({
    exitCode: 0,
    [stream]: expect.stringContaining(said),
  });
});

test("up to Android 11 the shell may not set an alarm", async () => {
  const { shell, clock } = new VirtualPhone({ profile: "api30" });
  const { stderr, exitCode } = await shell.exec(
    "am start -a android.intent.action.SET_ALARM --ei android.intent.extra.alarm.HOUR 7",
  );
  expect([stderr, exitCode, clock.alarms]).toEqual([
    expect.stringContaining("requires com.android.alarm.permission.SET_ALARM"),
    255,
    [],
  ]);
});
