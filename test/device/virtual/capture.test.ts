import { readdir, readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { VirtualPhone } from "../../../device/virtual/phone.ts";
import { needCorpus } from "../../support/needs.ts";

const XML = `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="1"><node package="org.example.shop" bounds="[0,0][1280,720]"><node text="Bayar &amp; 你好" package="org.example.shop" clickable="true" bounds="[100,100][300,200]" /></node></hierarchy>`;
const dump = async (phone) =>
  (await phone.shell.exec("uiautomator dump >/dev/null; cat /sdcard/window_dump.xml")).stdout;

test.each([
  ["plain", Buffer.from(XML)],
  ["with a byte-order mark", Buffer.from(`\ufeff${XML}`)],
  ["in UTF-16", Buffer.from(`\ufeff${XML}\r\n`, "utf16le")],
  ["in big-endian UTF-16", Buffer.from(`\ufeff${XML}`, "utf16le").swap16()],
  ["with text around it", Buffer.from(`WARNING: linker\n${XML}UI hierchary dumped to: /dev/tty\n`)],
])("shows a dump %s, whatever is tapped", async (_form, screen) => {
  const phone = new VirtualPhone({ screen });
  await phone.shell.exec("input tap 200 150; input keyevent HOME");
  expect(phone.logged("tap")).toMatchObject([{ label: "Bayar & 你好" }]);
  expect(await dump(phone)).toBe(XML);
  const { stdout } = await phone.shell.exec("wm size; dumpsys window displays");
  expect(stdout).toMatch(/Physical size: 720x1280.*cur=1280x720.*mCurrentFocus=Window\{\w+ u0 org.example.shop\//s);
});

test.each(["", XML.slice(0, -30), "<hierarchy></hierarchy>"])("refuses what is not a whole dump: %.20s", (text) => {
  expect(() => new VirtualPhone({ screen: Buffer.from(text) })).toThrow("not a whole uiautomator dump");
});

test("shows every real capture with all of its nodes", async (context) => {
  const folder = needCorpus(context, "screens/");
  const names = (await readdir(folder)).filter((name) => name.endsWith(".xml"));
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) {
    const screen = await readFile(folder + name);
    const phone = new VirtualPhone({ screen });
    expect(phone.ui.nodes().length, name).toBe(String(screen).match(/<node /g).length);
    const dumped = await dump(phone);
    expect(dumped.endsWith("</hierarchy>") && String(screen).includes(dumped), name).toBe(true);
  }
});
