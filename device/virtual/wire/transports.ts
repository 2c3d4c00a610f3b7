import { EventEmitter } from "node:events";
import type { Socket } from "node:net";
import type { VirtualPhone } from "../phone.ts";

/** One route to a phone, which is one row of `adb devices`. */
export interface Transport {
  id: number;
  serial: string;
  phone: VirtualPhone;
  usb: boolean;
  streams: Set<Socket>;
}

export function stateOf({ phone, usb }: Transport): VirtualPhone["connection"] {
  if (usb) return phone.connection;
  return phone.connection === "unplugged" || !phone.wifi.enabled ? "offline" : phone.connection;
}

function row(transport: Transport, long: boolean): string {
  const { id, serial, phone, usb } = transport;
  const state = stateOf(transport);
  if (!long) return `${serial}\t${state}\n`;
  const fact = (key: string): string => phone.props.get(`ro.product.${key}`).replace(/\W/g, "_");
  const facts = state === "device" ? ` product:${fact("name")} model:${fact("model")} device:${fact("device")}` : "";
  return `${serial.padEnd(22)} ${state}${usb ? ` usb:1-${id}` : ""}${facts} transport_id:${id}\n`;
}

/** The phones that a virtual adb server can reach, by cable or on its imaginary network. */
export class Transports {
  readonly events = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  readonly #phones = new Set<VirtualPhone>();
  readonly #paired = new Set<VirtualPhone>();
  readonly #bySerial = new Map<string, Transport>();
  #nextId = 1;

  readonly #changed = (): void => {
    for (const transport of this.#bySerial.values()) {
      if (stateOf(transport) !== "device") for (const stream of transport.streams) stream.destroy();
    }
    this.events.emit("change");
  };

  readonly #onLog = ({ kind }: { kind: string }): void => {
    if (kind === "connection" || kind === "wifi") this.#changed();
  };

  addNearby(phone: VirtualPhone): void {
    if (!this.#phones.has(phone)) phone.events.on("log", this.#onLog);
    this.#phones.add(phone);
  }

  attach(phone: VirtualPhone, serial: string, usb: boolean): void {
    this.addNearby(phone);
    if (this.#bySerial.has(serial)) return;
    this.#bySerial.set(serial, { id: this.#nextId++, serial, phone, usb, streams: new Set() });
    this.#changed();
  }

  detach(serial: string): void {
    for (const stream of this.#bySerial.get(serial)?.streams ?? []) stream.destroy();
    this.#bySerial.delete(serial);
    this.#changed();
  }

  release(): void {
    for (const phone of this.#phones) phone.events.off("log", this.#onLog);
  }

  all(): Transport[] {
    return [...this.#bySerial.values()].filter((transport) => stateOf(transport) !== "unplugged");
  }

  listing(long: boolean): string {
    return this.all()
      .map((transport) => row(transport, long))
      .join("");
  }

  /** Like adb, it reports failure in words only. It never dials: only its own phones can be reached. */
  connect(target: string): string {
    const address = target.includes(":") ? target : `${target}:5555`;
    if (this.#bySerial.has(address)) return `already connected to ${address}`;
    const phone = this.#reachable().find(({ wireless }) =>
      [wireless.tcpAddress, wireless.tlsAddress].includes(address),
    );
    if (!phone) return `failed to connect to '${address}': Connection refused`;
    if (address === phone.wireless.tlsAddress && !this.#paired.has(phone)) return `failed to connect to ${address}`;
    this.attach(phone, address, false);
    return phone.connection === "unauthorized" ? `failed to authenticate to ${address}` : `connected to ${address}`;
  }

  pair(code: string, address: string): string {
    const phone = this.#reachable().find(({ wireless }) => wireless.pairing?.address === address);
    if (!phone) return "Failed: Unable to start pairing client.";
    if (phone.wireless.pairing?.code !== code) return "Failed: Wrong password or connection was dropped.";
    phone.wireless.pairing = undefined;
    this.#paired.add(phone);
    phone.record("paired");
    // adb joins a phone that it has paired with by itself, under its mDNS name.
    this.attach(phone, `${phone.wireless.guid}._adb-tls-connect._tcp`, false);
    return `Successfully paired to ${address} [guid=${phone.wireless.guid}]`;
  }

  mdnsServices(): string {
    return this.#reachable()
      .flatMap(({ serial, wireless: { guid, tcpAddress, tlsAddress, pairing } }) => [
        tcpAddress ? `adb-${serial}\t_adb._tcp\t${tcpAddress}\n` : "",
        tlsAddress ? `${guid}\t_adb-tls-connect._tcp\t${tlsAddress}\n` : "",
        pairing ? `${pairing.name}\t_adb-tls-pairing._tcp\t${pairing.address}\n` : "",
      ])
      .join("");
  }

  #reachable(): VirtualPhone[] {
    return [...this.#phones].filter((phone) => phone.wifi.enabled && phone.connection !== "unplugged");
  }
}
