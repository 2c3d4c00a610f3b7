import { expect, test } from "vitest";
import { z } from "zod";
import { createReader } from "../../../core/agent/reader/reader.ts";
import { catalogue } from "../../../device/tools/catalogue.ts";
import { taskFor } from "../../core/agent/reader/bench.ts";

const reader = createReader(catalogue);

test.for([...catalogue])("%s has a strict, described input, and examples that lead to it", async ([name, tool]) => {
  expect(name).toMatch(/^[a-z]+(_[a-z]+)+$/);
  const schema = z.toJSONSchema(tool.input, { io: "input" });
  expect(schema.additionalProperties).toBe(false);
  for (const [field, about] of Object.entries(schema.properties ?? {}))
    expect(about, field).toHaveProperty("description");
  for (const example of (tool.phrases ?? []).flatMap((phrase) => Object.values(phrase.example ?? {}))) {
    expect(await taskFor(example, reader).next(), example).toMatchObject({ kind: "step", call: { tool: name } });
  }
});

test("whatever has an undo takes a duration, unless undoing it deletes or overwrites something", () => {
  const untimed = [...catalogue.values()].filter(({ undo, input }) => undo && !("minutes" in input.shape));
  expect(untimed.map(({ name }) => name).join(" ")).toBe(
    "app_install alarm_set event_add event_update contact_add contact_update file_push file_copy file_move folder_create",
  );
});
