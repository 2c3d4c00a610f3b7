import type Database from "better-sqlite3";
import { type Cursor, illegal, Provider, type Request } from "./provider.ts";

const [NAME, PHONE, EMAIL] = ["name", "phone_v2", "email_v2"].map((kind) => `vnd.android.cursor.item/${kind}`);

// Android joins raw contacts that look alike into one contact. Here each is its own, under an id of another series.
const SCHEMA = `
  CREATE TABLE raw_contacts (
    _id INTEGER PRIMARY KEY AUTOINCREMENT, contact_id INTEGER AS (_id + 100), account_name TEXT, account_type TEXT,
    deleted INTEGER DEFAULT 0, starred INTEGER DEFAULT 0, sync1 TEXT, sync2 TEXT, sync3 TEXT, sync4 TEXT,
    display_name TEXT);
  CREATE TABLE data (
    _id INTEGER PRIMARY KEY AUTOINCREMENT, raw_contact_id INTEGER NOT NULL REFERENCES raw_contacts,
    mimetype TEXT NOT NULL, is_super_primary INTEGER DEFAULT 0, data1 TEXT, data2 TEXT, data3 TEXT);
  CREATE INDEX data_owner ON data (raw_contact_id);
  CREATE VIEW view_data AS SELECT data.*, contact_id, display_name, starred, account_name, account_type
    FROM data JOIN raw_contacts ON raw_contact_id = raw_contacts._id WHERE deleted = 0;
  CREATE VIEW view_contacts AS SELECT contact_id AS _id, display_name, starred FROM raw_contacts WHERE deleted = 0;`;

const SOURCES = new Map([
  ["contacts", "view_contacts"],
  ["raw_contacts", "raw_contacts"],
  ["data", "view_data"],
  ["data/phones", `(SELECT * FROM view_data WHERE mimetype = '${PHONE}')`],
  ["data/emails", `(SELECT * FROM view_data WHERE mimetype = '${EMAIL}')`],
]);

interface Person {
  name: string;
  phones?: string[];
  emails?: string[];
}

export class Contacts extends Provider {
  readonly permissions = ["android.permission.READ_CONTACTS", "android.permission.WRITE_CONTACTS"];
  readonly className = "com.android.providers.contacts.ContactsProvider2";

  protected create(db: Database.Database): void {
    db.exec(SCHEMA);
    this.add({ name: "Alex Example", phones: ["555-0100"], emails: ["alex@example.com"] });
    this.add({ name: "Budi Contoh", phones: ["555-0101"], emails: ["budi@example.org"] });
    this.add({ name: "Sari Contoh", phones: ["555-0102"] });
    this.add({ name: "Sari Contoh", phones: ["555-0103"] });
    this.add({ name: "Sample Clinic", phones: ["555-0110", "555-0111"] });
  }

  add({ name, phones = [], emails = [] }: Person): void {
    const owner = this.put("raw_contacts", { display_name: name });
    const rows = [[NAME, name], ...phones.map((phone) => [PHONE, phone]), ...emails.map((email) => [EMAIL, email])];
    for (const [mimetype = "", data1 = ""] of rows) this.put("data", { raw_contact_id: owner, mimetype, data1 });
  }

  /** Everyone who has not been deleted, the oldest first. */
  get people(): Required<Person>[] {
    const rows = this.db.prepare<[], Record<string, string>>("SELECT * FROM view_data ORDER BY contact_id, _id").all();
    return [...Map.groupBy(rows, (row) => row.contact_id).values()].map((own) => {
      const all = (kind?: string): string[] => own.filter((row) => row.mimetype === kind).map((row) => row.data1 ?? "");
      return { name: own[0]?.display_name ?? "", phones: all(PHONE), emails: all(EMAIL) };
    });
  }

  query(request: Request): Cursor {
    const source = SOURCES.get(request.path);
    if (!source) throw illegal(`URI: content://com.android.contacts/${request.path}`);
    return this.select(source, request);
  }

  override write(verb: "insert" | "update" | "delete", request: Request): void {
    const { values } = request;
    const [, table = "", id] = /^(contacts|raw_contacts|data)(?:\/(\d+))?$/.exec(request.path) ?? [];
    const where = id ? `${table === "contacts" ? "contact_id" : "_id"} = ${id}` : request.where || "1";
    if (!table || (table === "contacts" && !(verb === "delete" && id))) super.write(verb, request);
    else if (verb === "insert") {
      if (table === "data" && !values.mimetype) throw illegal("mimetype is required");
      this.put(table, values);
    } else if (verb === "update") this.change(table, values, where);
    else if (table === "data") this.db.prepare(`DELETE FROM data WHERE ${where}`).run();
    else this.change("raw_contacts", { deleted: 1 }, where);
    // A contact with no name goes by its address or its number.
    this.db.exec(`UPDATE raw_contacts SET display_name = (SELECT data1 FROM data WHERE raw_contact_id = raw_contacts._id
      ORDER BY mimetype != '${NAME}', mimetype LIMIT 1)`);
  }
}
