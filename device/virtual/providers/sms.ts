import type Database from "better-sqlite3";
import type { VirtualPhone } from "../phone.ts";
import { type Cursor, illegal, Provider, type Request } from "./provider.ts";

const TYPES = { inbox: 1, sent: 2 };

/** The messages of the Messages app. The shell sees only those received and sent. */
export class Sms extends Provider {
  readonly permissions = ["android.permission.READ_SMS"];
  readonly className = "com.android.providers.telephony.SmsProvider";
  readonly #phone: VirtualPhone;

  constructor(phone: VirtualPhone) {
    super();
    this.#phone = phone;
  }

  protected create(db: Database.Database): void {
    const phone = this.#phone;
    db.table("sms", {
      columns: ["_id", "address", "date", "read", "type", "body"],
      *rows() {
        for (const [at, { address, date, unread, box, body }] of phone.messages.messages.entries()) {
          // A bare number would reach SQLite as a float.
          yield [BigInt(at + 1), address, BigInt(date), BigInt(!unread), BigInt(TYPES[box]), body];
        }
      },
    });
  }

  query(request: Request): Cursor {
    const { path, sort = "date DESC" } = request;
    if (path !== "" && path !== "inbox" && path !== "sent") throw illegal(`Unknown URL content://sms/${path}`);
    return this.select(path ? `(SELECT * FROM sms WHERE type = ${TYPES[path]})` : "sms", { ...request, sort });
  }

  /** Only the default SMS app may write, and Android drops anyone else's writes in silence. */
  override write(): void {}
}
