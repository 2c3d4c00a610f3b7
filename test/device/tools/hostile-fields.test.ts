import { expect, test } from "vitest";
import { z } from "zod";
import { catalogue } from "../../../device/tools/catalogue.ts";
import { VirtualPhone } from "../../../device/virtual/phone.ts";
import { samples, stage } from "../../support/samples.ts";
import { hurried } from "./data/hurried.ts";

/** Short enough for a network's name. Each `touch` would run if the quotes around it gave way. */
const TEXTS = ["';touch a;'\"$(touch b)`touch c`", "x,y:🙂\ntouch d\nRow: 0 _id=9"];

const cases = [...samples]
  .filter(([name]) => name !== "shell_run" && !name.startsWith("screen_"))
  .flatMap(([name, sample]) => {
    const { properties = {} } = z.toJSONSchema(catalogue.get(name)?.input ?? z.object({}), { io: "input" });
    const fields = Object.entries(properties)
      .filter(([, about]) => typeof about === "object" && about.type === "string" && !about.enum)
      .map(([field]) => field);
    return fields.length > 0 ? [[name, fields, sample] as const] : [];
  });

const touched = (virtual: VirtualPhone) => virtual.ran().filter((line) => /^touch [a-d]$/.test(line));

test("a text that gets out of its quotes shows in the phone's log", async () => {
  const virtual = new VirtualPhone();
  await virtual.shell.exec(`echo '${TEXTS[0]}'`);
  expect(touched(virtual)).toContain("touch a");
});

test.concurrent.for(cases)("%s runs nothing that is written in %j", async ([name, fields, sample], context) => {
  // Android 11 joins by a command, which then waits for a network that is not there.
  const staged = name === "wifi_join" ? stage(sample, "api30", { clock: hurried() }) : stage(sample);
  const { virtual, call, input, close } = await staged;
  context.onTestFinished(close);
  for (const field of fields) {
    for (const text of TEXTS) {
      const { summary } = await call(name, { ...input, [field]: text });
      expect(summary ?? "", field).not.toMatch(/syntax error|unexpected|not recognised|changed since the card/i);
    }
  }
  expect(touched(virtual)).toEqual([]);
});
