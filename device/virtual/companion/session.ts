import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Handset } from "./handset.ts";
import { Operator } from "./operator.ts";
import { Refused, type Request, request } from "./requests.ts";
import { Watcher } from "./watcher.ts";

const MAX_REQUEST_BYTES = 1 << 20;
const STATE_EVERY_MS = 250;
const envelope = z.looseObject({ id: z.int() });

/** The helper app's protocol on one socket, until the host leaves. */
export class Session {
  readonly #handset: Handset;
  readonly #socket: Duplex;
  readonly #left = new AbortController();
  readonly #watcher: Watcher;
  readonly #operator: Operator;
  #screenLane: Promise<void> = Promise.resolve();
  #state: object;
  /** Whether the host takes its last screen for current. */
  #hostIsCurrent = false;

  constructor(handset: Handset, socket: Duplex) {
    this.#handset = handset;
    this.#socket = socket;
    this.#watcher = new Watcher(handset, this.#left.signal);
    this.#operator = new Operator(handset, this.#watcher);
    this.#state = handset.state();
  }

  async serve(): Promise<void> {
    const onChange = (): void => {
      this.#watcher.note();
      this.#tell();
    };
    const onToast = (packageName: string, text: string): void => this.#send({ event: "toast", packageName, text });
    const onStop = (task: string): void => this.#send({ event: "stop", task });
    const { events } = this.#handset;
    events.on("change", onChange).on("toast", onToast).on("stop", onStop);
    const poll = setInterval(() => this.#tell(), STATE_EVERY_MS).unref();
    this.#send({ event: "hello", version: 1, state: this.#state });
    // Like the app, it takes a broken stream or a message that makes no sense for the host's leaving.
    await this.#readRequests().catch(() => undefined);
    this.#left.abort();
    clearInterval(poll);
    events.off("change", onChange).off("toast", onToast).off("stop", onStop);
    // A gesture under way gets a moment to end.
    await Promise.race([this.#screenLane, sleep(1000, undefined, { ref: false })]);
    this.#socket.destroy();
  }

  async #readRequests(): Promise<void> {
    let unread = Buffer.alloc(0);
    for await (const chunk of this.#socket) {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= 8) {
        const length = unread.readUInt32BE(0);
        if (length > MAX_REQUEST_BYTES || unread.readUInt32BE(4) !== 0) return;
        if (unread.length < 8 + length) break;
        const json = unread.toString("utf8", 8, 8 + length);
        unread = unread.subarray(8 + length);
        if (length === 0) continue;
        const message = envelope.parse(JSON.parse(json));
        this.#handset.events.emit("request", String(message.op));
        if (message.op !== "snapshot" && message.op !== "act") void this.#answer(message);
        else this.#screenLane = this.#screenLane.then(() => this.#answer(message));
      }
    }
  }

  async #answer(message: z.infer<typeof envelope>): Promise<void> {
    const { id } = message;
    try {
      const parsed = request.safeParse(message);
      if (!parsed.success) throw new Refused("bad_request", z.prettifyError(parsed.error));
      await this.#carryOut(id, parsed.data);
    } catch (error) {
      const unforeseen = message.op === "act" ? "uncertain" : "internal";
      const code = error instanceof Refused ? error.code : unforeseen;
      this.#send({ id, error: { code, detail: (error as Error).message } });
    }
  }

  async #carryOut(id: number, asked: Request): Promise<void> {
    if (asked.op === "snapshot" || asked.op === "act") {
      const result = await (asked.op === "act" ? this.#operator.act(asked) : this.#operator.snapshot(asked.settleMs));
      this.#tellState();
      this.#send({ id, result });
      this.#hostIsCurrent = true;
      this.#tell();
    } else if (asked.op === "frame") {
      const picture = await this.#handset.frame(asked.maxSide, asked.quality);
      if (!picture) throw new Refused("no_frame", "takeScreenshot returned null");
      const { jpeg, ...result } = picture;
      this.#send({ id, result }, jpeg);
    } else {
      this.#send({ id, result: this.#errand(asked) });
    }
  }

  #errand(asked: Request): object {
    const handset = this.#handset;
    if (asked.op === "apps") return { apps: handset.apps() };
    if (asked.op === "readClipboard") return { text: handset.getClipboard() };
    if (asked.op === "showTask") {
      const { op: _, ...notice } = asked;
      return { shown: handset.notify(notice) };
    }
    if (asked.op === "clearTask") handset.notify(undefined);
    if (asked.op === "ping") handset.checkConnected();
    if (asked.op === "clipboard") handset.setClipboard(asked.text);
    if (asked.op === "keepAwake") handset.keepAwake(asked.on);
    return {};
  }

  #tell(): void {
    this.#tellState();
    if (!this.#hostIsCurrent || this.#operator.seen === this.#watcher.changes) return;
    this.#hostIsCurrent = false;
    this.#send({ event: "changed" });
  }

  #tellState(): void {
    const state = this.#handset.state();
    if (isDeepStrictEqual(state, this.#state)) return;
    this.#state = state;
    this.#watcher.note();
    this.#send({ event: "state", state });
  }

  #send(message: object, bytes: Buffer = Buffer.alloc(0)): void {
    const json = Buffer.from(JSON.stringify(message));
    const header = Buffer.alloc(8);
    header.writeUInt32BE(json.length, 0);
    header.writeUInt32BE(bytes.length, 4);
    if (this.#socket.writable) this.#socket.write(Buffer.concat([header, json, bytes]));
  }
}
