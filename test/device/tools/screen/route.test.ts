import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { verbatim, word } from "../../../../core/contract/message.ts";
import { ScreenKeeper } from "../../../../device/screen/driver/keeper.ts";
import { openApp } from "../../../../device/tools/apps/open.ts";
import { defineTool } from "../../../../device/tools/define.ts";
import { waitFor } from "../../../../device/tools/screen/find.ts";
import { screenWhere, tapOn, typeInto } from "../../../../device/tools/screen/route.ts";
import { scrollUntil } from "../../../../device/tools/screen/scroll.ts";
import { connectVirtual } from "../../../support/adb.ts";
import { startQueue } from "../../../support/queue.ts";
import { NOTES } from "./apps.ts";
import { phoneOn, ROUTES } from "./bench.ts";

const rename = defineTool({
  name: "note_rename",
  description: "Renames a note through the app's own screens.",
  input: z.object({}),
  output: z.undefined(),
  risk: "navigate",
  holds: "screen",
  prepare: async () => ({ preview: { target: verbatim("a note"), effect: verbatim("Rename it") }, facts: null }),
  async act(_intent, context) {
    await openApp(context, { name: "Notes", component: `${NOTES}/.NotesList` });
    await screenWhere(context, ({ app }) => app === NOTES);
    await scrollUntil(context, { text: "Ideas" });
    await tapOn(context, { text: "Ideas" }, { incidental: true });
    await waitFor(context, { text: "Edit note" }, { timeoutMs: 5000 });
    await typeInto(context, { id: "title" }, "Plans");
    await tapOn(context, { text: "Save" });
  },
});

test.for(ROUTES)("another tool goes through screens by the %s, with every action journalled", async (route) => {
  const link = await connectVirtual(phoneOn(route));
  const phones = new ScreenKeeper(link.directory);
  const bench = startQueue({ catalogue: new Map([[rename.name, rename]]), phones, device: link.id });
  onTestFinished(async () => {
    await bench.close();
    phones.close();
    await link.close();
  });
  const [step] = bench.steps(await bench.call(rename.name));
  expect(link.virtual.logged("note-saved")).toMatchObject([{ title: "Plans" }]);
  expect(step?.actions.map(({ description }) => word(description))).toEqual(
    expect.arrayContaining(["Open Notes", 'Tap "Ideas"', expect.stringMatching(/^Type into/), 'Tap "Save"']),
  );
});
