import type Database from "better-sqlite3";
import type { VirtualPhone } from "../phone.ts";
import { type Cursor, illegal, Provider, type Request } from "./provider.ts";

const TYPES = { incoming: 1, outgoing: 2, missed: 3, rejected: 5 };

export class CallLog extends Provider {
  readonly permissions = ["android.permission.READ_CALL_LOG", "android.permission.WRITE_CALL_LOG"];
  readonly className = "com.android.providers.contacts.CallLogProvider";

  constructor({ api }: VirtualPhone) {
    super();
    this.strictGrammar = api >= 30;
  }

  protected create(db: Database.Database): void {
    db.exec(`CREATE TABLE calls (
      _id INTEGER PRIMARY KEY AUTOINCREMENT, number TEXT, date INTEGER, duration INTEGER, type INTEGER, name TEXT)`);
    this.add("outgoing", "555-0101", Date.UTC(2026, 0, 4, 17), 245, "Budi Contoh");
    this.add("missed", "555-0199", Date.UTC(2026, 0, 5, 7, 55), 0);
    this.add("incoming", "555-0100", Date.UTC(2026, 0, 5, 9, 30), 62, "Alex Example");
  }

  add(kind: keyof typeof TYPES, number: string, date: number, duration: number, name: string | null = null): void {
    this.put("calls", { type: TYPES[kind], number, date, duration, name });
  }

  query(request: Request): Cursor {
    if (request.path !== "calls") throw illegal(`Unknown URL content://call_log/${request.path}`);
    return this.select("calls", request, Number(request.parameters.get("limit") ?? -1));
  }
}
