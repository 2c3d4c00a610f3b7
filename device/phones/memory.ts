import { z } from "zod";
import { type Hardware, hardwareSchema, isDistinctive } from "./identity.ts";

/** Where the host keeps one JSON value between runs. */
export interface PhoneStore {
  load(): unknown;
  save(value: unknown): void;
}

const knownPhone = hardwareSchema.extend({
  id: z.string(),
  /** Routes that last led to it. While one is offline or unauthorised, it is taken for this phone's. */
  routes: z.array(z.string()),
  /** Routes that first led to it. A task may have been bound to such a name before the phone could be read. */
  aliases: z.array(z.string()),
});
export type KnownPhone = z.infer<typeof knownPhone>;

const savedAddress = z.object({ server: z.string(), address: z.string() });
export type SavedAddress = z.infer<typeof savedAddress>;

const saved = z.object({ phones: z.array(knownPhone), addresses: z.array(savedAddress) });

// Wireless debugging takes a new port each time, so a phone's names would pile up.
const NAMES_KEPT = 32;

/** The phones that have been seen, and the network addresses to keep connected. */
export class PhoneMemory {
  readonly #store: PhoneStore | undefined;
  readonly #saved: z.infer<typeof saved>;

  constructor(store?: PhoneStore) {
    this.#store = store;
    this.#saved = saved.parse(store?.load() ?? { phones: [], addresses: [] });
  }

  get phones(): readonly KnownPhone[] {
    return this.#saved.phones;
  }

  get addresses(): readonly SavedAddress[] {
    return this.#saved.addresses;
  }

  set addresses(addresses: readonly SavedAddress[]) {
    this.#saved.addresses = [...addresses];
    this.#store?.save(this.#saved);
  }

  find(id: string): KnownPhone | undefined {
    return this.phones.find((phone) => phone.id === id) ?? this.phones.find((phone) => phone.aliases.includes(id));
  }

  lastAt(route: string): KnownPhone | undefined {
    return this.phones.find((phone) => phone.routes.includes(route));
  }

  /** Notes that `route` leads to `known`, or else to a phone that is new. */
  record(route: string, { serialNumber, androidId, facts }: Hardware, known: KnownPhone | undefined): KnownPhone {
    const phone = known ?? {
      id: this.#newId(serialNumber, route),
      serialNumber,
      androidId,
      facts,
      routes: [],
      aliases: [],
    };
    if (!known) this.#saved.phones.push(phone);
    phone.facts = facts;
    phone.androidId ||= androidId;
    if (!this.find(route)) phone.aliases = [...phone.aliases, route].slice(-NAMES_KEPT);
    for (const other of this.phones) other.routes = other.routes.filter((name) => name !== route);
    phone.routes = [...phone.routes, route].slice(-NAMES_KEPT);
    this.#store?.save(this.#saved);
    return phone;
  }

  #newId(serialNumber: string, route: string): string {
    if (isDistinctive(serialNumber) && !this.find(serialNumber)) return serialNumber;
    let id = route;
    for (let count = 2; this.find(id); count++) id = `${route}-${count}`;
    return id;
  }
}
