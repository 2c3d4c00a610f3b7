import { posix } from "node:path";
import type Database from "better-sqlite3";
import type { VirtualPhone } from "../phone.ts";
import type { Intent } from "../ui/app.ts";
import { type Cursor, Provider, type Request, Thrown } from "./provider.ts";

const ROOT = "/storage/emulated/0";
const TYPES = new Map([
  [".jpg", "image/jpeg"],
  [".png", "image/png"],
  [".mp4", "video/mp4"],
  [".pdf", "application/pdf"],
  [".txt", "text/plain"],
]);
const SOURCES = new Map([
  ["external/file", "files"],
  ["external/images/media", "(SELECT * FROM files WHERE mime_type LIKE 'image/%')"],
  ["external/video/media", "(SELECT * FROM files WHERE mime_type LIKE 'video/%')"],
]);

/** The index of shared storage. From Android 11 it follows the files by itself; before, it knows what was scanned. */
export class Media extends Provider {
  readonly permissions = ["android.permission.READ_EXTERNAL_STORAGE"];
  readonly className = "com.android.providers.media.MediaProvider";
  readonly #phone: VirtualPhone;
  /** What waits to be scanned, starting with the scan at boot. */
  readonly #due: string[] = [`${ROOT}/DCIM`];

  constructor(phone: VirtualPhone) {
    super();
    this.#phone = phone;
    this.strictGrammar = phone.api >= 30;
    phone.events.on("log", (entry) => {
      const { action, data } = entry.kind === "broadcast" ? (entry.intent as Intent) : ({} as Partial<Intent>);
      if (action !== "android.intent.action.MEDIA_SCANNER_SCAN_FILE" || !data?.startsWith("file://")) return;
      const path = new URLSearchParams(`path=${data.slice("file://".length).replaceAll("+", "%2B")}`).get("path");
      this.#due.push(path?.replace(/^\/sdcard/, ROOT) ?? "");
    });
  }

  protected create(db: Database.Database): void {
    db.exec(`CREATE TABLE files (
      _id INTEGER PRIMARY KEY AUTOINCREMENT, _data TEXT UNIQUE, _display_name TEXT, _size INTEGER, mime_type TEXT,
      date_added INTEGER, date_modified INTEGER, bucket_display_name TEXT)`);
  }

  async query(request: Request): Promise<Cursor> {
    const source = SOURCES.get(request.path);
    if (!source) throw new Thrown(`java.lang.IllegalStateException: Unknown URL: content://media/${request.path}`);
    const due = this.#due.splice(0);
    for (const path of this.#phone.api >= 30 ? [ROOT] : due) await this.#scan(path);
    return this.select(source, request);
  }

  async #scan(top: string): Promise<void> {
    const present = new Set<string>();
    const visit = async (path: string): Promise<void> => {
      const { files } = this.#phone;
      const found = await files.stat(path).catch(() => undefined);
      if (!found || posix.basename(path).startsWith(".")) return;
      if (found.isDirectory) {
        for (const name of await files.readdir(path)) await visit(`${path}/${name}`);
        return;
      }
      present.add(path);
      const seconds = Math.floor(found.mtime.getTime() / 1000);
      const { base, ext, dir } = posix.parse(path);
      this.db
        .prepare(`INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)
          ON CONFLICT DO UPDATE SET _size = excluded._size, date_modified = excluded.date_modified`)
        .run(path, base, found.size, TYPES.get(ext.toLowerCase()) ?? null, seconds, seconds, posix.basename(dir));
    };
    await visit(top);
    for (const path of this.db.prepare<[], string>("SELECT _data FROM files").pluck().all()) {
      const gone = `${path}/`.startsWith(`${top}/`) && !present.has(path);
      if (gone) this.db.prepare("DELETE FROM files WHERE _data = ?").run(path);
    }
  }
}
