import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isFault } from "../../../core/contract/fault.ts";
import { DUMP_LIMITS, parseDump } from "../../../device/screen/dump.ts";
import { button, dumpOf, node, page, text } from "./build.ts";

const clean = dumpOf(page([text('Grüße 你好 🙂 <b> & "x"\nnext', 300), button("Pay", 500, { enabled: false })]));

test("reads texts, states and the display", () => {
  const screen = parseDump(Buffer.from(clean.replace('rotation="0"', 'rotation="3"')));
  expect(screen).toMatchObject({ app: "com.example.shop", width: 1080, height: 2400, rotation: 3 });
  expect(screen.windows[0].root.children).toMatchObject([
    { text: 'Grüße 你好 🙂 <b> & "x"\nnext', enabled: true, clickable: false },
    { text: "Pay", enabled: false, clickable: true, bounds: { left: 640, top: 500, right: 1040, bottom: 620 } },
  ]);
});

test.for([
  ["a byte-order mark", Buffer.from(`\ufeff${clean}`)],
  ["UTF-16 from PowerShell", Buffer.from(`\ufeff${clean}\r\n`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
  ["the trailing line", `${clean}UI hierchary dumped to: /dev/tty\n`],
  ["a warning before it", `WARNING: linker: <unused> entry\nUI hierchary dumped to: /sdcard/a.xml\n${clean}`],
  ["CRLF and indents", clean.replaceAll("><", ">\r\n  <").replace("&#10;", "\r\n")],
  ["single quotes and comments", clean.replaceAll('"', "'").replace("<node", "<!-- <node> --><node")],
])("gives the same screen with %s", ([, dump]) => {
  expect(parseDump(dump)).toEqual(parseDump(clean));
});

const leaf = '<node bounds="[0,0][9,9]"';

test.for([
  ["", /empty/],
  ["UI hierchary dumped to: /sdcard/window_dump.xml", /empty/],
  ["ERROR: could not get idle state.", /never stopped moving/],
  ["ERROR: null root node returned by UiTestAutomationBridge.", /no window/],
  ['<hierarchy rotation="0"></hierarchy>', /no window/],
  ["<html><body>Hi</body></html>", /not a uiautomator dump/],
  [clean.replace("</node>", ""), /damaged/],
  [clean.replace('text="Pay"', 'text="Pay'), /damaged/],
  [clean.replace("[640,500]", "[x]"), /Node 3 .* bounds/],
  [clean + clean, /more than one/],
  [" ".repeat(DUMP_LIMITS.bytes + 1), /16 MB/],
  [dumpOf(`${leaf}/>`.repeat(DUMP_LIMITS.nodes + 1)), /20000 nodes/],
  [dumpOf(`${leaf}>`.repeat(600) + "</node>".repeat(600)), /500 levels/],
  [dumpOf(`${leaf}/>`.repeat(101)), /too many windows/],
] as const)("refuses bad dump %#, naming the cause", ([dump, cause]) => {
  expect(() => parseDump(Buffer.from(dump))).toThrow(cause);
});

test("a dump cut at any byte is called truncated", () => {
  const bytes = Buffer.from(clean);
  for (let length = 5; length < bytes.length; length++) {
    expect(() => parseDump(bytes.subarray(0, length)), `at ${length}`).toThrow(/truncated/);
  }
});

test("damage gives a screen or a Fault, and never a crash", async () => {
  await fc.assert(
    fc.property(fc.nat(clean.length), fc.nat(30), fc.string(), (at, lost, junk) => {
      try {
        return parseDump(clean.slice(0, at) + junk + clean.slice(at + lost)).windows.length > 0;
      } catch (error) {
        return isFault(error, "failed");
      }
    }),
  );
});

test("stacks the windows of the --windows form by layer, on the first display", () => {
  const window = (layer: number, type: string, active: boolean, root: string) =>
    `<window layer="${layer}" type="TYPE_${type}" active="${active}"><hierarchy rotation="1">${root}</hierarchy></window>`;
  const bar = node("FrameLayout", [0, 0, 1080, 80], { package: "com.android.systemui" });
  const keys = node("FrameLayout", [0, 1500, 1080, 2400], { package: "com.example.keys" });
  const first =
    window(2, "SYSTEM", false, bar) + window(0, "APPLICATION", true, page([])) + window(1, "INPUT_METHOD", false, keys);
  const second = window(0, "APPLICATION", true, page([], "com.example.other"));
  const screen = parseDump(
    `<displays><display id="0">${first}</display><display id="2">${second}</display></displays>`,
  );
  expect(screen.windows.map(({ kind, active }) => [kind, active])).toEqual([
    ["application", true],
    ["keyboard", false],
    ["system", false],
  ]);
  expect(screen).toMatchObject({ app: "com.example.shop", rotation: 1 });
});

test("takes the app from resource ids where attributes are reduced", () => {
  const dump = dumpOf(
    '<node class="View" bounds="[0,0][9,9]"><node resource-id="com.example.a:id/x" bounds="[0,0][9,9]"/></node>',
  );
  expect(parseDump(dump).app).toBe("com.example.a");
});
