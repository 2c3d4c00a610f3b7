import type { Fault } from "../../core/contract/fault.ts";
import type { PhoneStatus } from "../../core/contract/phones.ts";
import { readEndpoint } from "../adb/address.ts";
import { unreachable } from "../adb/faults.ts";
import { type AdbServer, LOCAL_SERVER } from "../adb/server.ts";
import { ServerLink } from "../adb/server-link.ts";
import { type Identity, isDistinctive, mayBeSame, readBootId } from "./identity.ts";
import type { KnownPhone, PhoneMemory } from "./memory.ts";
import type { PhoneFacts } from "./phone.ts";

const STILL_THERE_MS = 3000;

/** The serial, made unique across servers. */
export function routeName(server: string, serial: string): string {
  return server === LOCAL_SERVER ? serial : `${serial}@${server}`;
}

/** One entry of one server's list, for as long as adb gives it the same state. */
export class Route {
  readonly server: AdbServer;
  readonly serial: string;
  readonly adbState: string;
  /** Set once the phone at the other end has said who it is. Nothing else is sent to a route before that. */
  reached: { phone: KnownPhone; bootId: string } | undefined;
  /** Why the phone has not said so. */
  unidentified: Fault | undefined;
  /** Settles once the first attempt to ask it has ended. */
  asked: Promise<void> = Promise.resolve();
  readonly gone = new AbortController();

  constructor(server: AdbServer, serial: string, adbState: string) {
    this.server = server;
    this.serial = serial;
    this.adbState = adbState;
  }

  get name(): string {
    return routeName(this.server.name, this.serial);
  }

  get kind(): PhoneFacts["route"] {
    return readEndpoint(this.serial) || /\._adb[\w-]*\._tcp\.?$/.test(this.serial) ? "network" : "usb";
  }

  get problem(): Fault | undefined {
    return this.reached ? undefined : (this.unidentified ?? unreachable(this.serial, this.adbState));
  }

  get state(): PhoneStatus["state"] {
    if (this.reached) return "online";
    return this.problem?.code === "permission" ? "unauthorized" : "offline";
  }

  link(): ServerLink {
    return new ServerLink(() => this, this.gone.signal);
  }
}

/** The route to use comes first: one that works, and of those a cable. */
export function byPreference(a: Route, b: Route): number {
  const rank = (route: Route): number =>
    ["online", "unauthorized", "offline"].indexOf(route.state) * 2 + Number(route.kind === "network");
  return rank(a) - rank(b);
}

/** Which known phone, if any, has answered on `route`. In doubt it is a new one, so that no task changes phones. */
export async function recognise(
  route: Route,
  identity: Identity,
  memory: PhoneMemory,
  routes: readonly Route[],
): Promise<KnownPhone | undefined> {
  const candidates = memory.phones.filter((phone) => mayBeSame(phone, identity));
  const absent: KnownPhone[] = [];
  for (const phone of candidates) {
    const others = routes.filter((other) => other.reached?.phone === phone);
    if (others.some((other) => isSameBoot(route, identity, other))) return phone;
    // After a restart adb goes on listing a dead Wi-Fi route for a while. Only one that answers proves a twin.
    const answers = await Promise.allSettled(others.map((other) => readBootId(other.link(), STILL_THERE_MS)));
    if (answers.every(({ status }) => status === "rejected")) absent.push(phone);
  }
  const wasHere = absent.find((phone) => phone.routes.includes(route.name));
  return wasHere ?? (isDistinctive(identity.serialNumber) && candidates.length === 1 ? absent[0] : undefined);
}

function isSameBoot(route: Route, identity: Identity, other: Route): boolean {
  // Emulators started from one snapshot share even their boot id, but no phone has two cables.
  if (route.kind === "usb" && other.kind === "usb" && route.serial !== other.serial) return false;
  return identity.bootId === other.reached?.bootId && (identity.bootId !== "" || isDistinctive(identity.serialNumber));
}
