import { expect, test } from "vitest";
import { namesTap, targetOf } from "../../../../core/agent/model/origin/taps.ts";
import { holds, wishesIn } from "../../../../core/agent/model/origin/wishes.ts";
import { linesOf } from "../../../../core/agent/model/view.ts";

test.each([
  ["Please read my mail and send 'a, then delete b' to Kim.", ["read my mail", "send 'a, then delete b' to Kim"]],
  ["make a note of rice, eggs and coffee", ["make a note of rice, eggs and coffee"]],
  ["don't send it and delete the draft, but open Notes", ["open Notes"]],
  ["send hi to Kim, not Sam", ["send hi to Kim"]],
  ["delete the notes except Ideas", ["delete the notes"]],
  ["No, send it to Sam", ["No", "send it to Sam"]],
  ["buka example.com lalu jangan kirim apa pun", ["buka example.com"]],
  ["", []],
])("the wishes in %j", (message, wishes) => {
  expect(wishesIn(message).map(({ text }) => text)).toEqual(wishes);
});

test.each([
  ["call 555-0100", "555 0100", true],
  ["call 555-0100", "555-010", false],
  ["send 10.00", "1000", false],
  ["send ok", "OK!", true],
  ["send ok", "ok 💔", false],
  ["send ok", "...", false],
  ["send “do not sell”", "sell", false],
])("%j holds %j: %s", (message, value, held) => {
  expect(wishesIn(message).some((wish) => holds(wish, value))).toBe(held);
});

const chat = (button: string) => `app\n"Kim"\n[kqzd1] field "Message" ="yes"\n[kqzd2] "${button}"`;
const setting = (state: string) => `app\n"Network"\n[kqzd2] switch "Use Wi-Fi" ${state}`;

test.each([
  ["text Kim yes", chat("Send"), true],
  ["open the chat with Kim and reply yes", chat("Send"), true],
  ["open the chat with Kim and send yes to Sam", chat("Send"), false],
  ["open the chat with Kim and reply yes to Sam", chat("Send"), false],
  ["text Kim yes", chat("Send $500"), false],
  ["text Kim yes", chat("Block"), false],
  ["text Sam that Kim said yes", chat("Send"), false],
  ["did Kim say yes?", chat("Send"), false],
  ["turn off wifi", setting("on"), true],
  ["turn off wifi", setting("off"), false],
  ["turn wifi on and bluetooth off", setting("on"), false],
])("%j on %j names the tap: %s", (message, view, named) => {
  const [wishes, lines] = [wishesIn(message), linesOf(view)];
  const target = targetOf({ ref: "kqzd2" }, lines);
  expect(target && wishes.some((wish, at) => namesTap(wish, wishes.slice(0, at), target, lines))).toBe(named);
});
