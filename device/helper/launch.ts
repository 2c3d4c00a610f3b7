import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { Fault, isFault } from "../../core/contract/fault.ts";
import { sh } from "../adb/command.ts";
import type { RunningCommand } from "../adb/link.ts";
import type { Phone } from "../phones/phone.ts";
import { Connection } from "./connection.ts";
import { words } from "./faults.ts";
import { HELPER_PACKAGE } from "./install.ts";
import { PROTOCOL_VERSION, type WireEvent } from "./protocol.ts";

const START_LIMIT_MS = 20_000;

export interface Launched {
  connection: Connection;
  /** Settles once the helper has left the phone's automation slot, or has had its time to. */
  exited: Promise<void>;
}

/** Starts the installed helper and connects to it. It runs until the connection is closed. */
export async function launch({ adb, facts }: Phone, onEvent: (event: WireEvent) => void): Promise<Launched> {
  const name = `antrean-${randomUUID()}`;
  // Android ends a leftover helper as it starts this one. The automation connection lives in `am`, which must stay.
  const am = await adb.spawn(
    sh`am instrument -w -r --user ${facts.user} -e socket ${name} ${HELPER_PACKAGE}/.HelperInstrumentation`,
  );
  const amEnded = am.exited.then(ignore, ignore);
  let connection: Connection | undefined;
  const timeout = Promise.withResolvers<never>();
  const limit = setTimeout(
    () => timeout.reject(new Fault("failed", words.startUnanswered({ limit: START_LIMIT_MS }))),
    START_LIMIT_MS,
  );
  try {
    await Promise.race([listening(am), timeout.promise]);
    const socket = await adb.openSocket(name);
    const hello = Promise.withResolvers<number | undefined>();
    const hear = (event: WireEvent): void => {
      if (event.event === "hello") hello.resolve(event.version);
      onEvent(event);
    };
    const opened = new Connection(socket, hear, facts.manufacturer);
    connection = opened;
    opened.ended.addEventListener("abort", () => hello.resolve(undefined));
    void amEnded.then(() => opened.close());
    const version = await Promise.race([hello.promise, timeout.promise]);
    if (version !== PROTOCOL_VERSION) {
      const cause = version === undefined ? words.lost() : `protocol ${version}`;
      throw new Fault("failed", words.startFailed({ cause }));
    }
    return { connection: opened, exited: exitOf(opened, am, amEnded) };
  } catch (error) {
    connection?.close();
    am.close();
    throw isFault(error, "not_found") ? new Fault("failed", words.startFailed({ cause: error.reason })) : error;
  } finally {
    clearTimeout(limit);
  }
}

/** The helper reports that it listens, so nothing polls. Only the lines tell a failure; the exit code does not. */
async function listening(am: RunningCommand): Promise<void> {
  const errors = text(am.stderr).catch(() => "");
  const lines: string[] = [];
  for await (const line of createInterface({ input: am.stdout })) {
    if (line === "INSTRUMENTATION_STATUS: state=listening") {
      am.stdout.on("error", ignore);
      setImmediate(() => am.stdout.resume());
      return;
    }
    lines.push(line);
  }
  await am.exited;
  const output = `${lines.join("\n")}\n${await errors}`.trim();
  if (output.includes("already registered")) throw new Fault("refused", words.slotTaken());
  throw new Fault("failed", words.startFailed({ cause: output.slice(0, 500) }));
}

/** Ending `am` at once would leave the helper no time to give the slot back and take its notification down. */
function exitOf(connection: Connection, am: RunningCommand, amEnded: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      am.close();
      resolve();
    };
    void amEnded.then(end);
    connection.ended.addEventListener("abort", () => setTimeout(end, 2000).unref());
  });
}

function ignore(): void {}
