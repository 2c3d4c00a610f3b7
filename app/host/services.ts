import type { EventEmitter } from "node:events";
import type { Logger } from "pino";
import type { CommandReader } from "../../core/agent/reader/reader.ts";
import type { Clock } from "../../core/contract/clock.ts";
import type { Phones } from "../../core/contract/phones.ts";
import type { Catalogue } from "../../core/contract/tool.ts";
import type { Queue } from "../../core/queue/queue.ts";
import type { Store } from "../../core/store/store.ts";
import type { Phone } from "../../device/phones/phone.ts";
import type { PassingEvent } from "./event-stream.ts";
import type { Fleet } from "./fleet.ts";
import type { Preferences } from "./preferences.ts";
import type { Tokens } from "./tokens.ts";

/** The parts of a running host, as its operations get them. */
export interface Services {
  home: string;
  demo: boolean;
  clock: Clock;
  log: Logger;
  store: Store;
  queue: Queue;
  catalogue: Catalogue;
  reader: CommandReader;
  fleet: Fleet;
  phones: Phones<Phone>;
  preferences: Preferences;
  tokens: Tokens;
  live: EventEmitter<{ live: [PassingEvent] }>;
  url(): string;
  shutDown(): Promise<void>;
}
