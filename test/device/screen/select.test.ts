import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isFault } from "../../../core/contract/fault.ts";
import { selectorSchema } from "../../../core/contract/selector.ts";
import { parseDump } from "../../../device/screen/dump.ts";
import { nameOf } from "../../../device/screen/elements.ts";
import { refsOf } from "../../../device/screen/refs.ts";
import { findAll, findOne, locate } from "../../../device/screen/select.ts";
import { button, dialog, dumpOf, field, list, node, page, row, screenOf, text } from "./build.ts";

const people = (...names: string[]) =>
  screenOf(
    text("Contacts", 150),
    node("ImageButton", [960, 120, 1080, 240], {
      clickable: true,
      "content-desc": "More options",
      "resource-id": "a:id/more",
    }),
    list(...names.map((name, at) => row(name, 300 + at * 200, button("Delete", 320 + at * 200)))),
  );
const screen = people("Ana", "Budi", "Chloé’s\u00a0shop\nOpen now");

test.for([
  [{ text: "More options" }, 1020, 180],
  [{ id: "more" }, 1020, 180],
  [{ id: "a:id/more" }, 1020, 180],
  [{ text: "budi" }, 540, 580],
  [{ text: "chloé's shop" }, 540, 780],
  [{ text: "Chloé’s shop\\nOpen now" }, 540, 780],
  [{ text: "B.d.", regex: true }, 540, 580],
  [{ text: "Delete", index: 1 }, 840, 580],
  [{ text: "Delete", index: -1 }, 840, 780],
  [{ text: "Delete", inside: "Budi" }, 840, 580],
  [{ text: "Delete", rightOf: "Budi" }, 840, 580],
  [{ text: "Delete", below: "Ana" }, 840, 580],
  [{ text: "Delete", above: "Budi" }, 840, 380],
  [{ role: "text", leftOf: { id: "more" } }, 270, 180],
  [{ role: "button", containing: { text: "Delete", index: 1 } }, 540, 580],
  [{ point: { x: 700.6, y: 340 } }, 700, 340],
] as const)("finds %j", ([selector, x, y]) => {
  expect(locate(screen, selectorSchema.parse(selector)).point).toEqual({ x, y });
});

