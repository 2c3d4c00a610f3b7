import { expect, test } from "vitest";
import { word } from "../../../core/contract/message.ts";
import { parseDump } from "../../../device/screen/dump.ts";
import { differencesBetween, factsOf, findAgain, identityOf } from "../../../device/screen/facts.ts";
import { isSameScreen, refsOf } from "../../../device/screen/refs.ts";
import { findOne } from "../../../device/screen/select.ts";
import { volatileNodes } from "../../../device/screen/volatile.ts";
import { button, dialog, dumpOf, field, list, node, page, row, screenOf, tap, text } from "./build.ts";

const usual = {
  clock: "9:41",
  battery: "58%",
  age: "2 min ago",
  from: "Ana",
  to: "Budi",
  amount: "$10.00",
  note: "rent",
  time: "10:30",
  saves: false,
  top: 2000,
  over: "",
};

function transfer(changes: Partial<typeof usual> = {}) {
  const { clock, battery, age, from, to, amount, note, time, saves, top, over } = { ...usual, ...changes };
  const bar = node(
    "FrameLayout",
    [0, 0, 1080, 80],
    { package: "com.android.systemui" },
    text(`${clock} ${battery}`, 10),
  );
  const pay = button("Pay", top);
  const form = [
    text(clock, 100, { "resource-id": "a:id/clock" }),
    text(`Updated ${age}`, 200),
    ...["From", from, "To", to, amount].map((words, at) => text(words, 400 + at * 100)),
    text(time, 900, { "resource-id": "a:id/time" }),
    field(note, 1200),
    field("hunter2", 1400, { password: true }),
    node("CheckBox", [40, 1600, 600, 1700], { text: "Remember", checkable: true, checked: saves, clickable: true }),
  ];
  return parseDump(dumpOf(bar, over, page(top < 400 ? [pay, ...form] : [...form, pay])));
}

/** As at a recheck: the stored facts lead to the element, whose facts are then compared. */
function recheck(before, now, selector = "Pay") {
  const stored = JSON.parse(JSON.stringify(factsOf(before, tap(before, selector))));
  const fresh = factsOf(now, { gesture: "tap", element: findAgain(now, stored) });
  return differencesBetween(stored, fresh)
    .map((message) => word(message))
    .join(" ");
}

test.for([{}, { clock: "9:42" }, { battery: "57%" }, { age: "3 min ago" }, { top: 2200 }, { top: 260 }])(
  "%j is no difference",
  (changes) => {
    expect(recheck(transfer(), transfer(changes))).toBe("");
  },
);

test.for([
  [{ amount: "$10.50" }, '"$10.00" has become "$10.50".'],
  [{ to: "Dewi" }, '"Budi" has become "Dewi".'],
  [{ from: "Budi", to: "Ana" }, "changed places"],
  [{ note: "gift" }, '"gift"'],
  [{ time: "10:31" }, '"10:30" has become "10:31".'],
  [{ saves: true }, '"Remember" ☑'],
  [{ over: dialog("Are you there?", "Yes") }, 'New on the screen: "Are you there?"'],
] as const)("difference %# voids an approval and the refs", ([changes, said]) => {
  expect(recheck(transfer(), transfer(changes))).toContain(said);
  expect(isSameScreen(transfer(), transfer(changes))).toBe(false);
});

test("a clock tick keeps the refs, and only such nodes are volatile", () => {
  expect([...refsOf(transfer({ clock: "9:42" })).values()]).toEqual([...refsOf(transfer()).values()]);
  expect([...volatileNodes(transfer())].map((one) => one.text).filter(Boolean)).toEqual([
    "9:41",
    "Updated 2 min ago",
    "9:41 58%",
  ]);
});

test("an alarm's time matters though it is called a clock, and a song's position does not", () => {
  const alarm = (time) =>
    screenOf(text(time, 500, { clickable: true, "resource-id": "a:id/digital_clock" }), button("Pay", 900));
  expect(recheck(alarm("6:00"), alarm("7:00"))).toContain("7:00");
  const player = (time, action) =>
    screenOf(node("SeekBar", [40, 400, 1040, 480]), text(time, 500), button(action, 900));
  expect(recheck(player("0:41", "Pause"), player("0:42", "Pause"), "Pause")).toBe("");
  expect(recheck(player("0:41", "Set"), player("0:42", "Set"), "Set")).toContain("0:42");
});

test.for([
  ["Check in 10:30", "Check in 11:30"],
  ["Budi, 2 min ago", "Dewi, 2 min ago"],
  ["10.30", "12.30"],
])("“%s” is no clock", ([before, now]) => {
  const form = (words) => screenOf(text(words, 500), button("Pay", 900));
  expect(recheck(form(before), form(now))).toContain(now);
});

test("facts hold no password", () => {
  const screen = transfer();
  expect(JSON.stringify(factsOf(screen, tap(screen, { role: "field", index: 1 })))).not.toContain("hunter2");
});

test("finds a row's button again by its row, and never another row's", () => {
  const people = (...names: string[]) =>
    screenOf(list(...names.map((name, at) => row(name, 300 + at * 200, button("Delete", 320 + at * 200)))));
  const before = people("Ana", "Budi");
  const facts = factsOf(before, tap(before, { text: "Delete", inside: "Budi" }));
  expect(findAgain(people("Budi", "Ana", "Dewi"), facts)?.bounds.top).toBe(320);
  expect(findAgain(people("Ana", "Dewi"), facts)).toBeUndefined();
  expect(findAgain(people("Ana"), facts)).toBeUndefined();
});

test("a bare point is void once the phone has turned", () => {
  const screen = screenOf();
  const action = tap(screen, { point: { x: 5, y: 5 } });
  expect(differencesBetween(factsOf(screen, action), factsOf({ ...screen, rotation: 2 }, action))).toHaveLength(1);
});

test("every route to one action has one identity, also after it has changed the screen", () => {
  const chat = (draft: string, ...sent: string[]) =>
    screenOf(
      ...sent.map((words) => text(words, 500)),
      button("Call", 100),
      field(draft, 2000),
      button("Send", 2150, { "resource-id": "a:id/send" }),
    );
  const [before, after] = [chat("hi"), chat("", "hi")];
  const routes = [
    factsOf(before, tap(before, "Send")),
    factsOf(before, tap(before, { id: "send" })),
    factsOf(before, tap(before, { point: { x: 650, y: 2160 } })),
    factsOf(before, { gesture: "enter", element: findOne(before, { role: "field" }) }),
    factsOf(after, tap(after, "Send")),
  ];
  expect(new Set(routes.map(identityOf)).size).toBe(1);
  expect(identityOf(factsOf(before, tap(before, "Call")))).not.toBe(identityOf(routes[0]));
});
