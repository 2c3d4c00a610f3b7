import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { isFault } from "../../core/contract/fault.ts";
import { type LogEntry, VirtualPhone } from "../../device/virtual/phone.ts";
import { listenAsServer } from "../../device/virtual/wire/server.ts";
import { Dice } from "../../test/simulation/dice.ts";
import { HostProcess } from "./host-process.ts";
import { Sender } from "./sender.ts";

/** Looking into a lost send takes ten seconds, so this many rounds are settled together, each on its own phones. */
const ROUNDS_AT_ONCE = 20;
const PHONES_IN_ROUND = 2;
const SETTLE_MS = 180_000;

export interface KillReport {
  rounds: number;
  messages: number;
  /** Of the messages: stopped by a kill; of those, with the intent stored and no outcome; of those, already sent. */
  interrupted: number;
  unknown: number;
  unknownAndSent: number;
}

/** Resolves at a moment that the phone's own progress sets, so that kills spread over a send on any machine. */
async function randomMoment(dice: Dice, { phone }: Sender, finished: Promise<unknown>): Promise<void> {
  const reached = Promise.withResolvers<void>();
  const mark = dice.pick(["nothing", "command", "command", "launch", "message-sent", "message-sent"]);
  let left = mark === "command" ? 1 + dice.below(12) : 1;
  const count = ({ kind, argv }: LogEntry): void => {
    const isLaunch = Array.isArray(argv) && argv[0] === "am" && argv[1] === "start";
    if ((isLaunch && mark === "launch" ? mark : kind) === mark && --left === 0) reached.resolve();
  };
  phone.events.on("log", count);
  if (mark !== "nothing") await Promise.race([reached.promise, finished]);
  phone.events.off("log", count);
  if (dice.oneIn(2) || mark === "nothing") await sleep(dice.below(80));
}

function unlessHostDied(error: unknown): void {
  if (!isFault(error, "lost") && (error as NodeJS.ErrnoException).code !== "ECONNRESET") throw error;
}

/** Kills a real host during sends, again and again. Throws at the first violation. */
export async function killRounds(rounds: number, seed: number, onRound?: (round: number) => void): Promise<KillReport> {
  const dice = new Dice(seed);
  const length = Math.min(rounds, ROUNDS_AT_ONCE) * PHONES_IN_ROUND;
  const phones = Array.from({ length }, (_, at) => new VirtualPhone({ serial: `soak-${at}` }));
  const server = await listenAsServer(phones);
  const host = new HostProcess(server.port);
  const all: Sender[] = [];
  let unknownAndSent = 0;
  try {
    await host.start();
    for (let round = 0, open: Sender[] = []; round < rounds; round++) {
      const from = (round % ROUNDS_AT_ONCE) * PHONES_IN_ROUND;
      const fresh = phones
        .slice(from, from + PHONES_IN_ROUND)
        .map((phone) => new Sender(phone, `Round ${round} on ${phone.serial}`, dice.oneIn(2)));
      // One that an earlier kill cut short is resumed meanwhile, so that recovery is killed too.
      const working = [...fresh, dice.pick(open.filter(({ done }) => !done))].filter((each) => each !== undefined);
      const work = Promise.all(working.map((sender) => sender.pursue(host.api).catch(unlessHostDied)));
      await randomMoment(dice, fresh[0] as Sender, Promise.race([work, sleep(5000, 0, { ref: false })]));
      await host.end("SIGKILL");
      await work;
      await host.start();
      open.push(...fresh);
      for (const sender of open) await sender.checkKept(host.api);
      unknownAndSent += fresh.filter((sender) => sender.wasUnknown && sender.timesSent > 0).length;
      if (open.length === phones.length || round === rounds - 1) {
        const late = sleep(SETTLE_MS, 0, { ref: false }).then(() => "late");
        const settled = Promise.all(open.map((sender) => sender.pursue(host.api)));
        assert.notEqual(await Promise.race([settled, late]), "late", "A message never got to its end");
        all.push(...open.splice(0));
      }
      onRound?.(round + 1);
    }
    for (const sender of all) await sender.checkKept(host.api);
    await host.end("SIGKILL");
    const sqlite = new Sqlite(host.database);
    assert.equal(sqlite.pragma("integrity_check", { simple: true }), "ok");
    assert.equal(sqlite.prepare("SELECT count(*) FROM tasks").pluck().get(), all.length, "A request made two tasks");
    sqlite.close();
  } finally {
    await host.remove();
    await server.close();
  }
  const count = (flag: "wasStopped" | "wasUnknown"): number => all.filter((sender) => sender[flag]).length;
  return {
    rounds,
    messages: all.length,
    interrupted: count("wasStopped"),
    unknown: count("wasUnknown"),
    unknownAndSent,
  };
}
