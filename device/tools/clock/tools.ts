import { alarmTools } from "./alarms.ts";
import { calendarReads } from "./calendar-reads.ts";
import { calendarWrites } from "./calendar-writes.ts";
import { timeTools } from "./time.ts";

export const clockTools = [...timeTools, ...alarmTools, ...calendarReads, ...calendarWrites];
