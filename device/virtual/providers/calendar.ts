import type Database from "better-sqlite3";
import type { VirtualPhone } from "../phone.ts";
import { type Cursor, illegal, Provider, type Request, type Values } from "./provider.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

// Of the rules of repetition, only FREQ=DAILY and FREQ=WEEKLY without end are expanded, and in UTC.
const SCHEMA = `
  CREATE TABLE Calendars (
    _id INTEGER PRIMARY KEY, account_name TEXT, account_type TEXT, calendar_displayName TEXT,
    calendar_access_level INTEGER, visible INTEGER DEFAULT 1, isPrimary INTEGER, deleted INTEGER DEFAULT 0);
  CREATE TABLE Events (
    _id INTEGER PRIMARY KEY AUTOINCREMENT, _sync_id TEXT, calendar_id INTEGER NOT NULL, title TEXT, eventLocation TEXT,
    description TEXT, dtstart INTEGER, dtend INTEGER, eventTimezone TEXT, duration TEXT, rrule TEXT,
    allDay INTEGER NOT NULL DEFAULT 0, eventStatus INTEGER, deleted INTEGER NOT NULL DEFAULT 0,
    lastDate INTEGER AS (dtend));
  CREATE VIEW view_events AS SELECT Events.*, calendar_displayName, calendar_access_level, visible, account_type
    FROM Events JOIN Calendars ON calendar_id = Calendars._id;`;

function instances(from: string, to: string): string {
  return `(WITH RECURSIVE times (event_id, "begin", span, step) AS (
      SELECT _id, dtstart, coalesce(dtend - dtstart, 1000 * trim(duration, 'PTS')),
        CASE WHEN rrule LIKE 'FREQ=DAILY%' THEN ${DAY} WHEN rrule LIKE 'FREQ=WEEKLY%' THEN ${7 * DAY} END
        FROM Events WHERE deleted = 0
      UNION ALL SELECT event_id, "begin" + step, span, step FROM times WHERE "begin" + step <= ${to})
    SELECT event_id, "begin", "begin" + span AS "end", view_events.* FROM times JOIN view_events ON _id = event_id
    WHERE "begin" <= ${to} AND "begin" + span >= ${from})`;
}

function validate(event: Values): void {
  if (event.calendar_id == null) throw illegal("Event values must include a calendar_id");
  if (!event.eventTimezone) throw illegal("Event values must include an eventTimezone");
  if (event.dtstart == null) throw illegal("DTSTART cannot be empty.");
  if (event.dtend == null && !event.duration) throw illegal("DTEND and DURATION cannot both be null for an event.");
  if (event.dtend != null && event.duration) throw illegal("Cannot have both DTEND and DURATION in an event");
}

export class Calendar extends Provider {
  readonly permissions = ["android.permission.READ_CALENDAR", "android.permission.WRITE_CALENDAR"];
  readonly className = "com.android.providers.calendar.CalendarProvider2";
  readonly #phone: VirtualPhone;

  constructor(phone: VirtualPhone) {
    super();
    this.#phone = phone;
  }

  protected create(db: Database.Database): void {
    db.exec(SCHEMA);
    const account = { account_name: "demo@example.com", account_type: "LOCAL" };
    this.put("Calendars", { ...account, calendar_displayName: "Personal", calendar_access_level: 700, isPrimary: 1 });
    this.put("Calendars", { ...account, calendar_displayName: "Holidays", calendar_access_level: 200, isPrimary: 0 });
    const today = Math.floor(this.#phone.now() / DAY) * DAY;
    const at = (days: number, hours: number): number => today + days * DAY + hours * HOUR;
    this.add({ title: "Budget review", eventLocation: "Room 2", dtstart: at(1, 10), dtend: at(1, 11) });
    this.add({ title: "Dentist", eventLocation: "Sample Clinic", dtstart: at(3, 15), dtend: at(3, 16) });
    this.add({ title: "Badminton", dtstart: at(2, 18), duration: "P3600S", rrule: "FREQ=WEEKLY" });
    this.add({ title: "Example Day", calendar_id: 2, allDay: 1, dtstart: at(5, 0), dtend: at(6, 0) });
  }

  add(event: Values): number {
    return this.put("Events", { calendar_id: 1, eventTimezone: "UTC", ...event });
  }

  get events(): Values[] {
    return this.db.prepare<[], Values>("SELECT * FROM Events WHERE deleted = 0").all();
  }

  query(request: Request): Cursor {
    const [, from, to] = /^instances\/when\/(-?\d+)\/(-?\d+)$/.exec(request.path) ?? [];
    if (from && to) return this.select(instances(from, to), request);
    if (request.path === "calendars") return this.select("Calendars", request);
    if (request.path === "events") return this.select("view_events", request);
    throw illegal(`Unknown URL content://com.android.calendar/${request.path}`);
  }

  override write(verb: "insert" | "update" | "delete", request: Request): void {
    const { path, values, where } = request;
    const id = /^events\/(\d+)$/.exec(path)?.[1];
    if (verb === "insert" && path === "events") {
      validate(values);
      this.put("Events", values);
      return;
    }
    if (verb === "insert" || !id) super.write(verb, request);
    if (where) throw illegal(`Selection not permitted for content://com.android.calendar/${path}`);
    const event = this.events.find(({ _id }) => _id === Number(id));
    if (!event) return;
    if (verb === "update") {
      validate({ ...event, ...values });
      this.change("Events", values, `_id = ${id}`);
    } else if (event._sync_id) this.change("Events", { deleted: 1 }, `_id = ${id}`);
    else this.db.exec(`DELETE FROM Events WHERE _id = ${id}`);
  }
}
