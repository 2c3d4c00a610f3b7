// A device test with the SDK. It runs on the virtual phone; for a real one, call `connect()` with no options.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Antrean, connect } from "antrean";
import { afterAll, beforeAll, expect, test } from "vitest";

const home = mkdtempSync(join(tmpdir(), "antrean-example-"));
let antrean: Antrean;

beforeAll(async () => {
  antrean = await connect({ demo: true, home });
});

afterAll(async () => {
  await antrean.shutDown();
  rmSync(home, { recursive: true });
});

test("a new note shows in the list", async ({ signal }) => {
  const phone = antrean.conversation("notes", { allow: ["change"] });
  await phone.call("app_open", { app: "Notes" }, { signal });
  await phone.locator("New note").tap();
  await phone.locator({ id: "title" }).fill("Grüße 你好 🙂");
  await phone.locator("Save").tap();
  await phone.locator("New note").waitFor();
  expect(await phone.locator("Grüße 你好 🙂").count()).toBe(1);
  await phone.end();
});

test("a request waits for its approval", async () => {
  const meeting = antrean.conversation("meeting");
  const { status, approval } = await meeting.run("turn on do not disturb for 30 minutes");
  expect(status).toBe("waiting_approval");
  expect((await antrean.approve(approval?.id ?? "")).status).toBe("completed");
  expect((await meeting.call("dnd_get")).mode).toBe("priority");
  await meeting.end();
});
