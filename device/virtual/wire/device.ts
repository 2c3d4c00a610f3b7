import { randomBytes } from "node:crypto";
import type { Socket } from "node:net";
import { Duplex } from "node:stream";
import type { VirtualPhone } from "../phone.ts";
import { type Listener, listen } from "./listen.ts";
import { littleEndian, readBytes } from "./reader.ts";
import { FEATURES, openService } from "./services.ts";

const VERSION = 0x01000001;
const MAX_PAYLOAD_BYTES = 1 << 20;
const AUTH_TOKEN = 1;
const AUTH_PUBLIC_KEY = 3;

type Send = (command: string, first: number, second: number, payload?: Buffer) => void;

/** One stream inside the connection. Each side waits for an OKAY before it writes again. */
class Channel extends Duplex {
  readonly #send: (command: string, payload?: Buffer) => void;
  readonly #maxPayload: number;
  #onAcknowledged: (() => void) | undefined;
  #owesAcknowledgement = false;

  constructor(send: (command: string, payload?: Buffer) => void, maxPayload: number) {
    super({ allowHalfOpen: false });
    this.#send = send;
    this.#maxPayload = maxPayload;
    this.on("finish", () => this.destroy());
  }

  received(data: Buffer): void {
    this.#owesAcknowledgement = true;
    if (this.push(data)) this._read();
  }

  acknowledged(): void {
    const next = this.#onAcknowledged;
    this.#onAcknowledged = undefined;
    next?.();
  }

  override _read(): void {
    if (this.#owesAcknowledgement) this.#send("OKAY");
    this.#owesAcknowledgement = false;
  }

  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const writeOn = (rest: Buffer): void => {
      if (rest.length === 0) {
        done();
        return;
      }
      this.#onAcknowledged = () => writeOn(rest.subarray(this.#maxPayload));
      this.#send("WRTE", rest.subarray(0, this.#maxPayload));
    };
    writeOn(Buffer.concat(chunks.map(({ chunk }) => chunk)));
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#send("CLSE");
    done(error);
  }
}

/** adbd's side of one connection from an adb server. */
class Daemon {
  readonly #phone: VirtualPhone;
  readonly #send: Send;
  readonly #channels = new Map<number, Channel>();
  #maxPayload = MAX_PAYLOAD_BYTES;
  #nextId = 1;
  #greeted = false;
  online = false;

  constructor(phone: VirtualPhone, send: Send) {
    this.#phone = phone;
    this.#send = send;
  }

  handle(command: string, first: number, second: number, payload: Buffer): void {
    if (command === "CNXN") {
      this.#maxPayload = Math.max(4096, Math.min(second, MAX_PAYLOAD_BYTES));
      this.#greeted = true;
      this.greet();
    }
    if (command === "AUTH" && first !== AUTH_PUBLIC_KEY) this.greet();
    if (!this.online) return;
    if (command === "OPEN") this.#open(first, payload.toString().replace(/\0$/, ""));
    if (command === "WRTE") this.#channels.get(second)?.received(payload);
    if (command === "OKAY") this.#channels.get(second)?.acknowledged();
    if (command === "CLSE") this.#channels.get(second)?.destroy();
  }

  /** An offline phone stays silent, and an unauthorised one accepts no signature. */
  greet(): void {
    if (!this.#greeted) return;
    const { connection, props } = this.#phone;
    if (connection === "unauthorized") this.#send("AUTH", AUTH_TOKEN, 0, randomBytes(20));
    if (connection !== "device") return;
    const facts = ["name", "model", "device"].map((key) => `ro.product.${key}=${props.get(`ro.product.${key}`)};`);
    this.online = true;
    this.#send("CNXN", VERSION, MAX_PAYLOAD_BYTES, Buffer.from(`device::${facts.join("")}features=${FEATURES}`));
  }

  closeChannels(): void {
    for (const channel of this.#channels.values()) channel.destroy();
  }

  #open(remoteId: number, name: string): void {
    const serve = openService(this.#phone, name);
    if (!serve) {
      this.#send("CLSE", 0, remoteId);
      return;
    }
    const id = this.#nextId++;
    const channel = new Channel((command, payload) => this.#send(command, id, remoteId, payload), this.#maxPayload);
    this.#channels.set(id, channel);
    channel.on("close", () => this.#channels.delete(id));
    this.#send("OKAY", id, remoteId);
    serve(channel);
  }
}

async function serveConnection(phone: VirtualPhone, socket: Socket): Promise<void> {
  if (phone.connection === "unplugged") return void socket.destroy();
  const daemon = new Daemon(phone, (command, first, second, payload = Buffer.alloc(0)) => {
    const word = Buffer.from(command).readUInt32LE();
    // No adb server verifies the checksum, and summing a screenshot is slow.
    if (socket.writable)
      socket.write(Buffer.concat([littleEndian(word, first, second, payload.length, 0, ~word), payload]));
  });
  const follow = (): void => {
    if (daemon.online || phone.connection === "unplugged") socket.destroy();
    else daemon.greet();
  };
  phone.events.on("connection", follow);
  try {
    for (;;) {
      const header = await readBytes(socket, 24);
      if (header.length < 24 || header.readInt32LE(0) !== ~header.readInt32LE(20)) break;
      if (header.readUInt32LE(12) > MAX_PAYLOAD_BYTES) break;
      const payload = await readBytes(socket, header.readUInt32LE(12));
      daemon.handle(header.toString("latin1", 0, 4), header.readUInt32LE(4), header.readUInt32LE(8), payload);
    }
  } finally {
    phone.events.off("connection", follow);
    socket.destroy();
    daemon.closeChannels();
  }
}

/** Plays adbd on a loopback port, for `adb connect`. */
export function listenAsDevice(phone: VirtualPhone, port = 0): Promise<Listener> {
  return listen(port, (socket) => serveConnection(phone, socket));
}