test.for([
  [{ text: "Delete" }, "usage", /3 elements match.*\(0\) \[\w+\] "Delete" at 840,380; \(1\)/],
  [{ text: "Bodi" }, "not_found", /Nearest: \[\w+\] "Budi"/],
  [{ text: "Delete", index: 3 }, "not_found", /Nothing/],
  [{ text: "Del" }, "not_found", /Nearest: \[\w+\] "Delete"/],
  [{ text: "Delete", below: "Nobody" }, "not_found", /Nothing/],
  [{ point: { x: 1080, y: 5 } }, "usage", /outside the screen, which is 1080x2400/],
  [{}, "usage", /Name the element/],
  [{ ref: "bcdf1", text: "Ana" }, "usage", /by itself/],
  [{ text: "(", regex: true }, "usage", /cannot be used/],
] as const)("refuses %j", ([selector, code, message]) => {
  expect(() => locate(screen, selector)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test("an anchor that matches nearly everything is refused", () => {
  const crowd = screenOf(...Array.from({ length: 101 }, (_, at) => text("x", at * 20)));
  expect(() => findAll(crowd, { text: "x", below: "x" })).toThrow(/over 100 elements/);
});

test("a pattern that never ends is stopped", () => {
  expect(() => findAll(screenOf(text(`${"a".repeat(60)}!`, 300)), { text: "(a+)+", regex: true })).toThrow(/timed out/);
});

test("labels that lead to one control count once", () => {
  const icon = node("ImageView", [900, 320, 1000, 420], { "content-desc": "Wi-Fi" });
  const toggle = node("Switch", [900, 880, 1040, 980], { checkable: true, clickable: true });
  const form = screenOf(
    row("Wi-Fi", 300, icon),
    text("Dark", 900),
    toggle,
    text("Email", 1200),
    field("", 1270, { hint: "you@example.com" }),
  );
  expect(findAll(form, { text: "Wi-Fi" })).toHaveLength(1);
  expect(findOne(form, { text: "Dark" }).role).toBe("switch");
  expect(findOne(form, { text: "Email" }).role).toBe("field");
});

test("a password cannot be guessed through a selector", () => {
  expect(findAll(screenOf(field("1234", 300, { password: true })), { text: "1.*", regex: true })).toEqual([]);
});

test("a ref works on another reading of the same screen, and on no other screen", () => {
  const budi = findOne(screen, { text: "Delete", inside: "Budi" });
  const ref = refsOf(screen).get(budi);
  expect(findOne(people("Ana", "Budi", "Chloé’s\u00a0shop\nOpen now"), { ref }).bounds).toEqual(budi.bounds);
  for (const other of [people("Ana", "Dewi", "Eko"), people("Budi", "Ana"), { ...screen, rotation: 1 }]) {
    for (const old of refsOf(screen).values()) expect(() => locate(other, { ref: old })).toThrow(/refs expire/);
  }
});

test("refs into a grid of bare pictures expire when it scrolls", () => {
  const grid = (shift: number) =>
    screenOf(
      ...[300, 700].map((top) => node("ImageView", [0, top - shift, 400, top + 400 - shift], { clickable: true })),
    );
  const [ref] = refsOf(grid(0)).values();
  expect(() => locate(grid(100), { ref })).toThrow(/refs expire/);
});

test("the tap point avoids a control that lies on the middle", () => {
  const over = node("Button", [300, 300, 800, 460], { text: "Buy", clickable: true });
  const shop = screenOf(row("Shoes", 300, over));
  const { point } = locate(shop, { text: "Shoes" });
  expect(nameOf(findOne(shop, { point }))).toBe("Shoes");
});

test("what a dialog, the keyboard or a later view covers is refused", () => {
  const pay = button("Pay", 2000);
  const keyboard = node(
    "FrameLayout",
    [0, 80, 1080, 2400],
    { package: "com.example.inputmethod" },
    node("View", [0, 1500, 1080, 2400], { clickable: true, text: "q" }),
  );
  const scrim = (order: number) => node("View", [0, 0, 1080, 2400], { clickable: true, "drawing-order": order });
  const covered = [
    parseDump(dumpOf(dialog("Sure?", "OK"), page([pay]))),
    parseDump(dumpOf(keyboard, page([pay]))),
    screenOf(pay, scrim(0)),
    screenOf(scrim(2), button("Pay", 2000, { "drawing-order": 1 })),
  ];
  for (const one of covered) expect(() => locate(one, { text: "Pay" })).toThrow(/covered/);
  expect(locate(parseDump(dumpOf(keyboard, page([button("Pay", 300)]))), { text: "Pay" }).point).toEqual({
    x: 840,
    y: 360,
  });
});

test("any selector gives a point on the screen or a Fault", async () => {
  const words = fc.oneof(fc.constantFrom("Delete", "Ana", "Budi", "more"), fc.string({ unit: "binary", minLength: 1 }));
  const fields = {
    text: words,
    below: words,
    inside: words,
    index: fc.integer({ min: -4, max: 4 }),
    regex: fc.boolean(),
  };
  let found = 0;
  const isAnswered = (selector: Parameters<typeof locate>[1]) => {
    try {
      const { x, y } = locate(screen, selector).point;
      found++;
      return x >= 0 && x < 1080 && y >= 0 && y < 2400;
    } catch (error) {
      return isFault(error);
    }
  };
  await fc.assert(
    fc.property(
      fc.oneof(fc.record(fields, { requiredKeys: ["text"] }), fc.record({ text: words, index: fields.index })),
      isAnswered,
    ),
    { seed: 9, numRuns: 500 },
  );
  expect(found).toBeGreaterThan(10);
});
