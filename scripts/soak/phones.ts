// Virtual phones in a process of their own. It tells its parent their port, and when asked, each mark that they got.
import { type LogEntry, VirtualPhone } from "../../device/virtual/phone.ts";
import { listenAsServer } from "../../device/virtual/wire/server.ts";

const phones = Array.from({ length: Number(process.argv[2]) }, (_, at) => new VirtualPhone({ serial: `load-${at}` }));
const marks: string[] = [];
for (const phone of phones) {
  // Fifty screens laid out twenty times a second would take more than a core, and these never move.
  phone.ui.tickMs = 5000;
  phone.events.on("log", ({ argv }: LogEntry) => {
    if (Array.isArray(argv) && argv[3] === "load_mark") marks.push(`${phone.serial} ${argv[4]}`);
    phone.log.length = 0;
  });
}
process.send?.((await listenAsServer(phones)).port);
process.on("message", () => process.send?.(marks));
process.on("disconnect", () => process.exit());
