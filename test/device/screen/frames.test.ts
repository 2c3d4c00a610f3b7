import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { ByHand } from "../../../device/screen/driver/by-hand.ts";
import { ScreenDriver } from "../../../device/screen/driver/driver.ts";
import { takeFrame, watchFrames } from "../../../device/screen/frames.ts";
import { render } from "../../../device/screen/frames-image.ts";
import { field } from "../../../device/virtual/ui/widgets.ts";
import { connectVirtual } from "../../support/adb.ts";
import { NOTES, showApp } from "../tools/screen/apps.ts";
import { phoneOn, ROUTES } from "../tools/screen/bench.ts";

async function connect(route: (typeof ROUTES)[number]) {
  const link = await connectVirtual(phoneOn(route));
  onTestFinished(link.close);
  link.virtual.now = () => 0;
  return link;
}

describe.each(ROUTES)("through the %s", (route) => {
  test("the mirror gets a scaled frame, then nothing until the screen differs, and holds up no read", async () => {
    const { phone, virtual } = await connect(route);
    const watching = new AbortController();
    const frames = watchFrames(phone, { maxSide: 400, signal: watching.signal });
    const first = (await frames.next()).value;
    expect(first).toMatchObject({ width: 180, height: 400, screenWidth: 1080, screenHeight: 2400 });
    expect(await sharp(first.jpeg).metadata()).toMatchObject({ format: "jpeg", height: 400 });

    const next = frames.next();
    await phone.service(ScreenDriver).look();
    const taken = () =>
      route === "helper" ? (virtual.companion.requests.frame ?? 0) : virtual.ran("screencap").length;
    await expect.poll(taken, { timeout: 10_000 }).toBeGreaterThan(2);
    virtual.tasks.launch(NOTES);
    expect((await next).value.jpeg.equals(first.jpeg)).toBe(false);

    const last = frames.next();
    watching.abort();
    expect((await last).done).toBe(true);
  });

  test("a person's input arrives in order", async () => {
    const { phone, virtual } = await connect(route);
    const { values } = showApp(virtual, (page) => [field(page, "entry")]);
    const { left, top } = virtual.ui.find("entry")?.bounds ?? expect.unreachable();
    const hand = phone.service(ByHand);
    const texts = route === "helper" ? ["a b", "é🙂", "c"] : ["a b", "c"];
    await Promise.all([
      hand.send({ type: "tap", at: { x: left + 20, y: top + 20 } }),
      ...texts.map((text) => hand.send({ type: "text", text })),
    ]);
    expect(values.entry).toBe(texts.join(""));
  });
});

test("a frame that the helper cannot take comes from screencap", async () => {
  const { phone, virtual } = await connect("helper");
  virtual.companion.faults.noFrames = true;
  expect(await takeFrame(phone, { maxSide: 200, signal: new AbortController().signal })).toMatchObject({ height: 200 });
  expect(virtual.ran("screencap")).toHaveLength(1);
});

test("a damaged image is an error", async () => {
  await expect(render(Buffer.from("\x89PNG rubbish"), { maxSide: 100, format: "png" })).rejects.toThrow(/damaged/);
});
