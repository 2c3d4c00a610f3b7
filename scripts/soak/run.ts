import { randomInt } from "node:crypto";
import { loadavg } from "node:os";
import { parseArgs } from "node:util";
import { killRounds } from "./kills.ts";

const { values } = parseArgs({
  options: { rounds: { type: "string", default: "200" }, seed: { type: "string", default: `${randomInt(2 ** 30)}` } },
});
// The seed chooses the moments. Where a process has got to by then still differs from run to run.
console.log(`Seed ${values.seed}`);
const report = await killRounds(Number(values.rounds), Number(values.seed), (round) => {
  if (round % 10 === 0) console.log(`${round} rounds, load average ${loadavg()[0]?.toFixed(1)}`);
});
console.log(`No violation: ${JSON.stringify(report)}`);
