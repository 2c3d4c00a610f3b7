import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseDump } from "../../../device/screen/dump.ts";
import { changesBetween, viewOf } from "../../../device/screen/view.ts";
import { button, dialog, dumpOf, field, list, node, page, row, screenOf, text } from "./build.ts";

const withoutRefs = (view: string) => view.replace(/^([ +]*)\[[a-z]{4}\d+\]/gm, "$1[ref]");
const toggle = (top: number, checked: boolean, clickable = false) =>
  node("Switch", [900, top + 30, 1040, top + 130], { checkable: true, checked, clickable });

test("shows each row with its labels and states, and controls that have no label", () => {
  const screen = screenOf(
    node("ImageButton", [0, 100, 120, 220], { clickable: true }),
    node("ImageButton", [960, 100, 1080, 220], { clickable: true, "resource-id": "a:id/more" }),
    list(row("Wi-Fi", 300, toggle(300, true)), row("Ana", 460, button("Call", 480, { enabled: false }))),
    text("Dark", 2200),
    text("At night", 2260),
    toggle(2180, false, true),
    text("Hidden", 2330, { "visible-to-user": false }),
    text("Off the display", 2500),
  );
  expect(withoutRefs(viewOf(screen)).split("\n")).toEqual([
    "com.example.shop",
    "[ref] button @60,160",
    "[ref] button #more",
    "[ref] list",
    ' [ref] switch "Wi-Fi" on',
    ' [ref] "Ana"',
    '  [ref] "Call" disabled',
    '[ref] switch "Dark" "At night" off',
  ]);
});

test("masks a password wherever its node shows it, and keeps a hint", () => {
  const view = viewOf(
    screenOf(
      field("hunter2", 300, { password: true, "content-desc": "PIN, hunter2" }),
      field("Repeat it", 600, { password: true, hint: "Repeat it" }),
    ),
  );
  expect(withoutRefs(view)).toBe(
    'com.example.shop\n[ref] password "PIN, •••••••" ="•••••••"\n[ref] password "Repeat it" =""',
  );
});

test("screen text cannot leave its quotes or its line", async () => {
  const piece = fc.constantFrom(
    '"',
    "«",
    "»",
    "⟦",
    "⟧",
    "\n",
    "\r",
    "\u2028",
    "\u0085",
    "\u001b",
    "\\",
    " ",
    "[bcdf12] ",
    "on",
  );
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const words = `x${pieces.join("")}`;
      const view = viewOf(screenOf(text(words, 300), field(words, 900), button("", 1200, { "resource-id": words })));
      const bare = view.replace(/"[^"\n]*"|«[^»\n]*»|⟦[^⟧\n]*⟧/g, "T").replace(/#(T|\w+)$/, "#id");
      expect(withoutRefs(bare)).toMatch(/^com.example.shop\nT\n\[ref\] field @540,960 =T\n\[ref\] button #id$/);
      expect(view).not.toMatch(/[\r\u2028\u0085]/);
    }),
  );
});

test("keeps quotation marks verbatim", () => {
  expect(viewOf(screenOf(text('Delete "a\\b"?', 300)))).toContain('«Delete "a\\b"?»');
});

test("puts a dialog first, and says that the page behind is out of reach", () => {
  const view = viewOf(parseDump(dumpOf(dialog("Sure?", "OK"), page([button("Pay", 300)]))));
  expect(withoutRefs(view)).toBe(
    'com.example.shop\n"Sure?"\n[ref] "OK"\nbehind, out of reach: com.example.shop\n[ref] "Pay"',
  );
});

test("says so when a screen has nothing to read", () => {
  expect(viewOf(screenOf())).toContain("no text or control");
});

const settings = (on: boolean, ...names: string[]) =>
  screenOf(
    list(
      ...names.map((name, at) => row(`${name} and what belongs to it`, 300 + at * 160)),
      row("Wi-Fi", 2000, toggle(2000, on)),
    ),
  );
const names = ["Display", "Sound", "Battery", "Storage", "Location", "Accounts"];

test("after an action gives only what changed, and the other refs follow from it", () => {
  const [before, after] = [settings(false, ...names), settings(true, "Apps", ...names)];
  const changes = changesBetween(before, after);
  expect(withoutRefs(changes).split("\n").slice(0, -1)).toEqual([
    "Changes:",
    '+  [ref] "Apps and what belongs to it"',
    '- switch "Wi-Fi" off',
    '+  [ref] switch "Wi-Fi" on',
  ]);
  const [, now, old] = /begin with (\w+), not (\w+)\.$/.exec(changes) ?? [];
  const sound =
    viewOf(before)
      .split("\n")
      .find((line) => line.includes("Sound")) ?? "missing";
  expect(viewOf(after)).toContain(sound.replace(old, now));
});

test("says when nothing changed, and gives another page whole", () => {
  expect(changesBetween(settings(true, ...names), settings(true, ...names))).toBe("No change.");
  const other = screenOf(text("Thanks", 300));
  expect(changesBetween(settings(true, ...names), other)).toBe(viewOf(other));
});
